"""Card backs for the seats of games whose chat board gives only a number."""

from bluffhouse.games.colourbet import rules as colourbet
from bluffhouse.kit import FACE_DOWN, Card, Seat
from bluffhouse.table.model import Table


def backs(table: Table, seat: Seat) -> tuple[Card, ...]:
    """They are counted from the public view, so they can give nothing away."""
    view = table.match.view(None) if table.match and table.is_open else None
    return (FACE_DOWN,) * view.slots[seat] if isinstance(view, colourbet.View) else ()
