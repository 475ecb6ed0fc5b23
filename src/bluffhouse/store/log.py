"""The log's entries as rows. Moves and facts of an earlier version are upgraded as they are read."""

import json
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import sqlalchemy as sa
from pydantic import TypeAdapter
from pydantic_core import to_json

from bluffhouse.kit import AnyGame, Event
from bluffhouse.kit.log import Cause, Entry
from bluffhouse.store import schema
from bluffhouse.table.notices import Notice


class LogRow(NamedTuple):
    """An entry still in JSON, so that it can be decoded where that delays nobody."""

    number: int
    prompt_number: int
    cause: Cause
    seat: int | None
    move: str | None
    events: str
    version: int


_notice = TypeAdapter(Notice)
_log = schema.log.c
# It ends where the table that was read ends, whatever another worker has added since.
BETWEEN = (
    sa.select(*(_log[name] for name in LogRow._fields))
    .where(_log.table_id == sa.bindparam("table"), _log.number >= sa.bindparam("start"))
    .where(_log.number < sa.bindparam("end"))
    .order_by(_log.number)
)
SINCE_PROMPT = BETWEEN.where(_log.prompt_number > sa.bindparam("prompt_number"))


def encode(game: AnyGame, entry: Entry) -> LogRow:
    codec = _notice if entry.cause == "table" else game.fact_codec
    facts = [[event.audience, codec.dump_python(event.fact, mode="json")] for event in entry.events]
    move = None if entry.move is None else game.move_codec.dump_json(entry.move).decode()
    events = to_json(facts).decode()
    return LogRow(entry.number, entry.prompt_number, entry.cause, entry.seat, move, events, entry.version)


def decode(game: AnyGame, rows: Iterable[LogRow]) -> list[Entry]:
    return [_entry(game, row) for row in rows]


def _entry(game: AnyGame, row: LogRow) -> Entry:
    def read(codec: TypeAdapter[Any], upgrade: Callable[[Any, int], Any], stored: Any) -> Any:
        for version in range(row.version, game.version):
            stored = upgrade(stored, version)
        return codec.validate_json(json.dumps(stored))

    def fact(stored: Any) -> Any:
        if row.cause == "table":
            return _notice.validate_python(stored)
        return read(game.fact_codec, game.upgrade_fact, stored)

    move = None if row.move is None else read(game.move_codec, game.upgrade_move, json.loads(row.move))
    events = tuple(
        Event(fact(stored), None if audience is None else tuple(audience))
        for audience, stored in json.loads(row.events)
    )
    return Entry(row.number, row.prompt_number, row.cause, row.seat, move, events, row.version)
