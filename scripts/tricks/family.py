"""A family of strategies: a box of named parameters, and the player that a point in it stands for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from random import Random
from typing import Any, TypeAlias

from bluffhouse.arena import Player, Record
from bluffhouse.kit import Seat

Trick: TypeAlias = Mapping[str, Any]  # a value for each parameter

STRIDE = 0.25  # of a range: how far a nudge usually goes


@dataclass(frozen=True)
class Between:
    low: float
    high: float
    usual: float

    def nudged(self, value: float, rng: Random) -> float:
        moved = rng.gauss(value, STRIDE * (self.high - self.low))
        return round(min(self.high, max(self.low, moved)), 3)

    def drawn(self, rng: Random) -> float:
        return round(rng.uniform(self.low, self.high), 3)


class OneOf:
    """The first choice is the usual one. Each is a word, a number or a truth value."""

    def __init__(self, *choices: Any) -> None:
        self.choices, self.usual = choices, choices[0]

    def nudged(self, value: Any, rng: Random) -> Any:
        return rng.choice([choice for choice in self.choices if choice != value])

    def drawn(self, rng: Random) -> Any:
        return rng.choice(self.choices)


def share(record: Record, seat: Seat) -> float:
    """Of the win."""
    winners = record.standings.winners
    return (seat in winners) / len(winners)


@dataclass(frozen=True)
class Family:
    box: Mapping[str, Between | OneOf]
    player: Callable[[Trick], Player]  # called afresh for each match
    # Tricks that the search begins with, by name. Each gives only the values that are not the usual ones.
    starts: Mapping[str, Trick] = field(default_factory=dict)
    # What the search ranks by. A margin of points tells tricks apart sooner than wins do.
    merit: Callable[[Record, Seat], float] = share

    def whole(self, trick: Trick) -> Trick:
        return {name: trick.get(name, span.usual) for name, span in self.box.items()}

    def unusual(self, trick: Trick) -> Trick:
        return {name: value for name, value in self.whole(trick).items() if value != self.box[name].usual}

    def drawn(self, rng: Random) -> Trick:
        return {name: span.drawn(rng) for name, span in self.box.items()}

    def bred(self, parents: Sequence[Trick], rng: Random) -> Trick:
        """Each value comes from one of two parents, and then up to a third of them are nudged."""
        pair = rng.choices(parents, k=2)
        child = {name: rng.choice(pair)[name] for name in self.box}
        for name in rng.sample(list(self.box), rng.randint(1, max(1, len(self.box) // 3))):
            child[name] = self.box[name].nudged(child[name], rng)
        return child


def family_of(game: str) -> Family:
    family: Family = import_module(f"scripts.tricks.{game}").FAMILY
    return family
