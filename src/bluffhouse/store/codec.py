"""Tables and their logs as JSON."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pydantic import TypeAdapter

from bluffhouse.kit import AnyGame, Event, Match, Pack, Seat
from bluffhouse.table.model import Table

FORMAT = 1


@dataclass(frozen=True)
class _MatchHeader:
    version: int  # of the game's state
    secret: str
    step: int
    prompt_number: int


@dataclass(frozen=True)
class _Snapshot:
    format: int
    table: Table
    match: _MatchHeader | None


_snapshot = TypeAdapter(_Snapshot)


def encode(table: Table) -> tuple[str, str | None]:
    """The table, and apart from it the game's own state."""
    match, header, state = table.match, None, None
    if match:
        header = _MatchHeader(match.game.version, match.secret.hex(), match.step, match.prompt_number)
        state = match.game.state_codec.dump_json(match.state).decode()
    return _snapshot.dump_json(_Snapshot(FORMAT, table, header)).decode(), state


def decode(snapshot: str, state: str | None, pack: Pack | None) -> Table:
    stored = _snapshot.validate_json(snapshot)
    table, header, game = stored.table, stored.match, stored.table.game
    if stored.format > FORMAT or (header and header.version > game.version):
        raise ValueError("stored by a newer release")
    if header is None or state is None:
        return replace(table, pack=pack)
    for version in range(header.version, game.version):
        state = json.dumps(game.upgrade(json.loads(state), version))
    current = game.state_codec.validate_json(state, context={"pack": pack})
    match = Match(game, bytes.fromhex(header.secret), current, header.step, header.prompt_number)
    return replace(table, pack=pack, match=match)


def encode_events(game: AnyGame, events: Sequence[Event[Any]]) -> str:
    facts = [[event.audience, game.fact_codec.dump_python(event.fact, mode="json")] for event in events]
    return json.dumps(facts, ensure_ascii=False, separators=(",", ":"))


def facts_seen(game: AnyGame, history: Iterable[str], viewer: Seat | None) -> list[Any]:
    """What one viewer learned, from the log's `events`."""
    return [
        game.fact_codec.validate_json(json.dumps(fact))
        for events in history
        for audience, fact in json.loads(events)
        if audience is None or viewer in audience
    ]
