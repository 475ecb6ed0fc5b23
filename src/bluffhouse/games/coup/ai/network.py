"""The network that hard plays by. `scripts/coup_train` fits it.

One layer reads each rival. The rest judge the table from the seat's own position, the average rival and
the rival in question, and then score each rival as a target. So the same weights serve any table size.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from bluffhouse.games.coup.ai.sight import AIMED, AIMS, OWN_FEATURES, RIVAL_FEATURES
from bluffhouse.games.coup.ai.tables import Array

RIVAL, LOWER, UPPER, AIM = 48, 128, 64, 32  # the widths of the layers
# No layer has a bias of its own, since the features that name the question serve as one.
SHAPES = (
    (OWN_FEATURES, RIVAL),
    (RIVAL_FEATURES, RIVAL),
    (OWN_FEATURES + 2 * RIVAL, LOWER),
    (LOWER, UPPER),
    (UPPER, AIMED + 1),
    (UPPER, AIM),
    (RIVAL, AIM),
    (AIM, AIMS),
)


class Thought(NamedTuple):
    """Each layer's output, which training needs too."""

    rivals: Array
    table: Array
    lower: Array
    upper: Array
    aims: Array
    odds: Array  # of playing each slot
    chance: Array  # of winning


class Network:
    def __init__(self, weights: Array) -> None:
        self.weights = weights
        ends = np.cumsum([rows * columns for rows, columns in SHAPES])[:-1]
        self.layers = [part.reshape(s) for part, s in zip(np.split(weights, ends), SHAPES, strict=True)]

    def think(self, own: Array, theirs: Array, allowed: Array) -> Thought:
        own_in, rival_in, to_lower, to_upper, to_moves, upper_to_aim, rival_to_aim, to_aims = self.layers
        count = theirs.shape[1]
        rivals = _positive(each_rival(theirs, rival_in) + (own @ own_in)[:, None])
        pooled = (pooling(theirs) @ rivals).reshape(len(own), -1)
        table = np.concatenate([own, pooled], 1)
        lower = _positive(table @ to_lower)
        upper = _positive(lower @ to_upper)
        aims = _positive(each_rival(rivals, rival_to_aim) + (upper @ upper_to_aim)[:, None])
        plain, aimed = upper @ to_moves, each_rival(aims, to_aims).reshape(-1, count * AIMS)
        scores = np.where(allowed, np.concatenate([plain[:, :AIMED], aimed], 1), np.float32(-1e4))
        odds = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -25)) * allowed
        odds /= odds.sum(1, keepdims=True)
        return Thought(rivals, table, lower, upper, aims, odds, (1 + np.tanh(plain[:, AIMED] / 2)) / 2)


def pooling(theirs: Array) -> Array:
    """By [question, 2, rival]: the weights that give the average rival, and the rival in question."""
    speaker = theirs[..., 0]
    return np.stack([np.full_like(speaker, 1 / theirs.shape[1]), speaker], 1)


def each_rival(inputs: Array, layer: Array) -> Array:
    outputs: Array = inputs.reshape(-1, inputs.shape[2]) @ layer
    return outputs.reshape(*inputs.shape[:2], -1)


def _positive(values: Array) -> Array:
    np.maximum(values, 0, out=values)
    return values


@cache
def trained() -> Network:
    with (files(__package__) / "network.npy").open("rb") as file:
        return Network(np.load(file).astype(np.float32))
