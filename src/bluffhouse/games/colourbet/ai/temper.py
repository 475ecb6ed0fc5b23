"""Bold bids high, sly names colours that it lacks, and wary doubts."""

from collections.abc import Sequence

from bluffhouse.games.colourbet.ai.odds import chance
from bluffhouse.games.colourbet.model import Bid, Doubt, Fact, Move, View
from bluffhouse.kit.rivals import Trait
from bluffhouse.kit.tells import recalled

LEEWAY = 0.25  # how much likelier to be wrong a second thought may be, going by its own cards
AT_RANDOM, WEIGHT = 0.47, 4  # how often a colour named at random is one of the weakest


def _lowest(view: View) -> int:
    return view.standing.number + 1 if view.standing else 1


def whims(view: View, legal: Sequence[Move]) -> list[Move]:
    return [move for move in legal if not isinstance(move, Bid) or move.number == _lowest(view)]


def shows(view: View, seen: Sequence[Fact], move: Move) -> dict[Trait, bool]:
    if not isinstance(move, Bid):
        return {"wary": True}
    modest = _lowest(view) if view.standing else max(1, view.total // 4)
    traits: dict[Trait, bool] = {"bold": move.number > modest, "sly": move.colour not in view.hand}
    return traits | ({"wary": False} if view.standing else {})


def second_thoughts(view: View, seen: Sequence[Fact], legal: Sequence[Move], move: Move) -> list[Move]:
    def safety(option: Move) -> float:
        return chance(view, option) if isinstance(option, Bid) else 1 - chance(view, view.bids[-1].bid)

    def distance(option: Move) -> tuple[int, float]:
        if isinstance(option, Bid) and isinstance(move, Bid):
            return abs(option.number - move.number), -safety(option)
        return view.total * (option == Doubt()), -safety(option)

    return sorted((option for option in legal if safety(option) >= safety(move) - LEEWAY), key=distance)


def counters(view: View, seen: Sequence[Fact]) -> dict[Trait, float]:
    """Doubt whoever tends to name a colour that they lack."""
    if not view.bids:
        return {}
    habit = "opens in a weak colour" if len(view.bids) == 1 else "raises in a weak colour"
    weak = recalled(seen, view.bids[-1].seat, habit).rate(AT_RANDOM, WEIGHT)
    return {"wary": 2 * max(0, weak - AT_RANDOM)}
