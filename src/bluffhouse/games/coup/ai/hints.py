"""What each move is worth, by looking ahead to the end of the turn, for hints and reviews."""

from collections.abc import Sequence
from random import Random

from bluffhouse.games.coup.ai import hard
from bluffhouse.games.coup.ai.beliefs import Beliefs
from bluffhouse.games.coup.ai.habits import is_lie
from bluffhouse.games.coup.ai.lookahead import COIN_BONUS, Lookahead
from bluffhouse.games.coup.ai.reasons import reason
from bluffhouse.games.coup.controls import label
from bluffhouse.games.coup.model import COSTS, Act, Challenge, Fact, Move, Pass, View
from bluffhouse.kit import Mind, Scored, Words, tr

# A good player mixes in moves that are this near the best, and goes further for a bluff.
NEAR_ENOUGH, NEAR_ENOUGH_TO_BLUFF = 0.96, 0.92
OFTEN = 0.3  # no move is a mistake that hard plays this often
BREADTH = 2
# The lookahead ends with the turn. It misses that a lie must be kept up, that a rival might have made
# the challenge for us, and that an exchange throws our story away. Each gives up this share for that.
LIE_MARGIN, CHALLENGE_MARGIN, EXCHANGE_MARGIN = 0.01, 0.1, 0.03


def score(
    view: View, seen: Sequence[Fact], legal: Sequence[Move], mind: Mind, rng: Random
) -> list[Scored[Move]]:
    if len(legal) == 1:
        return []
    usual = [move for move, share in zip(legal, hard.odds(view, seen, legal), strict=True) if share >= OFTEN]
    return _scored(Beliefs(view, seen), legal, mind.effort, usual)


def explain(view: View, seen: Sequence[Fact], move: Move) -> Words:
    [scored] = _scored(Beliefs(view, seen), [move], effort=1)
    return tr("{move}: {reason}", move=scored.label, reason=scored.reason)


def _scored(
    beliefs: Beliefs, moves: Sequence[Move], effort: float, usual: Sequence[Move] = ()
) -> list[Scored[Move]]:
    view = beliefs.view
    values = Lookahead(beliefs, max(1, round(BREADTH * effort))).values(moves)
    values = [value * (1 - _margin(view, move)) for move, value in zip(moves, values, strict=True)]
    best = max(values)
    # Without the lookahead's bonus for the coins in hand, a value is near to a chance of winning.
    scale = max(best, 1 + COIN_BONUS * min(view.coins[beliefs.me], COSTS["coup"]))

    def is_sound(move: Move, value: float) -> bool:
        if move in usual or (move == Pass() and _is_not_our_fight(beliefs)):
            return True
        return value >= best * (NEAR_ENOUGH_TO_BLUFF if is_lie(view, move) else NEAR_ENOUGH)

    return [
        Scored(
            move,
            value / scale,
            label(view, move),
            reason(beliefs, move, value / scale),
            is_sound(move, value),
        )
        for move, value in zip(moves, values, strict=True)
    ]


def _is_not_our_fight(beliefs: Beliefs) -> bool:
    """Whether a likely claim is another's affair. Winning a challenge would help the whole table."""
    view, claim = beliefs.view, beliefs.view.open_claim
    if claim is None or view.act is None or beliefs.me in (view.turn, view.act.target):
        return False
    return len(view.living) > 2 and beliefs.truth(claim) > 0.5


def _margin(view: View, move: Move) -> float:
    if isinstance(move, Challenge):
        return CHALLENGE_MARGIN
    return LIE_MARGIN * is_lie(view, move) + EXCHANGE_MARGIN * (move == Act("exchange"))
