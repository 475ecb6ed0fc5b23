"""Bold leads high cards, and careful leads low ones."""

from collections.abc import Sequence

from bluffhouse.games.fox.model import Fact, Move, Play, View
from bluffhouse.kit.rivals import Trait

HIGH = 7
LEEWAY = 4  # in ranks


def whims(view: View, legal: Sequence[Move]) -> Sequence[Move]:
    return legal


def shows(view: View, seen: Sequence[Fact], move: Move) -> dict[Trait, bool]:
    return {"bold": move.card.rank >= HIGH} if view.task == "lead" and isinstance(move, Play) else {}


def second_thoughts(view: View, seen: Sequence[Fact], legal: Sequence[Move], move: Move) -> list[Move]:
    """The nearest cards of the same suit."""
    if view.task != "lead" or not isinstance(move, Play):
        return []
    apart: dict[Move, int] = {
        play: abs(play.card.rank - move.card.rank)
        for play in legal
        if isinstance(play, Play) and play.card.suit == move.card.suit
    }
    return sorted((play for play in apart if apart[play] <= LEEWAY), key=apart.__getitem__)
