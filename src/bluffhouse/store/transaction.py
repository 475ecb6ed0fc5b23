"""What a job may do inside a transaction."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from bluffhouse.kit.log import Entry
from bluffhouse.kit.replay import retold
from bluffhouse.kit.value import replace
from bluffhouse.night.model import Night
from bluffhouse.night.room import Room
from bluffhouse.store import gatherings, log, schema
from bluffhouse.store.browsers import BROWSERS, Browser
from bluffhouse.store.log import LogRow
from bluffhouse.store.records import Chat, Outbox, Person, SharedTime, StoredUpdate
from bluffhouse.store.rows import Rows, document, flat
from bluffhouse.store.share import Share
from bluffhouse.store.statements import Statements, among
from bluffhouse.store.tables import TableCodec, Tables
from bluffhouse.table.model import Table

_CHATS = document(schema.chats, Chat)
_PEOPLE = document(schema.people, Person)
_INBOX = flat(schema.inbox, StoredUpdate)
_OUTBOXES = flat(schema.outboxes, Outbox)
_SHARED_TIMES = flat(schema.marks, SharedTime)
_APPEND_TO_LOG = schema.log.insert()
_ADD_SEATS = schema.seats.insert()
_OPEN_IN_CHATS = sa.select(schema.tables.c.chat, schema.tables.c.id).where(
    among(schema.tables.c.chat, "chats"), schema.IS_OPEN
)


@dataclass(frozen=True, slots=True)
class Prefetch:
    """The rows that a job expects to need, so that a whole batch's rows are fetched at once."""

    tables: Sequence[str] = ()
    outboxes: Sequence[int] = ()
    people: Sequence[str] = ()
    inbox: Sequence[int] = ()
    chats: Sequence[int] = ()  # their settings, outboxes and open tables
    # It finds its own rows. In a batch it would lock them out of order, and deadlock with another worker.
    alone: bool = False


def _open_in_order(tables: Iterable[Table], chat: int) -> list[Table]:
    return sorted((t for t in tables if t.is_open and t.venue.chat == chat), key=lambda t: (t.number, t.id))


class Transaction:
    def __init__(self, statements: Statements, table_codec: TableCodec, now: float, share: Share) -> None:
        self.now, self.share = now, share
        self.statements, self._connection = statements, statements.connection
        self.sequels: list[Callable[[], None]] = []
        self._log: list[dict[str, Any]] = []
        self._seats: list[dict[str, str]] = []
        self._open_in: dict[int, list[str]] = {}  # the ids that were open in each chat when first asked
        self.tables = Tables(statements, table_codec)
        self.nights: Rows[str, Night] = Rows(statements, gatherings.NIGHTS)
        self.rooms: Rows[str, Room] = Rows(statements, gatherings.ROOMS)
        self.outboxes: Rows[int, Outbox] = Rows(statements, _OUTBOXES)
        self.chats: Rows[int, Chat] = Rows(statements, _CHATS)
        self.people: Rows[str, Person] = Rows(statements, _PEOPLE)
        self.browsers: Rows[str, Browser] = Rows(statements, BROWSERS)
        self.inbox: Rows[int, StoredUpdate] = Rows(statements, _INBOX)
        self.shared_times: Rows[str, SharedTime] = Rows(statements, _SHARED_TIMES)

    def afterwards(self, sequel: Callable[[], None]) -> None:
        """Call this once the transaction is committed, and before the next begins. It must not throw."""
        self.sequels.append(sequel)

    async def fetch(self, prefetch: Sequence[Prefetch]) -> None:
        chats = [key for each in prefetch for key in each.chats]
        await self.inbox.lock(key for each in prefetch for key in each.inbox)
        await self.tables.lock(
            [*await self._open_ids(chats), *(key for each in prefetch for key in each.tables)]
        )
        await self.outboxes.lock([*chats, *(key for each in prefetch for key in each.outboxes)])
        await self.chats.lock(chats)
        await self.people.lock(key for each in prefetch for key in each.people)

    async def flush(self) -> None:
        for held in (
            self.tables,
            self.nights,
            self.rooms,
            self.outboxes,
            self.chats,
            self.people,
            self.browsers,
            self.inbox,
            self.shared_times,
        ):
            await held.flush()
        await self._insert(_APPEND_TO_LOG, self._log)
        await self._insert(_ADD_SEATS, self._seats)

    async def _insert(self, statement: sa.Insert, rows: list[Any]) -> None:
        if rows:
            await self.statements.write(statement, list(rows))
            rows.clear()

    async def execute(
        self, statement: sa.Executable, values: Any = None, *, flush: bool = True
    ) -> sa.Result[*tuple[Any, ...]]:
        """Run a statement that sees all that the transaction has changed, unless `flush` is false.
        What a `Rows` holds must be changed through it."""
        if flush:
            await self.flush()
        return await self._connection.execute(statement, values)

    async def chat(self, chat: int) -> Chat:
        return await self.chats.get(chat) or Chat(chat)

    async def person(self, person: str) -> Person:
        return await self.people.get(person) or Person(person)

    async def note_chat(self, person_id: str, chat: int) -> None:
        """Call this on putting a person's id into a chat's settings."""
        if person_id and chat not in (person := await self.person(person_id)).chats:
            self.people.put(person_id, replace(person, chats=(*person.chats, chat)))

    async def shared_time(self, name: str) -> float:
        return (await self.shared_times.get(name) or SharedTime(name)).at

    async def set_shared_time(self, name: str, at: float) -> None:
        await self.shared_times.get(name)
        self.shared_times.put(name, SharedTime(name, at))

    async def redraw(self, chat: int) -> None:
        """Have the courier look at a chat."""
        if outbox := await self.outboxes.get(chat):
            self.outboxes.put(chat, outbox.due(self.now))

    async def ask_for_board(self, chat: int, table_id: str) -> None:
        outbox = await self.outboxes.get(chat) or Outbox(chat)
        self.outboxes.put(chat, replace(outbox, new_tables=f"{outbox.new_tables} {table_id}").due(self.now))

    async def _open_ids(self, chats: Sequence[int]) -> list[str]:
        if missing := list({chat for chat in chats if chat not in self._open_in}):
            self._open_in.update({chat: [] for chat in missing})
            for chat, table_id in await self.statements.read(_OPEN_IN_CHATS, {"chats": missing}):
                self._open_in[chat].append(table_id)
        return [table_id for chat in chats for table_id in self._open_in[chat]]

    async def _ids_in(self, chat: int) -> list[str]:
        arrived = (table.id for table in self.tables.changed.values() if table.venue.chat == chat)
        return list(dict.fromkeys([*await self._open_ids([chat]), *arrived]))

    async def hold_seating(self, chat: int) -> list[Table]:
        """A chat's open tables, to look at. No other worker opens or joins one there before the commit.

        The lock is the chat's outbox, which each of those changes writes. If there is none yet, both
        workers insert it, and the second fails and runs again.
        """
        await self.outboxes.lock([chat])
        if self._connection.dialect.name == "postgresql":
            self._open_in.pop(chat, None)  # it was read before the lock was won
        found = (await self.tables.peek(await self._ids_in(chat))).values()
        return _open_in_order(found, chat)

    async def open_tables(self, chat: int) -> list[Table]:
        ids = await self._ids_in(chat)
        await self.tables.lock(ids)
        found = [table for id_ in ids if (table := await self.tables.get(id_))]
        for table in found:
            if table.phase == "parked":  # unreadable, so it must give up its place
                await self.tables.park(table)
        return _open_in_order(found, chat)

    async def tables_at(self, chat: int, topic: int | None) -> list[Table]:
        return [table for table in await self.open_tables(chat) if table.venue.topic == topic]

    async def table_at(self, chat: int, topic: int | None) -> Table | None:
        return next((table for table in await self.open_tables(chat) if table.venue.topic == topic), None)

    async def tables_of(self, person: str) -> list[Table]:
        """The open tables that name a person, the most recently used last. They are not locked."""
        tables, seats = schema.tables, schema.seats
        theirs = (
            sa.select(tables.c.id)
            .join(seats, seats.c.table_id == tables.c.id)
            .where(seats.c.person == person)
        )
        ids = (await self.execute(theirs.where(schema.IS_OPEN))).scalars().all()
        return sorted((await self.tables.peek(ids)).values(), key=lambda table: table.active_at)

    async def latest_match(
        self, *, person: str | None = None, place: tuple[int, int | None] | None = None
    ) -> Table | None:
        """The table, ended or not, that was last played at by a person or in a chat and topic."""
        tables, seats = schema.tables.c, schema.seats.c
        query = sa.select(tables.id).where(tables.state.is_not(None), tables.phase != "parked")
        if person:
            query = query.where(tables.id.in_(sa.select(seats.table_id).where(seats.person == person)))
        if place:
            query = query.where(tables.chat == place[0], tables.topic == (place[1] or 0))
        ids = (await self.execute(query.order_by(tables.active_at.desc()).limit(1))).scalars().all()
        return next(iter((await self.tables.peek(ids)).values()), None)

    async def table_ids_of(self, person: str) -> list[str]:
        """Every stored table that names a person."""
        seats = schema.seats.c
        return list((await self.execute(sa.select(seats.table_id).where(seats.person == person))).scalars())

    async def save(self, before: Table | None, changed: Table) -> Table:
        """Store a table with its new log entries, and return it as stored. Only the host calls this."""
        entries = [
            {"table_id": changed.id, "at": self.now, **log.encode(changed.game, entry)._asdict()}
            for entry in changed.log.unsaved
        ]
        table = replace(changed, log=replace(changed.log, unsaved=())) if entries else changed
        self.tables.put(table.id, table)
        self._log += entries
        was, now = before.mentions if before else set(), table.mentions
        if gone := was - now:
            for own in (schema.seats, schema.reviews):
                await self.execute(own.delete().where(own.c.table_id == table.id, own.c.person.in_(gone)))
        self._seats += [{"table_id": table.id, "person": person} for person in now - was]
        return table

    async def erase_tables(self, ids: Sequence[str]) -> None:
        await self.flush()
        for children in (schema.log, schema.reviews, schema.seats):
            await self._connection.execute(children.delete().where(children.c.table_id.in_(ids)))
        await self.tables.delete(*ids)

    async def log_rows(self, table: Table, start: int = 0) -> list[LogRow]:
        if any(entry["table_id"] == table.id for entry in self._log):
            await self._insert(_APPEND_TO_LOG, self._log)
        span = {"table": table.id, "start": start, "end": table.log.length}
        return list(map(LogRow._make, await self.statements.read(log.BETWEEN, span)))

    async def log(self, table: Table, start: int = 0) -> list[Entry]:
        """A table's log with every secret in it, for `kit.log.known_to`."""
        entries = log.decode(table.game, await self.log_rows(table, start))
        if start > 0 or table.match is None:
            return entries
        return retold(table.game, table.options, len(table.players), table.match.secret, entries, table.pack)
