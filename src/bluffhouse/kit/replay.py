"""Rebuilding a match, step by step, from its secret, its full options and its log."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, is_dataclass, replace
from itertools import chain
from typing import Any

from bluffhouse.kit.game import AnyGame
from bluffhouse.kit.log import Entry
from bluffhouse.kit.match import Match
from bluffhouse.kit.options import Options
from bluffhouse.kit.pack import Pack
from bluffhouse.kit.pack_game import PackGame
from bluffhouse.kit.prompt import Event
from bluffhouse.kit.words import Refusal, tr


class CannotReplay(Refusal):
    """Today's rules do not give this log. Its history can still be read."""

    def __init__(self) -> None:
        super().__init__(tr("That game was played under earlier rules, so only its history is left."))


def replay(
    game: AnyGame, options: Options, seats: int, secret: bytes, log: Iterable[Entry], pack: Pack | None = None
) -> Iterator[tuple[Entry, Match]]:
    """The deal and each move, told in today's facts, with the match as it then stood."""
    is_old = False
    entries = (entry for entry in log if entry.cause != "table")
    if (deal := next(entries, None)) is None:
        return
    seen = game.seen_before([event.fact for event in deal.events]) if isinstance(game, PackGame) else ()
    try:
        match, events = Match.start(game, options, seats, secret, pack, seen)
        for entry in chain([deal], entries):
            is_old = is_old or entry.version < game.version
            if entry.cause == "audience":
                match, events = match.hear_audience(entry.move)
            elif entry.seat is not None:
                match, events = match.repeat(entry.seat, entry.move)
            if not (_bears_out(events, entry.events) if is_old else tuple(events) == entry.events):
                raise CannotReplay
            yield replace(entry, events=tuple(events)), match
    except (Refusal, LookupError, ValueError, AssertionError, StopIteration):  # a move that fits no more
        raise CannotReplay from None


def retold(
    game: AnyGame, options: Options, seats: int, secret: bytes, log: list[Entry], pack: Pack | None = None
) -> list[Entry]:
    """A whole log, with the facts that an earlier version did not store filled in by replaying it.
    If it cannot be replayed, it stays as it was stored."""
    if not log or log[0].version == game.version:
        return log
    try:
        replayed = {entry.number: entry for entry, _ in replay(game, options, seats, secret, log, pack)}
    except CannotReplay:
        return log
    return [replayed.get(entry.number, entry) for entry in log]


def _bears_out(today: Sequence[Event[Any]], stored: Sequence[Event[Any]]) -> bool:
    """Today's rules may tell more than an earlier version did, or stop telling a kind of secret, but
    they must not tell another story."""
    for old in stored:
        alike = [new for new in today if type(new.fact) is type(old.fact) and new.audience == old.audience]
        if (alike or old.reaches(None)) and not any(_agree(old.fact, new.fact) for new in alike):
            return False
    return True


def _agree(old: Any, new: Any) -> bool:
    """A field that only one of the two versions fills in is at its default in the other."""
    if not is_dataclass(old) or type(old) is not type(new):
        return bool(old == new)
    pairs = ((field.default, getattr(old, field.name), getattr(new, field.name)) for field in fields(old))
    return all(default in (was, now) or _agree(was, now) for default, was, now in pairs)
