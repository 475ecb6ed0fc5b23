"""The main process's CPU for an AI's move, a move at a night's table and a review, beside a person's move.

Games are short and brisk, without flood limits, so that each figure has its share of openings and endings.
"""

import asyncio
import math
import time
from functools import partial

import psutil

from benchmarks.chaos_party import SHORT
from benchmarks.crowd import a_few_at_once, running_bot
from benchmarks.ledger import Ledger
from benchmarks.meter import cpu_seconds, measure
from benchmarks.party import PATIENCE, Party
from bluffhouse.games import GAMES
from tests.support.nights import night_message
from tests.support.people import board_of, standings_of

PERIOD, AI_PACE, WARM_UP = 0.5, 0.15, 4
REVIEWS, LONGEST_JOB, RESTING = 18, 120, 4


class ShortParty(Party):
    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        if short := SHORT.get(self.game.key):
            self.host.say(self.chat, f"/set {self.game.key} {short}")


class NightParty(ShortParty):
    """One night, at which the same game is played again and again."""

    async def open_lobby(self):
        if not night_message(self.chat):
            self.host.say(self.chat, "/night")
            for person in self.people[1:]:
                person.say(self.chat, "/join")
            await self._until(lambda: night_message(self.chat), PATIENCE)

    async def begin(self):
        self.host.say(self.chat, f"/next {self.game.key}")
        await self._until(lambda: board_of(self.chat), PATIENCE)


async def play(crowd, database, parties, seconds, cause="person"):
    """The CPU in seconds, and the steps. It waits for a move of that cause, since an AI's pool must start."""
    await crowd.open(parties)
    crowd.play(parties, PERIOD)
    start = time.monotonic()
    async with asyncio.timeout(LONGEST_JOB):
        while not (await Ledger.read(database, start, math.inf)).causes()[cause]:  # noqa: ASYNC110
            await asyncio.sleep(1)
    await asyncio.sleep(WARM_UP)
    window = await measure(crowd.api, crowd.bots, seconds)
    crowd.dismiss(parties)
    await asyncio.sleep(1)
    return window.cpu, await Ledger.read(database, window.start, window.end)


def review_button(party):
    standings = standings_of(party.chat)
    return standings and next((button for button in standings.buttons if "Review" in button.text), None)


async def review(party):
    def is_shown():
        panel = party.chat.find("Review ·", viewer=party.host)
        return panel and "Looking over" not in panel.text

    await party.host.tap(standings_of(party.chat), review_button(party))
    await party.chat.until(is_shown, LONGEST_JOB)


async def review_cost(crowd, parties):
    """Seconds for each, less what the process uses at rest meanwhile, and how many were timed."""
    finished = [party for party in parties if review_button(party)]
    if len(finished) < 2:
        return float("nan"), 0
    first, *timed = finished[: REVIEWS + 1]
    await review(first)  # it starts the pool's process
    resting = await measure(crowd.api, crowd.bots, RESTING)
    process = psutil.Process(crowd.bots[0].process.pid)
    cpu, start = cpu_seconds(process), time.monotonic()
    await a_few_at_once((partial(review, party) for party in timed), limit=3)
    return (cpu_seconds(process) - cpu - resting.cores * (time.monotonic() - start)) / len(timed), len(timed)


async def costs(database, folder, tables, seconds):
    tables = max(tables, len(GAMES))
    async with running_bot(database, folder, flood_limits=False, ai_pace=AI_PACE) as crowd:
        friends = crowd.parties(tables, kind=ShortParty)
        cpu, plain = await play(crowd, database, friends, seconds)
        person = cpu / plain.moves()
        a_review, reviews = await review_cost(crowd, friends)

        cpu, nights = await play(crowd, database, crowd.parties(tables, kind=NightParty), seconds)
        at_night = cpu / nights.moves()

        loners = crowd.parties(tables, kind=ShortParty, with_ai=True)
        cpu, mixed = await play(crowd, database, loners, seconds, "ai")
        by_ai = mixed.causes()["ai"]
        ai = (cpu - person * (mixed.moves() - by_ai)) / by_ai
    return {
        "an AI's move, times a person's": f"{ai / person:.2f}",
        "a move at a night, times a person's": f"{at_night / person:.2f}",
        "a review, times a person's move": f"{a_review / person:.2f}",
        "CPU (ms): person / AI / night / review": " / ".join(
            f"{1000 * cost:.1f}" for cost in (person, ai, at_night, a_review)
        ),
        "how many of each": f"{plain.moves()} / {by_ai} / {nights.moves()} / {reviews}",
        "games begun: people / AI / night": " / ".join(
            str(ledger.causes()["start"]) for ledger in (plain, mixed, nights)
        ),
        "errors logged": crowd.errors(),
    }
