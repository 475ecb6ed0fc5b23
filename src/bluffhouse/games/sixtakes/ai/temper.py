"""Bold plays far above a row's end, where others' cards may fall first. Careful keeps close."""

from collections.abc import Sequence

from bluffhouse.games.sixtakes.cards import FULL_ROW, row_for
from bluffhouse.games.sixtakes.model import Fact, Move, Pick, View
from bluffhouse.kit.rivals import Trait

CLOSE = 8  # the most by which a careful card is above the end of its row


def whims(view: View, legal: Sequence[Move]) -> Sequence[Move]:
    return legal


def _fit(view: View, move: Move) -> tuple[int, int] | None:
    """The room in a card's row and the gap above its end, if the card fits as the rows stand."""
    if not isinstance(move, Pick) or (index := row_for(move.card, view.rows)) is None:
        return None
    row = view.rows[index]
    return (FULL_ROW - len(row), move.card - row[-1]) if len(row) < FULL_ROW else None


def shows(view: View, seen: Sequence[Fact], move: Move) -> dict[Trait, bool]:
    return {"bold": fit[1] > CLOSE} if (fit := _fit(view, move)) else {}


def second_thoughts(view: View, seen: Sequence[Fact], legal: Sequence[Move], move: Move) -> list[Move]:
    """Other cards that fit, but for those far above a row that one more card would fill."""
    fits = {option: fit for option in legal if (fit := _fit(view, option))}
    if move not in fits:
        return []
    sensible = (option for option, (room, gap) in fits.items() if room > 1 or gap <= CLOSE)
    return sorted(sensible, key=lambda option: (-fits[option][0], fits[option][1]))
