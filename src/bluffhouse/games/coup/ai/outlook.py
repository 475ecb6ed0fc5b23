"""Each seat's chance of winning from between two turns, by a small network, for hints and reviews.

`scripts/coup_outlook.py` fits it to games between players of all temperaments.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float32]

_COIN_STEPS = np.arange(1, 11, dtype=np.float32)
_CROWD_STEPS = np.array([2, 3, 4, 6], dtype=np.float32)


class Stand(NamedTuple):
    """One seat's position."""

    coins: int
    cards: int
    side: int  # -1 or 1, or 0 without Reformation
    holds: tuple[float, ...]  # the chance that it has each character

    def row(self) -> tuple[float, ...]:
        return (self.coins, self.cards, self.side, *self.holds)


@cache
def fitted() -> list[Array]:
    with (files(__package__) / "outlook.npy").open("rb") as file:
        return layers_of(np.load(file))


SHAPES = ((40, 48), (48,), (48, 24), (24,), (24,))


def layers_of(weights: Array) -> list[Array]:
    ends = np.cumsum([np.prod(shape) for shape in SHAPES])
    return [part.reshape(shape) for part, shape in zip(np.split(weights, ends[:-1]), SHAPES, strict=True)]


def features(rows: Array, first: NDArray[np.int_]) -> Array:
    """From [position, seat, `Stand.row`] and who moves first in each, to [position, seat, feature]."""
    coins, cards, side = rows[..., :1], rows[..., 1:2], rows[..., 2:3]
    alive = np.minimum(cards, 1)
    crowd = alive.sum(axis=1, keepdims=True)
    rivals = np.maximum(crowd - 1, 1)
    own = np.concatenate([(coins >= _COIN_STEPS) * np.float32(0.5), cards - 1, rows[..., 3:]], axis=2) * alive
    others = (own.sum(axis=1, keepdims=True) - own) / rivals
    order = (np.arange(rows.shape[1]) - first[:, None]) % rows.shape[1]
    waits = (order[:, :, None] > order[:, None, :]) @ alive
    allies = (side * (side * alive).sum(axis=1, keepdims=True) - side * side) / rivals
    sizes = np.broadcast_to(crowd > _CROWD_STEPS, (*rows.shape[:2], len(_CROWD_STEPS)))
    situation = [sizes, waits == 0, waits / rivals, allies, np.abs(allies)]
    return np.concatenate([own, others, *situation], axis=2, dtype=np.float32)


def activations(inputs: Array, layers: Sequence[Array]) -> tuple[Array, Array]:
    lower = np.maximum(inputs.reshape(-1, inputs.shape[-1]) @ layers[0] + layers[1], 0)
    return lower, np.maximum(lower @ layers[2] + layers[3], 0)


def shares(scores: Array, rows: Array) -> Array:
    """A softmax over the seats that are still in."""
    scores = np.where(rows[..., 1] > 0, scores.reshape(rows.shape[:2]), np.float32(-1e4))
    odds: Array = np.exp(scores - scores.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    return odds


def chances(rows: Array, first: NDArray[np.int_], layers: Sequence[Array]) -> Array:
    return shares(activations(features(rows, first), layers)[1] @ layers[4], rows)
