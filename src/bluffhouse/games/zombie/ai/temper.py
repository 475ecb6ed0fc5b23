"""Bold rolls on with brains at stake, and careful banks them."""

from collections.abc import Sequence

from bluffhouse.games.zombie.ai.odds import next_roll
from bluffhouse.games.zombie.ai.standing import stopping_loses, stopping_wins
from bluffhouse.games.zombie.model import Fact, Move, Roll, View
from bluffhouse.kit.rivals import Trait

LEEWAY = (
    0.6  # in brains: the most that rolling on may win or lose on average, for it to be a matter of temper
)


def _is_open(view: View) -> bool:
    return view.turn.brains > 0 and not (stopping_wins(view) or stopping_loses(view))


def whims(view: View, legal: Sequence[Move]) -> Sequence[Move]:
    return legal if _is_open(view) else ()


def shows(view: View, seen: Sequence[Fact], move: Move) -> dict[Trait, bool]:
    return {"bold": move == Roll()} if _is_open(view) else {}


def second_thoughts(view: View, seen: Sequence[Fact], legal: Sequence[Move], move: Move) -> Sequence[Move]:
    if not _is_open(view):
        return ()
    risk, gain = next_roll(view.turn)
    return legal if abs(gain - risk * view.turn.brains) <= LEEWAY else ()
