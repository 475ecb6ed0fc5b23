"""What the table itself adds to the log, beside the game's facts."""

from dataclasses import dataclass
from typing import Literal

from bluffhouse.kit import Seat, Who, Words, names, spaced, tr
from bluffhouse.table.cast import LINES
from bluffhouse.table.cast.retired import RETIRED


@dataclass(frozen=True)
class Notice:
    """It is stored, so a kind may be added but never renamed."""

    kind: Literal[
        "late", "left", "back", "hint", "banter", "paused", "resumed", "hurried", "took over", "said"
    ]
    seats: tuple[Seat, ...] = ()
    detail: int = 0
    line: str = ""  # the key of what the first seat said, to the second if there is one


def few_names(seats: tuple[Seat, ...] | list[Seat], most: int = 4) -> Words:
    return spaced(names(seats[:most]), f"+{len(seats) - most}") if len(seats) > most else names(seats)


def narrate(notice: Notice) -> Words:
    who = few_names(notice.seats)
    match notice.kind:
        case "late":
            return tr("⏰ Time ran out for {names}.", names=who).if_you("names", "⏰ Your time ran out.")
        case "left":
            return tr("🚪 {who} has left. An AI plays the seat.", who=who).if_you(
                "who", "🚪 You left, and an AI took the seat."
            )
        case "back":
            return tr("👋 {who} is back.", who=who).if_you("who", "👋 You are back.")
        case "took over":
            return tr("👋 {who} has taken over an AI’s seat, unrated.", who=who).if_you(
                "who", "👋 You have taken over an AI’s seat, unrated."
            )
        case "hint":
            return tr("💡 A hint was used, so a win will not count.")
        case "paused":
            return tr("⏸ The game was paused.")
        case "resumed":
            return tr("▶️ The game goes on.")
        case "hurried":
            return tr("⏰ Last call for {names}: move, or an AI stands in.", names=who).if_you(
                "names", "⏰ Last call for you: move, or an AI stands in."
            )
        case "banter":
            return tr("💬 {who}: {line}", who=Who(notice.seats[0]), line=RETIRED[notice.detail])
        case "said":
            speaker, line = Who(notice.seats[0]), LINES[notice.line]
            if len(notice.seats) == 1:
                return tr("💬 {who}: {line}", who=speaker, line=line)
            return tr(
                "💬 {who} to {other}: {line}", who=speaker, other=Who(notice.seats[1]), line=line
            ).if_you("other", "💬 {who} to you: {line}")
