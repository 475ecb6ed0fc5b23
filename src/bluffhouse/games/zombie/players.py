"""A yardstick for the arena: `--seats hard,bluffhouse.games.zombie.players:two_shotguns`."""

from collections.abc import Sequence
from random import Random

from bluffhouse.games.zombie.rules import Fact, Move, Roll, State, Stop


def two_shotguns(view: State, seen: Sequence[Fact], legal: Sequence[Move], rng: Random) -> Move:
    """Roll until two shotguns are up, whatever the dice and the score."""
    return Stop() if len(view.turn.shotguns) == 2 else Roll()
