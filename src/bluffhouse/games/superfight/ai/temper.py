"""An aim tips a close vote: against whoever has more points, or whoever last voted against it."""

from collections.abc import Sequence

from bluffhouse.games.superfight.ai.arguments import fight_in, sway
from bluffhouse.games.superfight.ai.judging import lead
from bluffhouse.games.superfight.model import Fact, Move, Pick, Reason, Verdict, View, Vote
from bluffhouse.kit import Seat
from bluffhouse.kit.rivals import Trait

CLOSE = 3  # in the units of a trait's worth


def whims(view: View, legal: Sequence[Move]) -> list[Move]:
    """Only in building, so that a person's argument always gets a hearing."""
    due = "attributes" if view.built else "characters"
    return [move for move in legal if isinstance(move, Pick) and move.deck == due]


def shows(view: View, seen: Sequence[Fact], move: Move) -> dict[Trait, bool]:
    if not isinstance(move, Vote):
        return {}
    [spurned] = (side.seat for side in view.sides if side.seat != move.seat)
    traits: dict[Trait, bool] = {}
    if view.points[spurned] != view.points[move.seat]:
        traits["leader"] = view.points[spurned] > view.points[move.seat]
    if (spurned in (foes := _foes(view, seen))) != (move.seat in foes):
        traits["grudge"] = spurned in foes
    return traits


def _foes(view: View, seen: Sequence[Fact]) -> list[Seat]:
    """Those who voted against this seat in its last fight."""
    for fact in reversed(seen):
        if isinstance(fact, Verdict) and any(side.seat == view.seat for side in fact.sides):
            return [voter for voter, vote in enumerate(fact.votes) if vote not in (None, view.seat)]
    return []


def second_thoughts(view: View, seen: Sequence[Fact], legal: Sequence[Move], move: Move) -> list[Move]:
    if not isinstance(move, Vote):
        return []
    first, second = fight_in(view).sides
    ahead = lead(first.fighter, second.fighter) + sway(first, second) - sway(second, first)
    return [Vote(side.seat, Reason("hunch")) for side in view.sides if abs(ahead) <= CLOSE]
