"""How much of each game a brisk table spends with nobody able to move, because no screen shows it yet."""

import asyncio
import time

from benchmarks.party import Party
from benchmarks.stage import LATENCY
from bluffhouse.games import GAMES
from tests.standin import StandIn, Unanswered
from tests.support.matches import NAMES
from tests.support.people import board_of, hand_button, hand_panels, move_buttons
from tests.support.service import Process

PEOPLE = 5
THINKING = (1, 3)  # seconds
WARM_UP = 45  # by which a quick game has spent its first minute's quota


class BriskParty(Party):
    """Everyone watches the board and any panel of their own, and moves as soon as they have thought."""

    def __init__(self, api, game):
        super().__init__(api, game, people=PEOPLE)
        self.busy = set()

    async def share_waiting(self, seconds):
        await self._play_again()
        players = [asyncio.create_task(self._play(person)) for person in self.people]
        samples, start, standings = [], time.monotonic(), None
        while (elapsed := time.monotonic() - start) < WARM_UP + seconds:
            await asyncio.sleep(0.05)
            if (latest := self.chat.find("🏁")) and latest is not standings:
                standings = latest
                await self._play_again()
            elif elapsed > WARM_UP and (board := board_of(self.chat)) and "Begin" not in board.text:
                samples.append(not self.busy)
        for task in players:
            if task.done():
                task.result()
            task.cancel()
        return sum(samples) / len(samples)

    async def _play(self, person):
        moved_at = 0
        while True:
            if self._screen(person, moved_at) is None:
                await self.chat.changed()
                continue
            self.busy.add(person)
            await asyncio.sleep(self.rng.uniform(*THINKING))
            try:
                await self._look_at_hand(person)
                # A move may take several tries, as when a panel must first be opened.
                for _ in range(3):
                    screen = self._screen(person, moved_at)
                    if screen and (moved := await self._move(person, screen)):
                        moved_at = moved
                        break
            except Unanswered:
                self.unanswered += 1
            self.busy.discard(person)

    async def _look_at_hand(self, person):
        board = board_of(self.chat)
        look = board and hand_button(board)
        if look and self.game.has_hand and not hand_panels(self.chat, person):
            await person.press(board, look.data)

    def _screen(self, person, moved_at):
        """The latest screen that has come since their last move and asks them for another."""
        board = board_of(self.chat)
        asking = [
            screen
            for screen in (board, *self.chat.panels(person))
            if screen and screen.updated_at > moved_at and _awaits(screen, person)
        ]
        latest = max(asking, key=lambda screen: screen.updated_at, default=None)
        return latest and (latest if move_buttons(latest) else board)


def _awaits(screen, person):
    called = [line.partition(":")[0] for line in screen.text.splitlines() if line.startswith("👉")]
    own_question = screen.viewer and any(not any(name in line for name in NAMES) for line in called)
    return own_question or any(person.name in line for line in called)


async def waiting(folder, seconds):
    """Each game at one brisk table, beside the same table without flood limits."""

    async def shares(limits):
        async with (
            StandIn(latency=LATENCY, record=False, flood_limits=limits == "on") as api,
            Process(api, f"sqlite:///{folder}/{limits}.db", folder, flood_limits=limits),
        ):
            return await asyncio.gather(
                *(BriskParty(api, game).share_waiting(seconds) for game in GAMES.values())
            )

    limited, free = await asyncio.gather(shares("on"), shares("off"))
    return {
        f"{key}: waiting / without limits": f"{share:.0%} / {floor:.0%}"
        for key, share, floor in zip(GAMES, limited, free, strict=True)
    }
