"""The one record of a match, and the one filter through which anybody reads it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from bluffhouse.kit.prompt import Event
from bluffhouse.kit.seats import Seat

# Who made an entry. The table's own, such as "Ann has left", hold no move and none of the game's facts.
Cause = Literal["start", "person", "ai", "clock", "audience", "table"]


@dataclass(frozen=True, repr=False)  # no repr: it holds secrets
class Entry:
    number: int  # from 0, without gaps
    prompt_number: int  # of the prompt that was open afterwards
    cause: Cause
    seat: Seat | None
    move: Any
    events: tuple[Event[Any], ...]
    version: int  # of the game, when this was played


def known_to(viewer: Seat | None, log: Iterable[Entry]) -> Iterator[Entry]:
    """The log cut down to what a seat, or for None a spectator, may know: its own moves, and the events
    that reached it. An entry with neither is left out."""
    for entry in log:
        events = tuple(event for event in entry.events if event.reaches(viewer))
        if viewer is not None and entry.seat == viewer:
            yield replace(entry, events=events)
        elif events:
            yield replace(entry, seat=None, move=None, events=events)


def facts_known(viewer: Seat | None, log: Iterable[Entry]) -> list[Any]:
    """The facts of `known_to`, the table's own among them."""
    return [event.fact for entry in log for event in entry.events if event.reaches(viewer)]


def facts_seen(viewer: Seat | None, log: Iterable[Entry]) -> list[Any]:
    """The game's alone."""
    return facts_known(viewer, (entry for entry in log if entry.cause != "table"))
