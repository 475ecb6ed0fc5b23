"""Coup's AI seats. Easy and medium follow rules of thumb; hard plays by a network."""

from collections.abc import Sequence
from random import Random

from bluffhouse.games.coup.ai import habits, hard
from bluffhouse.games.coup.ai.habits import Temperament
from bluffhouse.games.coup.ai.hints import explain, score
from bluffhouse.games.coup.model import Fact, Move, View
from bluffhouse.kit import Mind

__all__ = ["choose", "explain", "score"]

EASY = Temperament(bluff=0.3, doubt=0.2, whim=1.5, attentive=False)
MEDIUM = Temperament(wary=True)


def choose(view: View, seen: Sequence[Fact], legal: Sequence[Move], mind: Mind, rng: Random) -> Move:
    if mind.level == "hard":
        return hard.choose(view, seen, legal, rng)
    return habits.choose(view, seen, legal, EASY if mind.level == "easy" else MEDIUM, rng)
