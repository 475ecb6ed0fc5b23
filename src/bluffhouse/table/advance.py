"""The one way in which a table changes."""

from collections.abc import Callable
from typing import TypeAlias

from bluffhouse.kit import Refusal, Seat, spaced
from bluffhouse.kit.value import replace
from bluffhouse.table import presence, timing
from bluffhouse.table.lobby import AlreadySeated
from bluffhouse.table.model import Moment, Outcome, Table
from bluffhouse.table.players import Actor

Change: TypeAlias = Callable[[Table], Outcome]


def advance(table: Table, change: Change, moment: Moment, actor: Actor | None = None) -> Outcome:
    """Apply a change, or raise its `Refusal`. Name the `actor` when a person is behind it."""
    outcome = (
        _welcome_back(table, change, actor) if actor and presence.is_away(table, actor) else change(table)
    )
    if outcome.table is table:
        return outcome
    ended = table.is_open and not outcome.table.is_open  # retention counts from here
    changed = replace(outcome.table, active_at=moment.now) if actor or ended else outcome.table
    if actor and changed.phase == "lobby" and table.is_host(actor):
        changed = changed.with_timers(host_heard_at=None)  # so the wait for them starts again
    return replace(outcome, table=timing.settle(table, changed, moment))


def _welcome_back(table: Table, change: Change, actor: Actor) -> Outcome:
    """Any sign of life takes a seat back from the AI, even a tap that is itself refused."""
    back = presence.join(table, actor)
    try:
        outcome = change(back.table)
    except AlreadySeated:
        return back
    except Refusal as refusal:
        return replace(back, reply=spaced(back.reply, refusal.reason))
    if outcome.table.phase == "closed" or outcome.table.seat_of(actor.id) is None:
        return change(table)  # they came only to say goodbye
    return replace(outcome, reply=spaced(back.reply, outcome.reply))


def revised(before: Table, table: Table) -> Table:
    """The table as the revision that follows `before`."""
    return replace(table, revision=before.revision + 1, drafter=_drafter(before, table))


def _drafter(before: Table, table: Table) -> Seat | None:
    if table.match is None or table.match is not before.match:
        return None
    for seat, (was, player) in enumerate(zip(before.players, table.players, strict=True)):
        if player.draft != was.draft:
            undone = replace(table.with_player(seat, draft=was.draft), active_at=before.active_at)
            return seat if undone == before else None
    return None
