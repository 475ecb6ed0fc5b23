"""A group of people who keep one table going through the stand-in, one move at a time."""

import asyncio
import math
import time
from contextlib import suppress
from random import Random

from tests.standin import Unanswered
from tests.support.matches import NAMES
from tests.support.people import (
    board_of,
    hand_button,
    hand_panels,
    is_awaited,
    move_buttons,
    status_of,
    typed_move,
)

PERIOD = 5  # seconds between a table's moves
PATIENCE = 15  # seconds that people wait for a screen before they try the old one
RETRY = 21  # seconds after being turned away, since a group is told of three refusals a minute at most
NO_MOVE = ("‹", "🚫")  # the way back, and a barred card
TOO_LATE = ("earlier turn", "not your turn", "is over")


class Party:
    def __init__(self, api, game, *, people=3, hard_ai=0, seed=0):
        self.game, self.hard_ai, self.rng = game, hard_ai, Random(seed)
        self.people = [api.user(name) for name in NAMES[: min(people, game.seats[-1])]]
        self.chat = api.group(game.key, members=self.people[1:], admins=self.people[:1])
        self.host = self.people[0]
        self.unanswered = 0
        self.turned_away = []  # each from the refused /play until one that was not
        self._moved_at = dict.fromkeys(self.people, 0)
        self._tried = set()  # since the last move, since nobody keeps tapping a button that is refused

    async def keep_playing(self, period, *, within=None):
        due = time.monotonic() + self.rng.uniform(0, within or period)
        while True:
            await asyncio.sleep(due - time.monotonic())
            try:
                await self._turn()
            except Unanswered:
                self.unanswered += 1
            due = max(due + period, time.monotonic())

    async def open_lobby(self):
        while not await self.ask_for_table():  # noqa: ASYNC110
            await asyncio.sleep(RETRY)

    async def ask_for_table(self, patience=4 * PATIENCE):
        """Whether a lobby came."""
        chat, asked_at = self.chat, time.monotonic()
        for message in (*chat.messages, *chat.panels(self.host)):
            if not message.text.startswith("🏁"):
                chat.delete(message)

        def is_refused():
            return not board_of(chat) and (chat.find("busy") or chat.find("busy", viewer=self.host))

        self.host.say(chat, f"/play {self.game.key}")
        await self._until(lambda: board_of(chat) or is_refused(), patience)
        is_away = self.turned_away and self.turned_away[-1][1] == math.inf
        if is_refused() and not is_away:
            self.turned_away.append((asked_at, math.inf))
        elif board_of(chat) and is_away:
            self.turned_away[-1] = self.turned_away[-1][0], asked_at
        return bool(board_of(chat))

    def seconds_turned_away(self, start, end):
        return sum(max(0, min(end, until) - max(start, since)) for since, until in self.turned_away)

    async def begin(self):
        self._seat_everyone()
        await self._until(self._is_under_way, 4 * PATIENCE)

    def stop(self):
        if board_of(self.chat):
            self.host.say(self.chat, "/stop")

    def _seat_everyone(self):
        for person in self.people[1:]:
            person.say(self.chat, "/join")
        if self.hard_ai:
            self.host.say(self.chat, f"/ai hard {self.hard_ai}")
        self.host.say(self.chat, "/begin")

    def _is_under_way(self):
        return (board := board_of(self.chat)) and "👉" in board.text

    async def _play_again(self):
        await self.open_lobby()
        await self.begin()

    async def _turn(self):
        await self._until(self._is_up_to_date, PATIENCE)
        if (board := board_of(self.chat)) is None:
            await self._play_again()
        elif (person := self._next_to_move(board)) and (moved := await self._move(person, board)):
            self._moved_at[person] = moved
            self._tried.clear()

    def _next_to_move(self, board):
        """A board may still list those who have answered, so it is whoever has waited longest."""
        # With nobody awaited, it is the pause between two rounds, which anyone may end.
        awaited = [p for p in self.people if is_awaited(p, board)] if status_of(board) else [self.host]
        return min(awaited, key=self._moved_at.get, default=None)

    def _is_up_to_date(self):
        """Whether the next to move has seen anything new since their last move."""
        board = board_of(self.chat)
        if not (person := board and self._next_to_move(board)):
            return True
        return any(each.updated_at > self._moved_at[person] for each in (board, *self.chat.panels(person)))

    async def _move(self, person, board):
        """Make one move, however many taps that takes. Returns when the last was made, if it counted."""
        shared = bool(move_buttons(board))
        if "✍️" in board.text and not shared:
            person.say(self.chat, typed_move(board, self.rng))
            return time.monotonic()
        if not shared and not hand_panels(self.chat, person) and (hand := hand_button(board)):
            await person.press(board, hand.data)
        screen = board if shared else next(reversed(hand_panels(self.chat, person)), None)
        verb = ":m:"
        for _ in range(5 if screen else 0):
            buttons = [b for b in move_buttons(screen) if verb in b.data and not b.text.startswith(NO_MOVE)]
            if not buttons:
                return None
            data = self.rng.choice([b for b in buttons if b.data not in self._tried] or buttons).data
            self._tried.add(data)
            at, edits = time.monotonic(), screen.edits
            answer = await person.press(screen, data)
            if "✅" in answer.text:
                return at
            if any(sign in answer.text for sign in TOO_LATE):
                return None
            if shared:
                verb = (
                    ":n:" if verb == ":m:" and any(":n:" in b.data for b in move_buttons(screen)) else ":m:"
                )
            else:
                await self._until(lambda edits=edits: screen.edits > edits, 0.5)
        return None

    async def _until(self, predicate, seconds):
        if not predicate():
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while not predicate():
                        await self.chat.changed()
