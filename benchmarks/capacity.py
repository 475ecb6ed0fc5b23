"""The most tables that one process carries with taps inside the target, for our bot and for the floor."""

import asyncio
import math
from dataclasses import dataclass

from benchmarks.crowd import SETTLING, running_bot
from benchmarks.floor import WARM_UP, running_floor
from benchmarks.meter import Window, measure
from benchmarks.party import PERIOD
from benchmarks.tape import Tape

STEP_SECONDS = 2 * PERIOD
GROWTH, LARGEST_LEAP = 1.12, 3
LEAP_TO = 0.7  # of a core, by which taps are seldom late yet


@dataclass
class Capacity:
    tables: int = 0
    window: Window | None = None  # at that many tables
    limit: str = "--most"

    def __str__(self):
        return f"{self.tables} at {self.window.cores:.2f} cores" if self.window else "none"


async def climb(name, resize, sample, least, most):
    """Add tables until the target is missed, and then halve the gap until it is one step wide."""
    found, tables, too_many = Capacity(), min(least, most), None
    while True:
        await resize(tables)
        window, fault = await trial(f"{name}, {tables} tables", sample)
        if fault:
            found.limit, too_many = "THE STAND-IN" if window.standin_was_limit else fault, tables
        else:
            found.tables, found.window = tables, window
        if found.tables in {0, most} or (too_many and too_many <= round(found.tables * GROWTH)):
            return found
        if too_many:
            tables = round(math.sqrt(found.tables * too_many))
        else:
            leap = LEAP_TO / max(window.cores, window.standin_cores)
            tables = min(most, round(tables * min(max(leap, GROWTH), LARGEST_LEAP)))


async def trial(label, sample):
    """A fault counts if it comes twice running. `sample` gives a window, and any fault but late taps."""
    for _ in range(2):
        window, fault = await sample()
        p99 = f"{1000 * window.tap_p99:.0f}"
        print(f"  {label}: p99 {p99} ms, {window.cores:.2f} cores, stand-in {window.standin}")
        if not (fault := fault or (None if window.meets_target else "late taps")):
            break
    return window, fault


async def our_capacity(database, folder, least, most):
    """Also a tape of the last step that held, or else of the first."""
    tapes = {}
    async with running_bot(database, folder) as crowd:

        async def resize(tables):
            crowd.dismiss(list(crowd.playing)[tables:])
            newcomers = crowd.parties(tables - len(crowd.playing))
            if not crowd.playing:
                await crowd.open(newcomers)
                crowd.play(newcomers)
                await asyncio.sleep(SETTLING)
                return
            are_many = len(newcomers) > tables / 4
            crowd.admit(newcomers, over=SETTLING if are_many else PERIOD)
            await asyncio.sleep(2 * SETTLING if are_many else SETTLING)

        async def sample():
            crowd.api.tape = tapes[len(crowd.playing)] = Tape(STEP_SECONDS)
            window = await measure(crowd.api, crowd.bots, STEP_SECONDS)
            refused = any(party.seconds_turned_away(window.start, window.end) for party in crowd.playing)
            return window, "turning tables away" if refused else None

        found = await climb("ours", resize, sample, least, most)
    return found, tapes[found.tables or min(tapes)]


async def floor_capacity(tape, folder, least, most):
    async with running_floor(tape, folder) as (api, bot):

        async def resize(tables):
            api.resize(tables)
            await asyncio.sleep(WARM_UP)

        async def sample():
            return await measure(api, [bot], PERIOD), None

        return await climb("floor", resize, sample, least, most)


async def capacity(database, folder, least, most):
    """Our tables, and the figures."""
    ours, tape = await our_capacity(database, folder, least, most)
    floor = await floor_capacity(tape, folder, least, most)
    return ours.tables, {
        "tables carried, as a share of the floor's": f"{ours.tables / floor.tables:.0%}"
        if floor.tables
        else "-",
        "tables carried": str(ours),
        "  stopped by": ours.limit,
        "tables carried by the floor": str(floor),
        "  stopped by ": floor.limit,
    }
