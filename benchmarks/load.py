"""A steady load on our bot, and then the same updates and calls on the floor."""

import asyncio
import time

import psutil

from benchmarks.crowd import SETTLING, running_bot
from benchmarks.floor import floor_of
from benchmarks.ledger import Ledger
from benchmarks.meter import cpu_seconds, measure, milliseconds
from benchmarks.tape import Tape

LONGEST_TAPE = 60  # seconds


async def load(database, folder, tables, seconds, *, games=None, ai_tables=0, workers=1):
    async with running_bot(database, folder, workers=workers) as crowd:
        api = crowd.api
        friends, loners = crowd.parties(tables, games), crowd.parties(ai_tables, with_ai=True)
        await crowd.open(friends + loners)
        crowd.play(friends)
        crowd.play(loners, period=1)
        await asyncio.sleep(SETTLING)
        tape = api.tape = Tape(min(seconds, LONGEST_TAPE))
        ours = await measure(api, crowd.bots, seconds)
    ledger = await Ledger.read(database, ours.start, ours.end)
    floor = await floor_of(tape, folder)

    moves, causes = ledger.moves(), ledger.causes()
    floor_moves = ledger.until(tape.start + tape.seconds).moves() * floor.seconds / tape.seconds

    def each_move(our_amount, floor_amount):
        return f"{our_amount / moves:.2f} / {floor_amount / floor_moves:.2f}"

    return {
        "CPU a move, times the floor's": f"{ours.cpu / moves / (floor.cpu / floor_moves):.2f}",
        "tap p99, times the floor's": f"{ours.tap_p99 / floor.tap_p99:.2f}",
        "CPU a move (ms), ours / floor": each_move(1000 * ours.cpu, 1000 * floor.cpu),
        "tap answered, p50 / p99 (ms)": milliseconds(ours.taps, 0.5, 0.99),
        "  by the floor": milliseconds(floor.taps, 0.5, 0.99),
        "board after quota, p50 / p99 / most (ms)": milliseconds(
            ledger.board_lags(api, friends), 0.5, 0.99, 1
        ),
        "moves a second": f"{moves / ours.seconds:.0f}",
        "  of them by AI": f"{causes['ai'] / ours.seconds:.0f}",
        "moves by the clock": causes["clock"],
        "taps unanswered": sum(party.unanswered for party in friends),
        "tables starved": sum(map(ledger.is_starved, friends)),
        "tables turned away": sum(party.seconds_turned_away(ours.start, ours.end) > 0 for party in friends),
        "429s earned": api.floods,
        "malformed calls": len(api.violations),
        "errors logged": crowd.errors(),
        "cores used, ours / floor": f"{ours.cores:.2f} / {floor.cores:.2f}",
        "stand-in: cores / lateness p99 (ms)": ours.standin,
        "  beside the floor": floor.standin,
        "peak memory by quarter (MB)": ours.peak_memory(4),
        "updates a move, ours / floor": each_move(ours.updates.total(), floor.updates.total()),
        **{f"  {kind}": each_move(n, floor.updates[kind]) for kind, n in ours.updates.most_common()},
        "calls a move, ours / floor": each_move(ours.calls.total(), floor.calls.total()),
        **{f"  {method}": each_move(n, floor.calls[method]) for method, n in ours.calls.most_common()},
    }


async def at_rest(database, folder, seconds=30):
    began = time.monotonic()
    async with running_bot(database, folder) as crowd:
        start_up, process = time.monotonic() - began, psutil.Process(crowd.bots[0].process.pid)
        await asyncio.sleep(5)
        cpu = cpu_seconds(process)
        await asyncio.sleep(seconds)
        idle = (cpu_seconds(process) - cpu) / seconds
    return {"start-up (s)": f"{start_up:.1f}", "idle CPU (% of a core)": f"{100 * idle:.2f}"}
