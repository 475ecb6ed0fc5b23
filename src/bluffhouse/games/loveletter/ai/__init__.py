"""Love Letter's AI seats."""

from collections.abc import Sequence
from random import Random

from bluffhouse.games.loveletter.ai import counting, hints
from bluffhouse.games.loveletter.model import Fact, Play, View
from bluffhouse.kit import Mind, Words


def choose(view: View, seen: Sequence[Fact], legal: Sequence[Play], mind: Mind, rng: Random) -> Play:
    return counting.best(view, counting.counted(view), legal, rng)


def explain(view: View, seen: Sequence[Fact], move: Play) -> Words:
    return hints.hint(view, counting.counted(view), move)
