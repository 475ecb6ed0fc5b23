"""Running jobs in transactions. Jobs that arrive together share one commit."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bluffhouse import steady
from bluffhouse.kit import Refusal
from bluffhouse.machine import MACHINE_ERRORS
from bluffhouse.night import course
from bluffhouse.store.engine import cause_of, create_engine, migrate, parse_url
from bluffhouse.store.share import Share
from bluffhouse.store.statements import Transactions
from bluffhouse.store.strain import Strain
from bluffhouse.store.tables import TableCodec
from bluffhouse.store.transaction import Prefetch, Transaction
from bluffhouse.table.timing import wake_at

log = logging.getLogger(__name__)

T = TypeVar("T")
Job: TypeAlias = Callable[[Transaction], Awaitable[T]]

LARGEST_BATCH = 80
CHORES_AT_ONCE = 64  # a tap may have to wait for them, but with fewer a busy process falls behind
# Under load a short wait lets more chores share each statement and each commit.
BUSY_BATCH, BUSY_WAIT = 3, 0.05
# Chores hold the event loop, so they let it turn this often first, which sends the answers to taps.
TURNS_TO_ANSWER = 5
ATTEMPTS = 4
_CONFLICTS = {"40001", "40P01"}  # PostgreSQL's serialisation failure and deadlock
NOTHING = Prefetch()


class Unavailable(Exception):
    """The database failed. The job may or may not have been committed, and should be tried again."""


class MachineFault(Unavailable):
    """A job met an error from the machine before it wrote anything. It fails alone, and is tried again."""


@dataclass(frozen=True)
class Committed:
    """What a commit means for those who wait."""

    tables: frozenset[str]  # these changed, as did the nights and rooms whose ids are among them
    wake_at: float | None  # the soonest that one of them needs the clock
    due_at: float | None  # the soonest that a chat needs the courier
    elsewhere: bool = False  # by another worker
    night_at: float | None = None  # the soonest that a night needs the clock
    chats: frozenset[int] = frozenset()  # their tables or outboxes changed
    updates_for: frozenset[int] = frozenset()  # these chats have updates in the inbox


@dataclass(frozen=True)
class _Queued:
    job: Job[Any]
    prefetch: Prefetch
    result: asyncio.Future[Any]


class Store:
    def __init__(self, engine: AsyncEngine) -> None:
        self.engine = engine
        self.listeners: list[Callable[[Committed], None]] = []
        # Each runs once in every transaction, after its jobs, and is bound by the same rules as they are.
        self.last_steps: list[Job[None]] = []
        self.counts: Counter[str] = Counter()
        self.is_shared = engine.dialect.name == "postgresql"  # with other workers, perhaps
        self.share = Share()
        self.strain = Strain()
        self._transactions = Transactions(engine)
        self._codec = TableCodec()
        self._urgent: list[_Queued] = []
        self._chores: list[_Queued] = []
        self._chores_at = 0.0
        self._hurry = asyncio.Event()
        self._writer: asyncio.Task[None] | None = None
        self._is_closed = False

    async def run(self, job: Job[T], prefetch: Prefetch = NOTHING, *, chore: bool = False) -> T:
        """Run a job and return its result once that is committed.

        A job may be run again, so it must touch nothing but its transaction, and never await Telegram
        or an AI. A `Refusal` undoes nothing: raise it before writing. Any other error undoes the job.
        A `chore` is a job for which nobody's tap is waiting, so it gives way to the others.
        """
        if self._is_closed:
            raise Unavailable("The store is closed.")
        queued = _Queued(job, prefetch, asyncio.get_running_loop().create_future())
        (self._chores if chore else self._urgent).append(queued)
        if self._urgent or len(self._chores) >= CHORES_AT_ONCE:
            self._hurry.set()
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        result: T = await queued.result
        return result

    async def drain(self, patience: float) -> None:
        """Wait for the jobs that are queued or under way, and for what follows their commits."""
        if self._writer:
            await asyncio.wait([self._writer], timeout=patience)

    async def close(self) -> None:
        """Jobs that are queued still run. A later one is refused, since it would connect again."""
        self._is_closed = True
        if self._writer:
            await self._writer
        await self._transactions.close()

    async def _write(self) -> None:
        """The two queues take turns, so that neither can starve the other."""
        while self._urgent or self._chores:
            self._hurry.clear()
            self.strain.note(len(self._urgent), steady.now())
            if batch := _take(self._urgent, LARGEST_BATCH):
                await self._settle(batch)
                for _ in range(TURNS_TO_ANSWER):
                    await asyncio.sleep(0)
            if len(self._chores) >= CHORES_AT_ONCE or (self._chores and time.monotonic() >= self._chores_at):
                await self._settle(batch := _take(self._chores, CHORES_AT_ONCE))
                self._chores_at = time.monotonic() + (BUSY_WAIT if len(batch) >= BUSY_BATCH else 0)
            elif self._chores:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._hurry.wait(), self._chores_at - time.monotonic())

    async def _settle(self, batch: list[_Queued], attempt: int = 1) -> None:
        if (
            len(batch) > 1
            and self.is_shared
            and (loner := next((q for q in batch if q.prefetch.alone), None))
        ):
            await self._settle([queued for queued in batch if queued is not loner])
            return await self._settle([loner])
        results: list[tuple[Any, Exception | None]]
        try:
            results = await self._commit(batch)
        except Exception as error:
            if _is_conflict(error) and attempt < ATTEMPTS:
                return await self._settle(batch, attempt + 1)
            if _is_outage(error) and not _is_conflict(error):
                results = [(None, Unavailable(cause_of(error))) for _ in batch]
            elif len(batch) > 1:  # one job's fault must not fail the others
                for queued in batch:
                    await self._settle([queued])
                return None
            else:
                results = [(None, Unavailable(cause_of(error)) if _is_outage(error) else error)]
        for queued, (value, failure) in zip(batch, results, strict=True):
            if queued.result.done():
                continue
            if failure:
                queued.result.set_exception(failure)
            else:
                queued.result.set_result(value)
        return None

    async def _commit(self, batch: list[_Queued]) -> list[tuple[Any, Exception | None]]:
        results: list[tuple[Any, Exception | None]] = []
        async with self._transactions.begin() as statements:
            transaction = Transaction(statements, self._codec, steady.now(), self.share)
            await transaction.fetch([queued.prefetch for queued in batch])
            for queued in batch:
                try:
                    results.append((await queued.job(transaction), None))
                except Refusal as refusal:
                    results.append((None, refusal))
            for step in self.last_steps:
                await step(transaction)
            await transaction.flush()
        self.counts.update(commits=1, jobs=len(batch))
        for sequel in transaction.sequels:
            sequel()
        self.announce(_summary(transaction))
        return results

    def announce(self, committed: Committed) -> None:
        if committed.tables or committed.chats or committed.updates_for:
            for listener in self.listeners:
                listener(committed)


def _take(queue: list[_Queued], count: int) -> list[_Queued]:
    batch, queue[:count] = queue[:count], []
    return batch


def _summary(transaction: Transaction) -> Committed:
    tables = transaction.tables.changed
    wakes = (at for table in tables.values() if (at := wake_at(table)) is not None)
    dues = (box.due_at for box in transaction.outboxes.changed.values() if box.due_at is not None)
    nights = transaction.nights.changed
    night_at = min((at for night in nights.values() if (at := course.wake_at(night))), default=None)
    changed = frozenset([*tables, *nights, *transaction.rooms.changed])
    chats = {*transaction.outboxes.changed, *(table.venue.chat for table in tables.values())}
    return Committed(
        changed,
        min(wakes, default=None),
        min(dues, default=None),
        night_at=night_at,
        chats=frozenset(filter(None, chats)),
        updates_for=frozenset(update.chat for update in transaction.inbox.changed.values() if update.payload),
    )


def is_database_error(error: Exception) -> bool:
    """Whether a job must let this pass, because its transaction is spoilt."""
    return isinstance(error, sa.exc.SQLAlchemyError) or _is_outage(error)


def _is_conflict(error: Exception) -> bool:
    """Whether another worker got there first, so that a second try will see what it did."""
    state = getattr(getattr(error, "orig", None), "sqlstate", None)
    return isinstance(error, sa.exc.IntegrityError) or state in _CONFLICTS


def _is_outage(error: Exception) -> bool:
    state = str(getattr(getattr(error, "orig", error), "sqlstate", ""))
    if (
        isinstance(error, sa.exc.IntegrityError | sa.exc.DataError | sa.exc.ProgrammingError)
        or state[:2] == "22"
    ):
        return False  # the statement is at fault, and would be again
    return isinstance(error, (sa.exc.DBAPIError, *MACHINE_ERRORS)) or type(error).__module__.startswith(
        "asyncpg"
    )


@asynccontextmanager
async def store_on(engine: AsyncEngine) -> AsyncIterator[Store]:
    """The database as it is, with no migration. The engine is closed with the store."""
    store = Store(engine)
    try:
        yield store
    finally:
        await store.close()
        await engine.dispose()


@asynccontextmanager
async def open_store(url: str) -> AsyncIterator[Store]:
    async with store_on(create_engine(parse_url(url))) as store:
        await migrate(store.engine)
        yield store
