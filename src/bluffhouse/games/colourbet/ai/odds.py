"""Exact odds, going by one hand alone."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.colourbet.cards import COLOURS, COPIES, DECK, FACES, Hand, matching
from bluffhouse.games.colourbet.model import Bid, View

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.intp]

MATCHES = 2 * COPIES  # the cards of the deck that match any one colour
CHOOSE: Floats = np.array([[comb(n, k) for k in range(len(DECK) + 1)] for n in range(len(DECK) + 1)], float)


@cache
def chances(size: int, total: int) -> Floats:
    """[matches in a hand of this size, number]: the chance that a bid is true."""
    unseen, drawn = len(DECK) - size, total - size
    exactly, found = np.zeros((size + 1, total + 1)), np.arange(drawn + 1)
    for held in range(size + 1):
        hits = MATCHES - held
        exactly[held, held + found] = CHOOSE[hits, found] * CHOOSE[unseen - hits, drawn - found]
    ways = at_least(exactly)
    return ways / ways[:, :1]


def at_least(exactly: Floats) -> Floats:
    return exactly[..., ::-1].cumsum(-1)[..., ::-1]


def chance(view: View, bid: Bid) -> float:
    return float(chances(len(view.hand), view.total)[matching(view.hand, bid.colour), bid.number])


class Hands:
    """Every hand of one size."""

    def __init__(self, size: int) -> None:
        self.index: dict[Hand, int] = {h: n for n, h in enumerate(combinations_with_replacement(FACES, size))}
        self.faces: Ints = np.array([[hand.count(face) for face in FACES] for hand in self.index])
        self.held: Ints = self.faces[:, : len(COLOURS)] + self.faces[:, -1:]  # [hand, colour]
        self.most: Ints = self.held.max(1)
        # [hand, colour, count]: 1 where the hand has exactly so many matches
        self.holds: Floats = np.eye(size + 1)[self.held]
        self.colours_with: Floats = self.holds.sum(1).T  # [count, hand]
        # [hand, colour]: the place of each in a flattened [colour, count, most matches of any colour]
        self._shape = ((np.arange(len(COLOURS)) * (size + 1) + self.held) * (size + 1)) + self.most[:, None]

    def by_count(self, weights: Floats) -> Floats:
        """[colour, count]: the sum of the weights, which are by hand, or by [hand, colour]."""
        return np.asarray(self.by_shape(weights).sum(2))

    def by_shape(self, weights: Floats) -> Floats:
        """[colour, count, most matches of any colour]"""
        counts = self.holds.shape[2]
        spread = weights.ravel() if weights.ndim > 1 else weights.repeat(len(COLOURS))
        return np.reshape(np.bincount(self._shape.ravel(), spread).astype(float), (-1, counts, counts))


hands = cache(Hands)


@lru_cache(256)
def odds_beside(known: Hand, size: int) -> Floats:
    """The chance of each hand of this size, when the known cards are elsewhere."""
    ways: Floats = CHOOSE[[COPIES - known.count(face) for face in FACES], hands(size).faces].prod(1)
    return np.asarray(ways / ways.sum())
