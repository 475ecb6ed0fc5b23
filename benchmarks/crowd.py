"""Our bot's real process, and a crowd of parties that play on it."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import cycle, islice

from benchmarks.party import PERIOD, Party
from benchmarks.stage import Stage
from bluffhouse.games import GAMES
from tests.support.service import Process

OPENING_AT_ONCE = 20  # few enough for the bot not to count as overloaded
SETTLING = 3 * PERIOD  # a round of the table, in which everyone opens their hand


class Crowd:
    def __init__(self, api, bots):
        self.api, self.bots = api, bots
        self.playing = {}  # each party's task

    def parties(self, count, games=None, kind=Party, *, with_ai=False):
        """Spread evenly over the games. With AI, each is one person and up to three hard seats."""
        first = len(self.playing)
        chosen = islice(cycle(games or GAMES.values()), first, first + count)
        return [
            kind(self.api, game, people=1, hard_ai=min(3, game.seats[-1] - 1), seed=seed)
            if with_ai
            else kind(self.api, game, seed=seed)
            for seed, game in enumerate(chosen, first)
        ]

    async def open(self, parties):
        """Every lobby first, since a game's clock would run while the others opened."""
        await a_few_at_once(party.open_lobby for party in parties)
        await a_few_at_once(party.begin for party in parties)

    def play(self, parties, period=PERIOD):
        self.playing |= {party: asyncio.create_task(party.keep_playing(period)) for party in parties}

    def admit(self, parties, *, over):
        """Have each open its table beside those at play, at some time in the next `over` seconds."""
        self.playing |= {
            party: asyncio.create_task(party.keep_playing(PERIOD, within=over)) for party in parties
        }

    def dismiss(self, parties):
        for party in list(parties):
            task = self.playing.pop(party)
            if task.done():
                task.result()  # a party that crashed would lighten the load
            task.cancel()
            party.stop()

    def errors(self):
        return sum(bot.output.count(" ERROR ") for bot in self.bots)


async def a_few_at_once(jobs, limit=OPENING_AT_ONCE):
    async def work():
        for job in jobs:
            await job()

    await asyncio.gather(*(work() for _ in range(limit)))


@asynccontextmanager
async def running_bot(database, folder, *, workers=1, flood_limits=True, ai_pace=1):
    settings = {"ai_pace": ai_pace, "flood_limits": "on" if flood_limits else "off"}
    async with Stage(flood_limits=flood_limits) as api, AsyncExitStack() as stack:
        bots = [
            await stack.enter_async_context(Process(api, database, folder, **settings))
            for _ in range(workers)
        ]
        assert all(bot.address for bot in bots), [bot.output for bot in bots]
        crowd = Crowd(api, bots)
        await api.until(lambda: api.updates.listening, 60)
        try:
            yield crowd
        finally:
            crowd.dismiss(crowd.playing)
