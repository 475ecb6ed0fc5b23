"""Playing a batch of matches, and noting each choice that a network makes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from bluffhouse.games.snitch.ai import network
from bluffhouse.games.snitch.ai.network import SIZES, Step
from bluffhouse.games.snitch.ai.odds import SNITCH, Array
from scripts.snitch_train import sparring
from scripts.snitch_train.tables import Tables

GARBLED = 0.04  # while hard learns, so many of its promises are swapped for any other or for silence
SPARRING, HARD, EXPLOITER, RETIRED = range(-1, 3)  # who takes a seat; all but the first are networks


class Choices(NamedTuple):
    table: Array
    seat: Array
    seen: network.Sight
    chances: Array
    chosen: Array
    estimate: Array  # of the chance of winning


@dataclass
class Practice:
    tables: Tables
    seating: Array  # [table, seat]
    tempers: Array  # [table, seat], for those who spar
    networks: Sequence[list[Array]]
    rng: np.random.Generator
    garbled: float = GARBLED
    last_word: float = (
        0  # the share of tables at which an exploiter promises after all the rest, as people can
    )
    made: defaultdict[int, list[Choices]] = field(default_factory=lambda: defaultdict(list))  # by network

    def play(self) -> Array:
        tables, (count, seats) = self.tables, self.seating.shape
        every = np.arange(count)
        waits = (self.seating >= EXPLOITER) & (self.rng.random((count, 1)) < self.last_word)
        while tables.rounds_left:
            tables.plan(SIZES[self._choose(Step.SIZE, every, tables.leader)])
            for seat in np.argsort(self.rng.random((count, seats)) + waits).T:
                faces = self._choose(Step.PROMISE, every, seat)
                garbled = (self.rng.random(count) < self.garbled) & (self.seating[every, seat] == HARD)
                noise = np.minimum(self.rng.integers(2 * SNITCH, size=count), SNITCH)
                tables.promise(seat, np.where(garbled, noise, faces))
            picks = self._choose(Step.PICK, *np.divmod(np.arange(count * seats), seats))
            tables.reveal(picks.reshape(count, seats))
        return tables.wins()

    def _choose(self, step: Step, table: Array, seat: Array) -> Array:
        options, players = np.empty(len(table), int), self.seating[table, seat]
        for player in np.unique(players):
            at = players == player
            spots = self.tables.spots(table[at], seat[at])
            if player == SPARRING:
                options[at] = sparring.choose(spots, step, self.tempers[table[at], seat[at]], self.rng)
                continue
            seen = network.sight(spots, step)
            outputs = network.layers(self.networks[player], seen.inputs)[-1]
            chances = network.chances(outputs, seen)
            luck = self.rng.uniform(1e-6, 1 - 1e-6, (len(chances), 1))
            options[at] = (chances.cumsum(1) > luck).argmax(1)
            self.made[player].append(Choices(table[at], seat[at], seen, chances, options[at], outputs[:, -1]))
        return options
