"""Where AI seats think: other processes, at a lower priority, so that people's taps never wait."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self, TypeVar

from bluffhouse.games import GAMES
from bluffhouse.kit import Mind, Seat, Words
from bluffhouse.store.codec import facts_seen
from bluffhouse.store.transaction import Transaction
from bluffhouse.table.model import Table

log = logging.getLogger(__name__)
T = TypeVar("T")

STEPS_REMEMBERED = 600
LONGEST_THOUGHT = 30  # seconds, waiting included
LEAST_EFFORT = 0.1


@dataclass(frozen=True, repr=False)
class Question:
    """All that goes to the pool. The history is cut down to the seat's own share there, where the
    parsing delays nobody, and before the AI sees any of it."""

    table: str
    game: str
    seat: Seat
    step: int
    view: Any
    history: Sequence[str]
    legal: Sequence[Any]
    mind: Mind
    seed: int

    @classmethod
    async def of(cls, tx: Transaction, table: Table, seat: Seat, mind: Mind) -> Self:
        match = table.running_match()
        ask = match.ask(seat)
        assert ask
        history = await tx.history(table.id, match.step - STEPS_REMEMBERED)
        seed = match.rng(f"ai:{seat}").getrandbits(128)
        return cls(
            table.id, table.game_key, seat, match.step, match.view(seat), history, ask.moves, mind, seed
        )


def _decide(question: Question) -> tuple[Any, list[Any]]:
    game = GAMES[question.game]
    seen = facts_seen(game, question.history, question.seat)
    return game.choose(question.view, seen, question.legal, question.mind, Random(question.seed)), seen


def _choose(question: Question) -> Any:
    return _decide(question)[0]


def _advise(question: Question) -> Words:
    move, seen = _decide(question)
    return GAMES[question.game].explain(question.view, seen, move)


def _prepare_worker() -> None:
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to stop
    if hasattr(os, "nice"):
        os.nice(10)

    def follow_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(0)  # the parent was killed, so nothing else will end this process

    threading.Thread(target=follow_parent, daemon=True).start()


class Pool:
    def __init__(self, workers: int | None = None) -> None:
        self._workers = workers or max(1, min(8, (os.cpu_count() or 2) - 1))
        self._executor: ProcessPoolExecutor | None = None  # started on first need
        self.backlog = 0

    async def choose(self, question: Question) -> Any | None:
        """The AI's move, or None if it failed."""
        return await self._ask(_choose, question)

    async def advise(self, question: Question) -> Words | None:
        return await self._ask(_advise, question)

    async def _ask(self, think: Callable[[Question], T], question: Question) -> T | None:
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self._workers, context, _prepare_worker)
        executor = self._executor
        effort = max(LEAST_EFFORT, min(question.mind.effort, 2 * self._workers / (self.backlog + 1)))
        question = replace(question, mind=replace(question.mind, effort=effort))
        self.backlog += 1
        try:
            async with asyncio.timeout(LONGEST_THOUGHT):
                return await asyncio.get_running_loop().run_in_executor(executor, think, question)
        except Exception as error:
            log.exception("An AI failed to choose", extra={"table": question.table})
            if isinstance(error, BrokenProcessPool | TimeoutError) and executor is self._executor:
                self.close()
            return None
        finally:
            self.backlog -= 1

    def close(self) -> None:
        executor, self._executor = self._executor, None
        if executor:
            # Shutting down alone would wait for a thought that may never end.
            for worker in list(executor._processes.values()):
                worker.kill()
            executor.shutdown()
