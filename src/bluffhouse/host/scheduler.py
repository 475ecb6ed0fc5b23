"""Waking tables: for a deadline, a nudge, an AI's move or idle expiry."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

from bluffhouse import steady
from bluffhouse.host import uptime
from bluffhouse.host.alarm import RETRY_SECONDS, Alarm, BackgroundTasks, report
from bluffhouse.host.host import Host
from bluffhouse.host.pool import LEAST_EFFORT
from bluffhouse.host.question import Question
from bluffhouse.store import queues
from bluffhouse.store.store import MachineFault, Unavailable, is_database_error
from bluffhouse.store.transaction import Prefetch, Transaction
from bluffhouse.table import play, presence, timing
from bluffhouse.table.model import Moment, Table

# While an AI thinks, its table is put off for this long. If the worker dies another thinks again, and
# only the first answer for a step counts.
THINKING_LEASE = 5
EVEN_THOUGHT = 0.25
TABLES_AT_ONCE = 50
GRACE = 10  # seconds on every clock during an overload, for a move that was made in time but is still queued


class Scheduler:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._alarm = Alarm()
        self._thoughts = BackgroundTasks()
        self._thinking: set[tuple[str, int]] = set()
        self._started_at = steady.now()
        host.store.listeners.append(lambda committed: self._alarm.set(committed.wake_at))

    async def run(self) -> None:
        try:
            await self._alarm.repeat(self._wake)
        finally:
            await self._thoughts.finish()

    async def _wake(self) -> float | None:
        try:
            questions, next_at = await self._host.store.run(
                self._tick_due_tables, Prefetch(alone=True), chore=True
            )
        except Unavailable:
            self._started_at = steady.now()  # nobody could move meanwhile
            raise
        for question, chat in questions:
            self._thinking.add((question.table, question.progress))
            self._thoughts.start(self._think(question, chat))
        return next_at

    async def _tick_due_tables(
        self, tx: Transaction
    ) -> tuple[list[tuple[Question, int | None]], float | None]:
        due = await queues.due_tables(tx, TABLES_AT_ONCE)
        questions, put_off = [], []
        if due:
            await tx.outboxes.lock(table.venue.chat for table in due if table.venue.chat)
        has_clock = any(table.timers.clock and table.venue.chat for table in due)
        since = await uptime.listening_since(tx, self._started_at) if has_clock else 0
        is_overloaded = self._host.store.strain.is_overloaded(tx.now)
        for before in due:
            if is_overloaded and (clock := before.timers.clock) and 0 <= tx.now - clock.deadline < GRACE:
                await queues.put_off(tx, [before.id], clock.deadline + GRACE)
                continue
            moment = Moment(tx.now, listening_since=since if before.venue.chat else self._started_at)
            async with self._parking(tx, before.id):
                table = (await self._host.submit(tx, before.id, partial(timing.tick, moment=moment))).table
                if (
                    table.timers.auto_at is not None
                    and table.timers.auto_at <= tx.now
                    and timing.due_ai(table) is not None
                ):
                    if question := await self._question(tx, table):
                        questions.append((question, table.venue.chat))
                    put_off.append(table.id)
                elif table is before:  # nothing was due, so work its wake-up out again
                    tx.tables.put(table.id, replace(table))
        await queues.put_off(tx, put_off, tx.now + THINKING_LEASE)
        if len(due) == TABLES_AT_ONCE:
            return questions, tx.now
        return questions, await queues.next_wake(tx)

    async def _question(self, tx: Transaction, table: Table) -> Question | None:
        seat = timing.due_ai(table)
        if seat is None or (table.id, table.progress) in self._thinking:
            return None
        mind = table.players[seat].mind
        if presence.only_ai_remain(table):  # it no longer matters to anyone how well they play
            mind = replace(mind, level=mind.level if table.people else "easy", effort=LEAST_EFFORT)
        return await Question.of(tx, table, seat, mind)

    async def _think(self, question: Question, chat: int | None) -> None:
        async def submit(tx: Transaction) -> None:
            table = await tx.tables.get(question.table)
            if table and table.is_open:
                async with self._parking(tx, table.id):
                    change = partial(play.play_for, seat=question.seat, progress=question.progress, move=move)
                    await self._host.submit(tx, table.id, change)

        try:
            # Every answer takes at least as long as a real choice, or a forced move would show by its speed.
            least = 0 if question.mind.effort < 1 else EVEN_THOUGHT * min(1, self._host.pace)
            move, _ = await asyncio.gather(self._host.pool.choose(question), asyncio.sleep(least))
            await self._host.store.run(submit, Prefetch([question.table], [chat] if chat else []), chore=True)
        finally:
            self._thinking.discard((question.table, question.progress))

    @asynccontextmanager
    async def _parking(self, tx: Transaction, table_id: str) -> AsyncIterator[None]:
        """Nobody is here to be refused, so even a refusal is a fault, and would recur at every wake-up."""
        try:
            yield
        except MachineFault as fault:  # this table waits, and the others go on
            report(fault)
            await queues.put_off(tx, [table_id], tx.now + RETRY_SECONDS)
        except Exception as error:
            if is_database_error(error) or (table := await tx.tables.get(table_id)) is None:
                raise
            await self._host.park(tx, table, error)
