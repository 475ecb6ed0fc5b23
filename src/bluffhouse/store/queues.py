"""Work that is waiting: tables for the scheduler, outboxes for the courier, and unhandled updates."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from bluffhouse.store import schema
from bluffhouse.store.records import Outbox, StoredUpdate
from bluffhouse.store.share import STRAY_AFTER, in_share
from bluffhouse.store.transaction import Transaction
from bluffhouse.table.model import Table


def _ours(at: sa.Column[float]) -> sa.ColumnElement[bool]:
    return sa.or_(in_share(at.table.c.chat), at <= sa.bindparam("stray"))


def _when(tx: Transaction) -> dict[str, Any]:
    return {"now": tx.now, "mask": tx.share.mask, "stray": tx.now - STRAY_AFTER}


def _due(at: sa.Column[float]) -> sa.Select[Any]:
    due = sa.select(at.table).where(at <= sa.bindparam("now"), _ours(at))
    return due.order_by(at).limit(sa.bindparam("most")).with_for_update(skip_locked=True)


def _next(at: sa.Column[float]) -> sa.Select[Any]:
    return sa.select(at).where(at > sa.bindparam("now"), _ours(at)).order_by(at).limit(1)


_tables, _outboxes, _inbox = schema.tables.c, schema.outboxes.c, schema.inbox.c
_DUE_TABLES, _NEXT_WAKE = _due(_tables.wake_at), _next(_tables.wake_at)
_DUE_OUTBOXES, _NEXT_DELIVERY = _due(_outboxes.due_at), _next(_outboxes.due_at)
_PUT_OFF = schema.tables.update().where(_tables.id == sa.bindparam("table"))
_UNHANDLED = sa.select(schema.inbox).where(_inbox.payload.is_not(None))
_OURS_TO_HANDLE = _UNHANDLED.where(_ours(_inbox.received_at))
_EARLIER = _UNHANDLED.where(_inbox.chat == sa.bindparam("in_chat"), _inbox.id < sa.bindparam("before"))


async def _soonest(tx: Transaction, query: sa.Select[Any]) -> float | None:
    return next((at for (at,) in await tx.statements.read(query, _when(tx))), None)


async def due_tables(tx: Transaction, most: int) -> list[Table]:
    return await tx.tables.claim(_DUE_TABLES, most=most, **_when(tx))


async def next_wake(tx: Transaction) -> float | None:
    return await _soonest(tx, _NEXT_WAKE)


async def put_off(tx: Transaction, table_ids: Sequence[str], until: float) -> None:
    """Until then, or until they next change."""
    if table_ids:
        await tx.tables.flush()
        await tx.statements.write(_PUT_OFF, [{"table": id_, "wake_at": until} for id_ in table_ids])


async def due_outboxes(tx: Transaction, most: int) -> list[Outbox]:
    return await tx.outboxes.claim(_DUE_OUTBOXES, most=most, **_when(tx))


async def next_delivery(tx: Transaction) -> float | None:
    return await _soonest(tx, _NEXT_DELIVERY)


async def chats_showing_tables(tx: Transaction) -> list[int]:
    """Those with the latest play come first."""
    played_at = sa.select(sa.func.max(_tables.active_at)).where(_tables.chat == _outboxes.chat)
    order = played_at.scalar_subquery().desc().nulls_first()  # a mirror's or a night's chat may have no table
    query = sa.select(_outboxes.chat).where(_outboxes.shows_tables).order_by(order)
    return list((await tx.execute(query)).scalars())


async def release_leases(tx: Transaction) -> None:
    """For when whoever held them is known to be dead, so that nobody waits for them to run out."""
    leased = schema.outboxes.update().where(_outboxes.due_at > tx.now, _outboxes.leased_until > 0)
    await tx.execute(leased.values(due_at=tx.now, leased_until=0))


async def unhandled_updates(tx: Transaction, before: tuple[int, int] | None = None) -> list[StoredUpdate]:
    """This worker's in order, or those that came `before` a given chat and update."""
    query, values = (
        (_EARLIER, {"in_chat": before[0], "before": before[1]}) if before else (_OURS_TO_HANDLE, _when(tx))
    )
    await tx.inbox.flush()
    rows = await tx.statements.read(query, values)
    # Sorted here, so that the query is free to use the index of unhandled updates.
    return sorted((StoredUpdate(*row) for row in rows), key=lambda update: update.id)


async def census(tx: Transaction) -> list[tuple[str, str, int]]:
    """How many tables are open, by game and phase."""
    # An open table always has a wake-up, and that index spares reading those that have ended.
    counts = sa.select(_tables.game, _tables.phase, sa.func.count()).where(_tables.wake_at > 0)
    return [
        (game, phase, n) for game, phase, n in await tx.execute(counts.group_by(_tables.game, _tables.phase))
    ]


async def lags(tx: Transaction) -> dict[str, float]:
    """How many seconds overdue the oldest work is."""
    overdue = {}
    for worker, due in (("clock", _tables.wake_at), ("courier", _outboxes.due_at)):
        oldest = (await tx.execute(sa.select(sa.func.min(due)))).scalar()
        overdue[worker] = max(0, tx.now - (oldest or tx.now))
    return overdue


async def latest_time(tx: Transaction) -> float:
    """The last time at which somebody played at an open table, or Telegram was heard from."""
    played = sa.select(sa.func.max(_tables.active_at)).where(_tables.wake_at > 0)
    return max((await tx.execute(played)).scalar() or 0, await tx.shared_time("heard"))


async def latest_mark(tx: Transaction, prefix: str) -> str | None:
    """Of the shared times whose names begin so, the name of the latest."""
    marks = schema.marks.c
    query = sa.select(marks.name).where(marks.name.startswith(prefix)).order_by(marks.at.desc())
    return (await tx.execute(query.limit(1))).scalar()
