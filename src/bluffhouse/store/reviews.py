"""People's reviews, and the finished games that they can look back at.

A review is deleted with its row in `seats`: when its table goes, or its person is forgotten.
"""

from dataclasses import dataclass

import sqlalchemy as sa
from pydantic import TypeAdapter

from bluffhouse.store import schema
from bluffhouse.store.transaction import Transaction
from bluffhouse.table.model import Table
from bluffhouse.table.review import Review

_reviews, _tables, _seats = schema.reviews.c, schema.tables.c, schema.seats.c
_codec = TypeAdapter(Review)

_is_theirs = _reviews.person == sa.bindparam("person")
_FIND = sa.select(_reviews.data).where(_is_theirs, _reviews.table_id == sa.bindparam("table"))
_COUNT = sa.select(sa.func.count().label("made")).where(_is_theirs, _reviews.at > sa.bindparam("since"))
_ADD = schema.reviews.insert()


@dataclass(frozen=True)
class Accuracy:
    game: str
    share: float


async def find(tx: Transaction, table_id: str, person: str) -> Review | None:
    rows = await tx.statements.read(_FIND, {"table": table_id, "person": person})
    return _codec.validate_json(rows[0].data) if rows else None


async def add(tx: Transaction, table_id: str, person: str, review: Review) -> None:
    row = {"table_id": table_id, "person": person, "at": tx.now, "accuracy": review.accuracy}
    await tx.statements.write(_ADD, [row | {"data": _codec.dump_json(review).decode()}])


async def count_since(tx: Transaction, person: str, since: float) -> int:
    [row] = await tx.statements.read(_COUNT, {"person": person, "since": since})
    return int(row.made)


async def accuracies(tx: Transaction, person: str) -> list[Accuracy]:
    """In the order in which the games were played."""
    query = (
        sa.select(_tables.game, _reviews.accuracy)
        .join_from(schema.reviews, schema.tables, _tables.id == _reviews.table_id)
        .where(_reviews.person == person, _reviews.accuracy.is_not(None))
    )
    return [Accuracy(*row) for row in await tx.execute(query.order_by(_tables.active_at))]


async def finished_tables(tx: Transaction, person: str, skip: int, most: int) -> list[Table]:
    """Those that name a person, the latest first. They are not locked."""
    query = (
        sa.select(_tables.id)
        .join_from(schema.tables, schema.seats, _seats.table_id == _tables.id)
        .where(_seats.person == person, _tables.phase == "finished")
        .order_by(_tables.active_at.desc(), _tables.id)
    )
    ids = (await tx.execute(query.offset(skip).limit(most))).scalars().all()
    found = await tx.tables.peek(ids)
    return [found[id_] for id_ in ids if id_ in found]
