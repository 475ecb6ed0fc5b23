"""Coup's AI seats."""

from collections.abc import Sequence
from random import Random

from bluffhouse.games.coup.ai import habits
from bluffhouse.games.coup.ai.habits import Temperament
from bluffhouse.games.coup.controls import label
from bluffhouse.games.coup.facts import Fact
from bluffhouse.games.coup.moves import Move
from bluffhouse.games.coup.state import View
from bluffhouse.kit import Mind, Words, tr

EASY = Temperament(bluff=0.3, doubt=0.2, whim=1.5, attentive=False)
MEDIUM = Temperament()


def choose(view: View, seen: Sequence[Fact], legal: Sequence[Move], mind: Mind, rng: Random) -> Move:
    return habits.choose(view, seen, legal, EASY if mind.level == "easy" else MEDIUM, rng)


def explain(view: View, seen: Sequence[Fact], move: Move) -> Words:
    return tr("{move}: it is the soundest play with the cards you hold.", move=label(view, move))
