"""Proximal policy optimisation: play by the network, then lean it towards the moves that turned out well."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from bluffhouse.games.coup.ai.network import RIVAL, SHAPES, Network, each_rival, pooling
from bluffhouse.games.coup.ai.sight import AIMED, AIMS, PASS, Asked
from bluffhouse.games.coup.ai.tables import Array

TRACE = 0.85  # how much of a move's result comes from later than the seat's next decision
HASTE = 0.999  # what a win is worth for each decision that it is put off
CLIP, BATCH, JUDGEMENT = 0.2, 768, 0.5  # the last weighs learning the chance of winning
# Most decisions are obvious passes. Only this share of them is studied, and each counts for the rest.
OBVIOUS, STUDIED = 0.9, 0.2


class Lessons(NamedTuple):
    own: Array
    theirs: Array
    allowed: Array
    slot: Array
    odds: Array  # with which that slot was played
    weight: Array
    expected: Array
    result: Array


class Learner:
    """Plays by a network, and remembers its decisions."""

    def __init__(self, network: Network, rng: np.random.Generator) -> None:
        self.network, self.rng = network, rng
        self.decisions: list[tuple[Array, Array, Array, Array, tuple[Array, ...]]] = []

    def __call__(self, asked: Asked) -> Array:
        (own, theirs), allowed = asked.features(), asked.sensible()
        thought = self.network.think(own, theirs, allowed)
        piles = thought.odds.cumsum(1)
        slot: Array = (piles > self.rng.random((len(own), 1)) * piles[:, -1:]).argmax(1)
        odds = thought.odds[np.arange(len(own)), slot]
        share = np.where((slot == PASS) & (odds > OBVIOUS), STUDIED, 1).astype(np.float32)
        kept = self.rng.random(len(own)) < share
        lesson = tuple(part[kept] for part in (own, theirs, allowed, slot, odds, 1 / share, thought.chance))
        self.decisions.append((asked.table, asked.seat, thought.chance, kept, lesson))
        return slot

    def batches(self, won: Array) -> list[Lessons]:
        """Shuffled. All the decisions in one have the same number of rivals."""
        ahead, by_size = won.astype(np.float32), defaultdict(list)
        for table, seat, expected, kept, lesson in reversed(self.decisions):
            result = HASTE * ahead[table, seat]
            # A pass that is not studied is no step, so that a large table's results fade no faster.
            ahead[table[kept], seat[kept]] = (TRACE * result + (1 - TRACE) * expected)[kept]
            by_size[lesson[1].shape[1]].append((*lesson, result[kept]))
        batches = []
        for lessons in by_size.values():
            columns = [np.concatenate(column) for column in zip(*lessons, strict=True)]
            order = self.rng.permutation(len(columns[0]))
            for part in np.array_split(order, len(order) // BATCH + 1):
                batches += [Lessons(*(column[part] for column in columns))] if len(part) else []
        return [batches[index] for index in self.rng.permutation(len(batches))]


def gradient(network: Network, lessons: Lessons, variety: float) -> Array:
    """Of the loss, by back-propagation. `variety` is the chance of winning that a nat of entropy is worth."""
    own, theirs, allowed, slot, old_odds, weight, expected, result = lessons
    _, _, to_lower, to_upper, to_moves, upper_to_aim, rival_to_aim, to_aims = network.layers
    rivals, table, lower, upper, aims, odds, chance = network.think(own, theirs, allowed)
    each, gain = np.arange(len(own)), result - expected
    ratio = odds[each, slot] / old_odds
    pull = gain * np.minimum(ratio, 3) * np.where(gain > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
    logs = np.log(odds + np.float32(1e-12))
    at_scores = odds * (pull[:, None] + variety * (logs - (odds * logs).sum(1, keepdims=True)))
    at_scores[each, slot] -= pull
    at_scores *= weight[:, None] / BATCH
    at_chance = JUDGEMENT * (chance - result) / BATCH

    at_plain = np.concatenate([at_scores[:, :AIMED], at_chance[:, None]], 1)
    at_aimed = at_scores[:, AIMED:].reshape(len(own), -1, AIMS)
    at_aims = each_rival(at_aimed, to_aims.T) * (aims > 0)
    at_all_aims = at_aims.sum(1)
    at_upper = (at_plain @ to_moves.T + at_all_aims @ upper_to_aim.T) * (upper > 0)
    at_lower = at_upper @ to_upper.T * (lower > 0)
    at_pooled = (at_lower @ to_lower[-2 * RIVAL :].T).reshape(-1, 2, RIVAL)
    at_rivals = pooling(theirs).transpose(0, 2, 1) @ at_pooled + each_rival(at_aims, rival_to_aim.T)
    at_rivals *= rivals > 0
    pairs = (
        (own, at_rivals.sum(1)),
        (theirs, at_rivals),
        (table, at_lower),
        (lower, at_upper),
        (upper, at_plain),
        (upper, at_all_aims),
        (rivals, at_aims),
        (aims, at_aimed),
    )
    return np.concatenate(
        [(into.reshape(-1, into.shape[-1]).T @ out.reshape(-1, out.shape[-1])).ravel() for into, out in pairs]
    )


def untrained(rng: np.random.Generator) -> Network:
    layers = [rng.normal(0, (2 / rows) ** 0.5, rows * columns) for rows, columns in SHAPES]
    for last in (4, 7):
        layers[last] *= 0.05
    return Network(np.concatenate(layers, dtype=np.float32))


class Adam:
    def __init__(self, weights: Array) -> None:
        self.weights, self.steps = weights, 0
        self.momentum, self.spread = np.zeros_like(weights), np.zeros_like(weights)

    def step(self, slope: Array, rate: float) -> None:
        self.steps += 1
        self.momentum += 0.1 * (slope + 1e-12 - self.momentum)  # kept clear of subnormals, which are slow
        self.spread += 0.002 * (slope * slope + 1e-14 - self.spread)
        self.weights -= rate * (1 - 0.998**self.steps) ** 0.5 * self.momentum / (np.sqrt(self.spread) + 1e-6)
