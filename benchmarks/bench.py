"""`make bench`: the real process under load, through the stand-in Bot API in this one."""

import argparse
import os
import tempfile
from pathlib import Path

import uvloop

from benchmarks import history
from benchmarks.capacity import capacity
from benchmarks.costs import costs
from benchmarks.load import at_rest, load
from benchmarks.meter import machine
from benchmarks.overload import overload
from benchmarks.waiting import waiting
from bluffhouse import open_files
from bluffhouse.games import GAMES
from tests.support.postgres import postgres_server

SOAK = 20 * 60
SCENARIOS = {
    "load": "tables of people on SQLite, spread over the nine games",
    "zombie": "the same, all playing Zombie Dice",
    "ai": "the load, with a tenth as many tables of hard AI seats",
    "stored": "the load, over 100,000 finished and 10,000 idle tables",
    "capacity": "the most tables with taps under 300 ms at p99, ours and the floor's",
    "overload": "twice the --capacity, which is found first if it is not given",
    "costs": "an AI's move, a night and a review beside a person's move, at a twentieth of the tables",
    "waiting": "the share of each game that five brisk people spend waiting",
    "soak": "the load for 20 minutes",
    "postgres1": "one worker on PostgreSQL",
    "postgres2": "two workers on PostgreSQL",
}
USUAL = ["load", "zombie", "ai", "stored", "capacity", "overload", "costs", "waiting"]


async def run(scenario, args, folder):
    path = Path(folder) / "bench.db"
    sqlite, size = f"sqlite:///{path}", (args.tables, args.seconds)
    match scenario:
        case "zombie":
            return await load(sqlite, folder, *size, games=[GAMES["zombie"]])
        case "ai":
            return await load(sqlite, folder, *size, ai_tables=args.tables // 10)
        case "stored":
            await history.build(path, finished=100_000, idle=10_000)
            os.sync()  # or the run would be timed against the writing of its own past
            resting = await at_rest(sqlite, folder)
            return await load(sqlite, folder, *size) | resting
        case "capacity":
            found, figures = await capacity(sqlite, folder, args.least, args.most)
            args.capacity = args.capacity or found
            return figures
        case "overload" if not args.capacity:
            return {"skipped": "no capacity was found"}
        case "overload":
            return await overload(sqlite, folder, args.capacity, args.seconds)
        case "costs":
            return await costs(sqlite, folder, args.tables // 20, args.seconds // 2)
        case "waiting":
            return await waiting(folder, 2 * args.seconds)
        case "soak":
            return await load(sqlite, folder, args.tables, SOAK)
        case "postgres1" | "postgres2":
            with postgres_server(durable=True) as server:
                return await load(await server.create(), folder, *size, workers=int(scenario[-1]))
    return await load(sqlite, folder, *size)


def main():
    listing = "\n".join(f"  {name:<10} {about}" for name, about in SCENARIOS.items())
    parser = argparse.ArgumentParser(
        epilog=f"scenarios:\n{listing}", formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("scenarios", nargs="*", default=USUAL, help=f"default: {' '.join(USUAL)}")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=60, help="measured, after the warm-up")
    parser.add_argument("--least", type=int, default=180, help="tables at which `capacity` starts")
    parser.add_argument("--most", type=int, default=20_000, help="tables at which `capacity` stops")
    parser.add_argument("--capacity", type=int, help="tables, for `overload`")
    args = parser.parse_args()
    if unknown := set(args.scenarios) - SCENARIOS.keys():
        parser.error(f"no such scenario: {', '.join(unknown)}")
    if "overload" in args.scenarios and not args.capacity:
        args.scenarios = ["capacity", *(name for name in args.scenarios if name != "capacity")]
    open_files.ask_for_more()
    print(f"On {machine()}, with --tables {args.tables} --seconds {args.seconds}")
    for scenario in args.scenarios:
        print(f"\n{scenario}: {SCENARIOS[scenario]}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            figures = uvloop.run(run(scenario, args, folder))
        print(*(f"  {name:<46}{value:>24}" for name, value in figures.items()), sep="\n", flush=True)


if __name__ == "__main__":
    main()
