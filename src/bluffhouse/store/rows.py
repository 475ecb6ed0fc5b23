"""One transaction's rows of one kind: read together, changed in memory, written together."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

import sqlalchemy as sa
from pydantic import TypeAdapter

from bluffhouse.store.statements import Statements, among

K = TypeVar("K", int, str)
V = TypeVar("V")
Row: TypeAlias = sa.Row[Any]


@dataclass(frozen=True)
class RowCodec(Generic[V]):
    """How values map to the rows of a table whose first column is its key, with its statements built once."""

    table: sa.Table
    read: Callable[[Row], V]
    write: Callable[[V], Mapping[str, Any]]

    @cached_property
    def key(self) -> sa.Column[Any]:
        return self.table.columns[0]

    @cached_property
    def select(self) -> sa.Select[Any]:
        return sa.select(self.table).where(among(self.key, "keys"))

    @cached_property
    def lock(self) -> sa.Select[Any]:
        # Locking in a fixed order keeps workers from deadlocking.
        return self.select.order_by(self.key).with_for_update()

    @cached_property
    def insert(self) -> sa.Insert:
        return self.table.insert()

    @cached_property
    def update(self) -> sa.Update:
        return self.table.update().where(self.key == sa.bindparam("key_"))


def flat(table: sa.Table, record: Callable[..., V]) -> RowCodec[V]:
    """For a record with a field for each column."""
    return RowCodec(table, lambda row: record(*row), vars)


def document(table: sa.Table, record: type[V]) -> RowCodec[V]:
    """For a record kept as JSON beside its id."""
    codec = TypeAdapter(record)

    def write(value: V) -> dict[str, Any]:
        return {"id": vars(value)["id"], "data": codec.dump_json(value, exclude_defaults=True).decode()}

    return RowCodec(table, lambda row: codec.validate_json(row.data), write)


class Rows(Generic[K, V]):
    def __init__(self, statements: Statements, kind: RowCodec[V]) -> None:
        self._statements, self._connection = statements, statements.connection
        self._kind = kind
        self._values: dict[K, V | None] = {}
        self._stored: set[K] = set()
        self._unwritten: dict[K, dict[str, Any]] = {}
        self.changed: dict[K, V] = {}

    async def _read(self, statement: sa.Select[Any], values: Mapping[str, Any]) -> dict[K, V]:
        return {row[0]: self._kind.read(row) for row in await self._statements.read(statement, values)}

    async def lock(self, keys: Iterable[K]) -> None:
        """Load rows in one query, and hold them until the commit."""
        if missing := list({key for key in keys if key not in self._values}):
            found = await self._read(self._kind.lock, {"keys": missing})
            self._stored.update(found)
            self._values.update({key: found.get(key) for key in missing})

    async def claim(self, statement: sa.Select[Any], **values: Any) -> list[V]:
        """Load the rows that a locking query finds. They are as this transaction has left them, so the
        caller must check that each still qualifies."""
        found = await self._read(statement, values)
        self._stored.update(found)
        return [value for key in found if (value := self._values.setdefault(key, found[key])) is not None]

    async def get(self, key: K) -> V | None:
        if key not in self._values:
            await self.lock([key])
        return self._values[key]

    async def peek(self, keys: Iterable[K]) -> dict[K, V]:
        """Values to look at but not to change, read without waiting for a lock."""
        wanted = set(keys)
        missing = list(wanted - self._values.keys())
        found = await self._read(self._kind.select, {"keys": missing}) if missing else {}
        return found | {key: value for key in wanted if (value := self._values.get(key)) is not None}

    def put(self, key: K, value: V) -> None:
        """Store a value. Its row must have been locked first, unless the key is new."""
        if value is not self._values.get(key):
            # Encoded now, so that a value that cannot be stored fails whoever put it, not the whole batch.
            self._unwritten[key] = dict(self._kind.write(value))
            self._values[key] = self.changed[key] = value

    async def delete(self, *keys: K) -> None:
        await self._connection.execute(self._kind.table.delete().where(self._kind.key.in_(keys)))
        for key in keys:
            self._values[key] = None
            self._stored.discard(key)
            self._unwritten.pop(key, None)

    async def flush(self) -> None:
        unwritten, self._unwritten = self._unwritten, {}
        updates, inserts = [], []
        for key, row in unwritten.items():
            if key in self._stored:
                updates.append({"key_": row.pop(self._kind.key.name), **row})
            else:
                inserts.append(row)
        for statement, rows in ((self._kind.update, updates), (self._kind.insert, inserts)):
            if rows:
                await self._statements.write(statement, rows)
        self._stored.update(unwritten)
