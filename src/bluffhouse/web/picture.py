"""A table as one visitor may see it. All that concerns the game comes from `table.screen`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from bluffhouse.kit import STANDARD_PACK, Seat, Who, Words, tr, trn
from bluffhouse.table import lobby
from bluffhouse.table.actions import (
    AddRival,
    Hurry,
    Join,
    LeaveLobby,
    Pause,
    Pick,
    SetOption,
    ShowHistory,
    ShowOptions,
    ShowReference,
    WithdrawVote,
)
from bluffhouse.table.buttons import HISTORY, Button, suggested
from bluffhouse.table.layout import Screen
from bluffhouse.table.model import Table
from bluffhouse.table.presence import REMARK_LIMIT
from bluffhouse.table.screen import screen
from bluffhouse.table.standings import standings
from bluffhouse.web.felt import felt
from bluffhouse.web.options import option_fields
from bluffhouse.web.sideline import Onlooking, seat_buttons, sideline
from bluffhouse.web.writer import Json, JsonWriter


@dataclass(frozen=True)
class Standpoint:
    """All that a picture may know of its visitor, so that those who share one can share the picture."""

    seat: Seat | None
    language: str
    is_host: bool
    presence: str | None  # also of someone who has left their seat
    has_voted: bool
    onlooking: Onlooking

    @classmethod
    def of(cls, table: Table, person: str, language: str) -> Self:
        presence = next((player.presence for player in table.players if player.person == person), None)
        has_voted = any(person in poll.voters for poll in table.polls)
        return cls(
            table.seat_of(person),
            language,
            table.may_lead(person),
            presence,
            has_voted,
            Onlooking.of(table, person),
        )


def picture(table: Table, visitor: Standpoint) -> Json:
    seat = visitor.seat
    seen, writer = screen(table, seat), JsonWriter(visitor.language, table.names, seat)
    ask = table.match.ask(seat) if table.match and seen.typed else None
    box = ask and ask.free_text
    clock = table.timers.clock
    return {
        "id": table.id,
        "game": table.game_key,
        "phase": table.phase,
        "kind": table.venue.kind,
        "seat": seat,
        "is_host": visitor.is_host,
        "hinted": table.hinted,
        "prompt": table.prompt_number,
        **felt(writer, table, seen),
        "notes": [writer.rich(line) for line in seen.notes],
        "status": writer.rich(_lobby_status(table, seat) if table.phase == "lobby" else seen.status),
        "clock": clock and {"seconds": clock.seconds, "deadline": clock.deadline if clock.running else None},
        "hand": writer.scene(seen.hand),
        "question": writer.rich(seen.question),
        "guidance": writer.rich(seen.guidance),
        "menu": seen.menu and writer.menu(seen.menu, Pick(table.prompt_number, ())),
        "typed": seen.typed,
        "pause": Pause().encode() if table.phase == "playing" and seat is not None else None,
        "free_text": box and {"purpose": writer.text(box.purpose), "limit": box.limit},
        "controls": [writer.button(button) for button in _controls(table, seen, visitor)],
        "free_rivals": _free_rivals(table) if visitor.is_host and table.phase == "lobby" else {},
        "options": option_fields(
            writer, table.game, table.setup.variant, table.setup.pack_names, table.setup.locked
        ),
        "cards_language": table.language if _has_included_pack(table) else None,
        "result": _result(writer, table) if table.phase == "finished" else None,
        "sideline": sideline(writer, table, visitor.onlooking),
        "rematch": table.ending.rematch is not None,
        "longest_remark": REMARK_LIMIT,
    }


def _free_rivals(table: Table) -> dict[str, str]:
    has_room = table.setup.allows_ai and len(table.players) < table.game.seats[-1]
    return {rival.key: AddRival(rival.key).encode() for rival in lobby.free_rivals(table) if has_room}


def _has_included_pack(table: Table) -> bool:
    """Any other comes in one language only."""
    return table.pack is not None and table.setup.variant.get("pack", STANDARD_PACK) == STANDARD_PACK


def remarks(table: Table, person: str) -> list[Json]:
    return [
        {"number": remark.number, "name": remark.name, "text": remark.text, "own": remark.person == person}
        for remark in table.remarks
    ]


def _lobby_status(table: Table, seat: Seat | None) -> Words:
    """A chat has one board for all, but a page can tell each visitor their own next step."""
    missing, host = table.game.seats[0] - len(table.players), table.seat_of(table.host)
    if seat is None:
        return tr("Give your name and join, or stay to watch.")
    if not table.may_lead(table.players[seat].person or ""):
        if host is None:  # a room's host, who has yet to join its rematch
            return tr("You’re in. The host begins the game when everyone is here.")
        return tr("You’re in. {host} begins the game when everyone is here.", host=Who(host))
    if missing > 0 and not table.venue.is_alone:
        return trn(
            "{n} more player needed. Invite a friend, or add an AI.",
            "{n} more players needed. Invite friends, or add an AI.",
            missing,
        )
    return tr("Tap Begin when everyone is here.")


def _controls(table: Table, seen: Screen, visitor: Standpoint) -> Iterator[Button]:
    """The screen's buttons, less those that would only refuse this visitor or that a page does not need."""
    is_seated, presence = visitor.seat is not None, visitor.presence
    for button in (button for row in seen.controls for button in row):
        if isinstance(button.action, WithdrawVote):
            wanted = visitor.has_voted
        elif isinstance(button.action, Hurry):
            wanted = is_seated and visitor.seat not in table.people_awaited
        elif table.phase != "lobby":
            # The reference comes with the rules, and the history is always beside the table.
            wanted = is_seated and not isinstance(button.action, ShowReference | ShowHistory)
        elif isinstance(button.action, Join):
            wanted = not is_seated
        elif isinstance(button.action, LeaveLobby):
            wanted = False  # the page has its own
        else:
            in_the_form = isinstance(button.action, ShowOptions | SetOption) and button != suggested(table)
            wanted = visitor.is_host and not in_the_form
        if wanted:
            yield button
    yield from seat_buttons(table, visitor.onlooking)
    if (table.is_open and presence == "left") or (table.phase == "playing" and presence == "away"):
        yield Button(tr("▶️ I’m back"), Join(), "primary")


def _result(writer: JsonWriter, table: Table) -> Json:
    result = standings(table)
    return {
        "title": writer.rich(result.title),
        "places": writer.scene(result.scene),
        "recap": [writer.rich(line) for line in result.news],
        "controls": [writer.button(button) for row in result.controls for button in row if button != HISTORY],
    }
