"""`make chaos`: whole games on the real process, among kills, failing calls and hostile users."""

import argparse
import asyncio
import re
import tempfile
import time
from bisect import bisect
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from itertools import cycle, pairwise
from random import Random
from statistics import mean

from tqdm import tqdm

from benchmarks import chaos_audit, chaos_night
from benchmarks.chaos_forked import ForkedProcess
from benchmarks.chaos_hostile import Hostility, starvation
from benchmarks.chaos_party import Party
from bluffhouse.games import GAMES
from tests.standin import Hang, StandIn
from tests.support.nights import champion_of
from tests.support.postgres import postgres_server
from tests.support.service import Process

# Kills are spaced by acknowledged moves, not seconds, so that they fall among the play on any machine.
MOVES_A_TABLE = 15  # fewer than an average game takes
KILLED_WHILE_STARTING = 0.1
START_UP, FORKED_START_UP = 2, 0.4  # seconds, roughly
LONG_HANG = 12  # seconds: longer than the bot waits for a call
STALLED = 180  # seconds without a change in any chat
SETTLING = 60  # seconds for the last deletions and edits, which are as unlucky as any other call
_BUGS = re.compile(
    r"^.*(?:CRITICAL|Traceback|Unexpected error|could not be|Parked|AI failed|rejected).*$", re.MULTILINE
)


@dataclass
class Run:
    api: StandIn
    workers: list[Process]
    rng: Random
    hostility: Hostility
    parties: list[Party] = field(default_factory=list)
    nights: list[chaos_night.NightParty] = field(default_factory=list)
    killed_at: list[float] = field(default_factory=list)
    records: dict[int, chaos_audit.StoredTable] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    def moves_acknowledged(self, since):
        answers = (call for call in self.api.calls[since:] if call.method == "answerCallbackQuery")
        return sum(call.ok and "✅" in call.params.get("text", "") for call in answers)

    async def kill_in_turn(self, kills, spacing, start_up):
        starting = None
        for _, worker in zip(tqdm(range(kills), unit="kill", disable=None), cycle(self.workers)):
            if starting and self.rng.random() < KILLED_WHILE_STARTING:
                await asyncio.sleep(self.rng.uniform(0, start_up))
            else:
                since, due = len(self.api.calls), self.rng.uniform(0, 2 * spacing)
                while not worker.address or self.moves_acknowledged(since) < due:  # noqa: ASYNC110
                    await asyncio.sleep(self.rng.uniform(0, 0.05))
            if worker.process.returncode is not None:
                self.faults.append("a worker stopped by itself")
            await worker.kill()
            self.killed_at.append(time.monotonic() + 0.1)  # its last request may still be on its way
            self.api.inject(Hang(LONG_HANG), "editMessageText")
            worker.address, starting = None, True
            await worker.start(wait=False)

    async def play(self, tables, killing, *, with_ai):
        """Keep that many tables going for as long as there are kills to come."""
        games = cycle(GAMES.values())

        async def one_after_another():
            while True:
                self.parties.append(
                    party := Party(self.api, next(games), self.rng.getrandbits(64), with_ai=with_ai)
                )
                await party.play()
                if killing.done():
                    return

        async with asyncio.TaskGroup() as tasks:
            for night in self.nights:
                tasks.create_task(night.play())
            for _ in range(tables):
                tasks.create_task(one_after_another())

    async def watch(self):
        """Returns if play stalls."""
        seen = None
        while seen != (seen := sum(len(party.chat.writes) for party in (*self.parties, *self.nights))):  # noqa: ASYNC110
            await asyncio.sleep(STALLED)
        self.faults.append(f"no chat changed for {STALLED} seconds")

    def audit(self):
        return [
            f"{party.game.key} in chat {party.chat.id}: {fault}"
            for party in self.parties
            for fault in chaos_audit.audit(party, self.records.get(party.chat.id), self.killed_at)
        ]

    async def settle(self, database):
        stored = await chaos_audit.read_records(database)
        self.records = {
            party.chat.id: stored[party.chat.id] for party in self.parties if party.chat.id in stored
        }
        with suppress(TimeoutError):
            async with asyncio.timeout(SETTLING):
                while self.audit():  # noqa: ASYNC110
                    await asyncio.sleep(2)
        nights = await chaos_night.read_nights(database)
        self.faults += [
            f"the night in chat {party.chat.id}: {fault}"
            for party in self.nights
            for fault in chaos_night.audit(party, nights.get(party.chat.id), stored.values())
        ]
        logged = [line for worker in self.workers for line in _BUGS.findall(worker.output)]
        self.faults += [*self.audit(), *starvation(self.waits()), *self.api.violations, *logged]

    def waits(self):
        presses = [press for party in self.parties for press in party.presses]
        return self.hostility.waits(presses) if self.hostility.done else None

    def figures(self):
        presses = [press for party in self.parties for press in party.presses]
        causes = Counter(entry.cause for record in self.records.values() for entry in record.log)
        moved_at = [press.at + press.answer.seconds for press in filter(chaos_audit.is_acknowledged, presses)]
        spoilt = Counter(type(call.fault).__name__ for call in self.api.calls if call.fault)
        return {
            "Tables finished": sum(record.table.phase == "finished" for record in self.records.values()),
            "Nights finished": sum(bool(champion_of(night.chat)) for night in self.nights),
            "Kills": len(self.killed_at),
            "  ms from one to the next": round(
                1000 * mean([b - a for a, b in pairwise(self.killed_at)] or [0])
            ),
            "  with a move since the last": len(
                {bisect(self.killed_at, at) for at in moved_at} - {len(self.killed_at)}
            ),
            "API calls": len(self.api.calls),
            **{f"  {name}": count for name, count in sorted(spoilt.items())},
            "Taps": len(presses),
            "  acknowledged as moves": sum(map(chaos_audit.is_acknowledged, presses)),
            "  never answered": sum(press.answer is None for press in presses),
            **{f"Moves logged: {cause}": causes[cause] for cause in ("person", "ai", "clock")},
            **{f"Hostile {side}: actions": self.hostility.done[side] for side in ("chat", "visitor")},
            **{
                f"Median tap in {spell}, ms": round(min(wait, 999) * 1000)
                for spell, wait in zip(("peace", "hostility"), self.waits() or (), strict=False)
            },
            "Duplicate messages": sum(len(chaos_audit.strays(party.chat)) for party in self.parties),
            "Faults": len(self.faults),
        }


async def chaos(
    database,
    folder,
    *,
    tables,
    kills,
    nights=0,
    workers=1,
    rate=0.1,
    seed=0,
    hostile=False,
    moves=None,
    forked=False,
    with_ai=True,
):
    async with StandIn(flood_limits=False) as api:
        api.chaos(rate, seed)
        processes = [(ForkedProcess if forked else Process)(api, database, folder) for _ in range(workers)]
        run = Run(api, processes, Random(seed), Hostility(api, processes, Random(seed)))
        run.nights = [chaos_night.NightParty(api, seed + number) for number in range(nights)]
        tasks = []
        try:
            await asyncio.gather(*(worker.start() for worker in run.workers))
            spacing = moves or tables * MOVES_A_TABLE / max(kills, 1)
            killing = asyncio.create_task(
                run.kill_in_turn(kills, spacing, FORKED_START_UP if forked else START_UP)
            )
            tasks = [
                killing,
                asyncio.create_task(run.play(tables, killing, with_ai=with_ai)),
                asyncio.create_task(run.watch()),
                hostility := asyncio.create_task(run.hostility.run() if hostile else asyncio.Event().wait()),
            ]
            done, _ = await asyncio.wait(tasks[1:], return_when=asyncio.FIRST_COMPLETED)
            for task in (*done, *filter(asyncio.Task.done, [killing])):
                task.result()
            hostility.cancel()
            await run.settle(database)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await asyncio.gather(*(worker.stop() for worker in run.workers if worker.process))
        return run


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chaos", description=__doc__)
    parser.add_argument("--tables", type=int, default=207, help="played at once, the nine games in turn")
    parser.add_argument("--nights", type=int, default=5, help="game nights, played beside the tables")
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--rate", type=float, default=0.1, help="the share of API calls that fail")
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--workers", type=int, default=1, help="killed in turn")
    parser.add_argument("--seed", type=int, default=0, help="for faults, kills and taps; deals always differ")
    parser.add_argument("--peaceful", dest="hostile", action="store_false", help="no hostile users")
    parser.add_argument("--moves", type=int, help="acknowledged between two kills, on average")
    parser.add_argument(
        "--forked", action="store_true", help="restart from a process that has done the imports"
    )
    parser.add_argument(
        "--no-ai", dest="with_ai", action="store_false", help="people only: an AI pool is slow to start"
    )
    options = vars(parser.parse_args())
    kind, started_at = options.pop("database"), time.monotonic()
    if options["tables"] < 1 or options["workers"] < 1 or not 0 <= options["rate"] < 1:
        parser.error("--tables and --workers must be 1 or more, and --rate from 0 to under 1")
    if options["workers"] > 1 and kind == "sqlite":
        parser.error("several workers need --database postgresql")
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        database = f"sqlite:///{folder}/chaos.db"
        if kind == "postgresql":
            database = asyncio.run(stack.enter_context(postgres_server()).create())
        run = asyncio.run(chaos(database, folder, **options))
    for name, count in {"Seconds": round(time.monotonic() - started_at), **run.figures()}.items():
        print(f"{name:<30}{count:>8,}")
    for fault in run.faults:
        print(fault)
    return int(bool(run.faults))


if __name__ == "__main__":
    raise SystemExit(main())
