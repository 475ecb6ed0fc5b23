"""Bold plans the largest heists, sly promises cards that it lacks, and a grudge snitches back."""

from collections.abc import Sequence

from bluffhouse.games.snitch.model import Fact, Move, Pick, Promise, Size, View
from bluffhouse.kit.rivals import Trait


def whims(view: View, legal: Sequence[Move]) -> list[Move]:
    """Moves of the kind that is due, since an AI promises before it picks."""
    assert view.seat is not None
    due = Size if not view.contract else Pick if view.promises[view.seat] else Promise
    return [move for move in legal if isinstance(move, due)]


def shows(view: View, seen: Sequence[Fact], move: Move) -> dict[Trait, bool]:
    match move:
        case Size(cards):
            return {"bold": cards == view.seats}
        case Promise(card):
            return {"sly": card not in view.hand}
        case Pick(card):
            return {"grudge": card == "snitch"} if "snitch" in view.hand and _was_betrayed(view) else {}


def _was_betrayed(view: View) -> bool:
    """Whether the last heist failed through another's snitch, while this seat kept faith."""
    last = view.last_heist
    return bool(last and last.missing and last.snitches and view.seat not in last.snitches)


def second_thoughts(view: View, seen: Sequence[Fact], legal: Sequence[Move], move: Move) -> list[Move]:
    match move:
        case Size():
            return whims(view, legal)[::-1]
        case Promise():  # one that the contract needs, if it can
            promises = (option for option in legal if isinstance(option, Promise))
            return [*sorted(promises, key=lambda promise: promise.card not in view.contract)]
        case Pick():  # a snitch is wasted on a heist that can do without two
            return whims(view, legal) if len(view.contract) >= view.seats - 1 else []
