"""Where AI seats think: other processes, at a lower priority, so that people's taps never wait."""

import asyncio
import logging
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from queue import LifoQueue
from typing import Any, ParamSpec, TypeVar

from bluffhouse.embeddings.source import never_wait
from bluffhouse.host.question import Question, advise, choose
from bluffhouse.host.worker import Interrupted, JobFailed, Worker
from bluffhouse.kit import Refusal, Words, tr

log = logging.getLogger(__name__)
T = TypeVar("T")
P = ParamSpec("P")

# Seconds of the job itself: neither the queue nor the start of a process counts.
LONGEST_THOUGHT = 30
LONGEST_BACKGROUND_JOB = 300
MOST_BACKGROUND_JOBS = 50
RETRY_PAUSES = (0.1, 1, 4)
LEAST_EFFORT = 0.1


class _Lane:
    """A queue of jobs and the workers that serve it. A thread waits on each busy worker."""

    def __init__(self, size: int, niceness: int) -> None:
        self.size, self.backlog = size, 0
        self._workers = [Worker(niceness) for _ in range(size)]
        self._threads = ThreadPoolExecutor(size, "pool")
        self._idle: LifoQueue[Worker] = LifoQueue()  # the last used goes first, so few need ever start
        for worker in self._workers:
            self._idle.put(worker)

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        attempt = partial(asyncio.get_running_loop().run_in_executor, self._threads, self._run, job, seconds)
        self.backlog += 1
        try:
            for pause in RETRY_PAUSES:
                with suppress(Interrupted):
                    return await attempt()
                log.warning("A job in the AI's processes was interrupted, and will be tried again")
                await asyncio.sleep(pause)
            return await attempt()
        finally:
            self.backlog -= 1

    def _run(self, job: Callable[[], T], seconds: float) -> T:
        worker = self._idle.get()
        try:
            return worker.run(job, seconds)
        finally:
            self._idle.put(worker)

    def close(self) -> None:
        for worker in self._workers:
            worker.retire()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.stop()


def _promptly(think: Callable[[Question], T], question: Question) -> T:
    never_wait()
    return think(question)


class Pool:
    def __init__(self, workers: int | None = None) -> None:
        workers = workers or max(1, min(8, (os.cpu_count() or 2) - 1))
        self._live = _Lane(workers, niceness=10)
        # Processes of its own, at the lowest priority, so that no move ever queues behind such a job.
        self._background = _Lane(max(1, workers // 2), niceness=19)

    @property
    def backlog(self) -> int:
        return self._live.backlog

    async def choose(self, question: Question) -> Any | None:
        """The AI's move, or None if it failed."""
        return await self._ask(choose, question)

    async def advise(self, question: Question) -> Words | None:
        return await self._ask(advise, question)

    async def in_background(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a function on whatever CPU the live games leave. It and its arguments must pickle, and it
        may run twice. Raises a `Refusal` if too many wait, and `JobFailed`, already logged, on failure."""
        if self._background.backlog >= MOST_BACKGROUND_JOBS:
            raise Refusal(tr("I am too busy for that just now. Try again in a few minutes."))
        try:
            return await self._background.run(partial(function, *args, **kwargs), LONGEST_BACKGROUND_JOB)
        except JobFailed as failure:
            log.error("A background job failed. %s", failure)
            raise

    async def _ask(self, think: Callable[[Question], T], question: Question) -> T | None:
        effort = max(LEAST_EFFORT, min(question.mind.effort, 2 * self._live.size / (self.backlog + 1)))
        if not question.is_steady:
            question = replace(question, mind=replace(question.mind, effort=effort))
        try:
            return await self._live.run(partial(_promptly, think, question), LONGEST_THOUGHT)
        except JobFailed as failure:
            log.error("An AI failed to choose. %s", failure, extra={"table": question.table})
        except Exception:  # a view that does not pickle, for one
            log.exception("An AI failed to choose", extra={"table": question.table})
        return None

    def close(self) -> None:
        self._live.close()
        self._background.close()
