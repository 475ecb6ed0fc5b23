"""Impatient people who play one game to its end, whatever the bot is going through."""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random

from tests.standin import Unanswered
from tests.support.matches import NAMES
from tests.support.people import (
    board_of,
    hand_button,
    is_awaited,
    move_buttons,
    standings_of,
    typed_move,
)

PATIENCE = 3  # seconds that someone waits for an answer or a new screen before tapping again
TRIES = 12
DONE = ("✅", "earlier turn", "not your turn", "is over")
SHORT = {
    "colourbet": "slots 3",
    "loveletter": "tokens 2",
    "sixtakes": "target 10",
    "fox": "target 16",
    "chameleon": "target 3",
    "zombie": "target 5",
    "superfight": "target 2",
}


class Party:
    def __init__(self, api, game, seed, *, with_ai=True):
        self.game, self.rng = game, Random(seed)
        self.with_ai = with_ai
        self.people = [api.user(name) for name in NAMES[: max(2, game.seats[0] - with_ai)]]
        self.chat = api.group(game.key, members=self.people[1:], admins=self.people[:1])
        self.presses = []
        self.lines = Counter()  # how many moves each person has typed

    async def play(self):
        host, key = self.people[0], self.game.key
        if key in SHORT:
            host.say(self.chat, f"/set {key} {SHORT[key]}")
        host.say(self.chat, f"/play {key}")
        for person in self.people[1:]:
            person.say(self.chat, "/join")
        if self.with_ai and self.game.seats[-1] > len(self.people):
            host.say(self.chat, "/ai easy")
        host.say(self.chat, "/begin")
        await asyncio.gather(*map(self.sit, self.people))

    async def sit(self, person):
        stuck = False
        while not standings_of(self.chat):
            seen = self._screens(person)
            invited = await self._act(person, stuck=stuck)
            try:
                async with asyncio.timeout(PATIENCE):
                    while self._screens(person) == seen:
                        await self.chat.changed()
                stuck = False
            except TimeoutError:
                stuck = invited and not stuck  # a hand that was just opened again gets its try

    def _screens(self, person):
        shown = [board_of(self.chat), standings_of(self.chat), *self.chat.panels(person)[-1:]]
        return [(message, message.edits) for message in shown if message]

    async def _act(self, person, *, stuck):
        """Do what the screens invite, if anything."""
        board = board_of(self.chat)
        if board is None:
            return False
        if not is_awaited(person, board):
            back = next((button for button in board.buttons if button.text.endswith("I’m back")), None)
            return await self._tap(person, board, back)
        if "✍️" in board.text and not move_buttons(board):
            self.lines[person.id] += 1
            person.say(self.chat, typed_move(board, self.rng))
            return True
        # A panel whose sending the bot never heard of is never updated, so someone stuck opens another.
        panels = [] if stuck else self.chat.panels(person)[-1:]
        screen = next((each for each in (board, *panels) if move_buttons(each)), None)
        if screen is None:
            return bool(panels) or await self._tap(person, board, hand_button(board))
        edits = screen.edits
        for _ in range(TRIES):  # a barred choice, or a first one on the shared keyboard, changes no screen
            answer = await self._press(person, screen, self.rng.choice(move_buttons(screen)).data)
            if answer is None or screen.edits != edits or any(sign in answer.text for sign in DONE):
                break
        return True

    async def _tap(self, person, board, button):
        if button:
            await self._press(person, board, button.data)
        return bool(button)

    async def _press(self, person, screen, data):
        self.presses.append(press := person.press(screen, data))
        with suppress(TimeoutError, Unanswered):
            async with asyncio.timeout(PATIENCE):
                await press
        return press.answer
