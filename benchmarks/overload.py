"""Twice the tables that a process carries, with newcomers asking for more, and then a quarter of them."""

import asyncio
import time
from collections import Counter, defaultdict
from statistics import mean

import aiohttp

from benchmarks.crowd import running_bot
from benchmarks.ledger import Ledger
from benchmarks.meter import measure, milliseconds, percentile
from benchmarks.party import PATIENCE, PERIOD

LONGEST_RECOVERY = 90


async def health(crowd):
    try:
        async with aiohttp.ClientSession(crowd.bots[0].address.rstrip("/")) as http, asyncio.timeout(PERIOD):
            report = await (await http.get("/healthz")).json()
    except TimeoutError:
        return "silent"
    return "+".join([*["overloaded"] * report.get("overloaded", False), *report["failing"]]) or "ok"


async def newcomer(crowd):
    """What a new group hears when it asks for a table."""
    [party] = crowd.parties(1)
    if await party.ask_for_table(PATIENCE):
        party.stop()
        return "admitted"
    return "turned away" if party.turned_away else "unanswered"


async def each_second(ask, crowd, seconds):
    asked = []
    for _ in range(seconds):
        asked.append(asyncio.create_task(ask(crowd)))
        await asyncio.sleep(1)
    return ", ".join(f"{answer} {n}" for answer, n in Counter(await asyncio.gather(*asked)).most_common())


async def recovery(crowd):
    """Seconds until taps are quick, `/healthz` is well and a newcomer gets a table."""
    start = time.monotonic()
    while time.monotonic() < start + LONGEST_RECOVERY:
        window = await measure(crowd.api, crowd.bots, 3)
        if window.meets_target and await health(crowd) == "ok" and await newcomer(crowd) == "admitted":
            return f"{time.monotonic() - start:.0f}"
    return f"not in {LONGEST_RECOVERY}"


def shares_of_moves(ledger, parties):
    """Each table's moves over the mean for its game, since games differ in the taps that a move takes."""
    by_game = defaultdict(list)
    for party in parties:
        by_game[party.game.key].append(ledger.moves_by_people(party))
    return [moves / (mean(counts) or 1) for counts in by_game.values() for moves in counts]


async def overload(database, folder, capacity, seconds):
    async with running_bot(database, folder) as crowd:
        parties = crowd.parties(2 * capacity)
        await crowd.open(parties)
        crowd.play(parties)
        await asyncio.sleep(PERIOD)
        window, healths, newcomers = await asyncio.gather(
            measure(crowd.api, crowd.bots, seconds),
            each_second(health, crowd, seconds),
            each_second(newcomer, crowd, seconds),
        )
        crowd.dismiss(parties[capacity // 2 :])
        recovered = await recovery(crowd)
    ledger = await Ledger.read(database, window.start, window.end)
    seated = [party for party in parties if not party.seconds_turned_away(window.start, window.end)]
    shares = shares_of_moves(ledger, seated)
    return {
        "tables": len(parties),
        "moves a second": f"{ledger.moves() / window.seconds:.0f} of {len(parties) / PERIOD:.0f}",
        "tables starved": sum(map(ledger.is_starved, parties)),
        "moves over their game's mean, least/p5/p95": " / ".join(
            f"{percentile(shares, share):.2f}" for share in (0, 0.05, 0.95)
        ),
        "moves by the clock": ledger.causes()["clock"],
        "  for want of a board": ledger.clocks_without_a_board(crowd.api),
        "tap answered, p50 / p99 (ms)": milliseconds(window.taps, 0.5, 0.99),
        "board after quota, p50 / p99 / most (ms)": milliseconds(
            ledger.board_lags(crowd.api, parties), 0.5, 0.99, 1
        ),
        "taps unanswered": sum(party.unanswered for party in parties),
        "peak memory by sixth (MB)": window.peak_memory(6),
        "tables refused their next game": len(parties) - len(seated),
        "new groups, one a second": newcomers,
        "/healthz, once a second": healths,
        "recovery at half the capacity (s)": recovered,
        "errors logged": crowd.errors(),
        "cores used": f"{window.cores:.2f}",
        "stand-in: cores / lateness p99 (ms)": window.standin,
    }
