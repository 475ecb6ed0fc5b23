"""Taking a forgotten player's clues out of a match."""

from dataclasses import replace
from typing import Any

from bluffhouse.games.chameleon.model import Clue, Clued, Remarked, Revealed, State
from bluffhouse.kit import Seat
from bluffhouse.kit.game import REDACTED


def redact(value: Any, seat: Seat) -> Any:
    match value:
        case Clue():
            return Clue(REDACTED)
        case Clued() if value.seat == seat and value.text:
            return replace(value, text=REDACTED)
        case Remarked() if value.remark.about == seat and value.clue:
            return replace(value, clue=REDACTED)
        case Remarked() if value.remark.beside == seat and value.other:
            return replace(value, other=REDACTED)
        case Revealed() if value.chameleon == seat and value.clue:
            return replace(value, clue=REDACTED)
        case State():
            clues = tuple(redact(clue, seat) for clue in value.clues)
            remarks = tuple(redact(said, seat) for said in value.remarks)
            return replace(value, clues=clues, remarks=remarks, last=redact(value.last, seat))
    return value
