"""A transaction's tables. It finds their packs too, and spares decoding a table twice."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from bluffhouse.kit import Pack
from bluffhouse.machine import MACHINE_ERRORS
from bluffhouse.store import log, schema, snapshot
from bluffhouse.store.recent import Recent
from bluffhouse.store.rows import Row, RowCodec, Rows
from bluffhouse.store.statements import Statements
from bluffhouse.table.model import Table
from bluffhouse.table.parts import RECENT_PROMPTS, LogEnd, recent
from bluffhouse.table.timing import wake_at
from bluffhouse.table.venue import Venue

logger = logging.getLogger(__name__)

TABLE_BYTES_REMEMBERED = 8 * 2**20  # as stored; decoded, a table takes several times that
PACK_BYTES_REMEMBERED = 128 * 2**20
PACK_OVERHEAD = 4096  # or tiny packs would have no bound


class TableCodec:
    """Lives as long as the store. A table is reused only for the very text that it was made from, so
    neither a rollback nor another worker can make it stale."""

    def __init__(self) -> None:
        self.packs: Recent[Pack] = Recent(PACK_BYTES_REMEMBERED)
        self._tables: Recent[tuple[int, Table]] = Recent(TABLE_BYTES_REMEMBERED)
        self.kind = RowCodec(schema.tables, self._read, self._write)

    def known(self, row: Row) -> Table | None:
        fingerprint, table = self._tables.get(row.id) or (None, None)
        return table if table and (fingerprint, table.phase) == (_fingerprint(row), row.phase) else None

    def remember(self, row: Row, table: Table) -> Table:
        self._remember(table, row.snapshot, row.state)
        return table

    def _remember(self, table: Table, text: str, state: str | None) -> None:
        self._tables.put(table.id, (hash((text, state)), table), len(text) + len(state or ""))
        if table.pack:
            self.remember_pack(table.pack)

    def remember_pack(self, pack: Pack) -> Pack:
        # A table holds its pack, so it must leave when that does.
        if dropped := set(self.packs.put(pack.digest, pack, len(pack.data) + PACK_OVERHEAD)):
            self._tables.drop(lambda known: known[1].pack in dropped)
        return pack

    def _read(self, row: Row) -> Table:
        return snapshot.decode(row.snapshot, row.state, self.packs.get(row.pack))

    def _write(self, table: Table) -> dict[str, Any]:
        text, state = snapshot.encode(table)
        self._remember(table, text, state)
        return {
            "id": table.id,
            "game": table.game_key,
            "chat": table.venue.chat,
            "topic": table.venue.topic or 0,
            "phase": table.phase,
            "wake_at": wake_at(table),
            "active_at": table.active_at,
            "pack": table.pack.digest if table.pack else None,
            "snapshot": text,
            "state": state,
        }


def _fingerprint(row: Row) -> int:
    return hash((row.snapshot, row.state))


def _parked(row: Row) -> Table:
    venue = Venue.room() if row.chat is None else Venue.group(row.chat, row.topic or None)
    return Table(row.id, row.game, "", row.active_at, venue, phase="parked", revision=-1)


def _unreadable(row: Row, error: Exception) -> Table:
    if isinstance(error, MACHINE_ERRORS):
        raise error  # it says nothing about the table
    logger.error("A stored table cannot be read", exc_info=error, extra={"table": row.id})
    return _parked(row)


class Tables(Rows[str, Table]):
    def __init__(self, statements: Statements, table_codec: TableCodec) -> None:
        super().__init__(statements, table_codec.kind)
        self._codec = table_codec

    async def _read(self, statement: sa.Select[Any], values: Mapping[str, Any]) -> dict[str, Table]:
        rows = await self._statements.read(statement, values)
        return {row.id: self._codec.known(row) or await self._load(row) for row in rows}

    async def _load(self, row: Row) -> Table:
        if row.phase == "parked":
            return _parked(row)
        if row.pack:
            await self.pack(row.pack)
        try:
            table = self._kind.read(row)
        except Exception as error:
            return _unreadable(row, error)
        if table.match:
            span = {"table": table.id, "start": 0, "end": table.log.length}
            since = {"prompt_number": table.prompt_number - RECENT_PROMPTS}
            found = await self._statements.read(log.SINCE_PROMPT, span | since)
            try:
                entries = log.decode(table.game, map(log.LogRow._make, found))
            except Exception as error:
                return _unreadable(row, error)
            table = replace(table, log=LogEnd(table.log.length, recent(entries, table.prompt_number)))
        return self._codec.remember(row, table)

    async def pack(self, digest: str) -> Pack | None:
        if pack := self._codec.packs.get(digest):
            return pack
        text = await self._connection.scalar(
            sa.select(schema.packs.c.text).where(schema.packs.c.digest == digest)
        )
        return None if text is None else self._codec.remember_pack(Pack(text))

    async def keep_pack(self, pack: Pack, now: float) -> None:
        packs = schema.packs
        this = packs.c.digest == pack.digest
        wanted_at = await self._connection.scalar(sa.select(packs.c.wanted_at).where(this))
        if wanted_at is None:
            await self._connection.execute(
                packs.insert().values(digest=pack.digest, text=pack.text, wanted_at=now)
            )
        elif wanted_at < now - 3600:  # often enough to keep the janitor off it, and no more
            await self._connection.execute(packs.update().where(this).values(wanted_at=now))

    async def park(self, table: Table) -> Table:
        """Take a table out of play, leaving its snapshot as it was for whoever looks into the fault."""
        await self.flush()
        parking = schema.tables.update().where(schema.tables.c.id == table.id)
        await self._connection.execute(parking.values(phase="parked", wake_at=None))
        parked = self._values[table.id] = self.changed[table.id] = replace(table, phase="parked", revision=-1)
        return parked
