"""Breeding tricks. Those of one generation meet the same deals, and the worse half drops out early."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from random import Random

from scripts.tricks.family import Family, Trick, share
from scripts.tricks.table import Table

STRANGERS = 0.15  # the share of newcomers that are drawn from anywhere in the box


@dataclass
class Progress:
    """All that a stopped run needs in order to go on."""

    survivors: list[Trick] = field(default_factory=list)  # the best first
    generations: int = 0
    searched: int = 0  # matches
    laps: list[float] = field(default_factory=list)  # the share won in each lap of the confirmation


@dataclass(frozen=True)
class Search:
    family: Family
    table: Table
    seed: int
    population: int
    deals: int  # in a generation's first heat; each later heat has twice as many

    def begin(self, known: Sequence[Trick] = ()) -> Progress:
        tricks = [self.family.whole(trick) for trick in ({}, *self.family.starts.values(), *known)]
        return Progress([trick for n, trick in enumerate(tricks) if trick not in tricks[:n]])

    def breed(self, progress: Progress) -> float:
        """One generation, of which a quarter survives. Returns the mean merit of its best."""
        rng, parents = Random(f"{self.seed}:{progress.generations}"), progress.survivors
        progress.survivors = parents + [
            self.family.drawn(rng) if rng.random() < STRANGERS else self.family.bred(parents, rng)
            for _ in range(self.population - len(parents))
        ]
        progress.generations += 1
        return self._race(progress, str(progress.generations), self.deals, max(2, self.population // 4))

    def final(self, progress: Progress) -> float:
        """A longer race, which leaves one survivor."""
        return self._race(progress, "final", 4 * self.deals, 1)

    def _race(self, progress: Progress, name: str, deals: int, places: int) -> float:
        runners, played = [(0.0, trick) for trick in progress.survivors], 0
        for heat in count():
            if len(runners) <= places:
                break
            fresh = range(played, played + (deals << heat))
            runners = [(merit + self._merit(trick, name, fresh), trick) for merit, trick in runners]
            progress.searched += len(runners) * len(fresh) * self.table.seats
            runners.sort(key=lambda runner: -runner[0])
            runners, played = runners[: max(places, len(runners) // 2)], fresh.stop
        progress.survivors = [trick for _, trick in runners]
        return runners[0][0] / max(1, played * self.table.seats)

    def _merit(self, trick: Trick, race: str, deals: range) -> float:
        laps = (self.table.lap(self.family, trick, f"search {self.seed} {race}", deal) for deal in deals)
        return sum(self.family.merit(record, seat) for lap in laps for record, seat in lap)


def confirm(family: Family, table: Table, trick: Trick, seed: int, deal: int) -> float:
    """The share won in one lap, of a deal that no search meets."""
    lap = table.lap(family, trick, f"confirm {seed}", deal)
    return sum(share(record, seat) for record, seat in lap) / table.seats
