"""How the seats of an imagined deal pick their cards.

Each weighs the odds of coming sixth against the wish to be rid of very high and very low cards,
which are awkward to be left with. The weights were tuned by self-play.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.sixtakes.ai.simulation import HEADS, Floats, Ints, Tables, unsigned
from bluffhouse.games.sixtakes.cards import FULL_ROW, HIGHEST
from bluffhouse.games.sixtakes.model import View

CROWDING = 1.4  # cards that fit a row are picked more often than chance would have it
HEADS_A_CARD = 1.6
LIKELY_STILL_FULL = 0.4  # the least chance of taking a full row, however far above it the card is
DISLIKE_OF_LOW = 0.8
SPAN = HIGHEST + 1
UNIT = 64  # to a bullhead
LENGTH_BITS, ROW_BITS = 3, 8  # to hold a row's length, and that with its bullheads


class Bias(NamedTuple):
    """What one kind of table adds to the usual reckoning."""

    # In bullheads, by the length of the row that a card would join, where 0 is too low for any:
    flat: Sequence[float] = (0,) * (FULL_ROW + 1)
    for_a_head: Sequence[float] = (0,) * (FULL_ROW + 1)  # in that row
    for_the_gap: Sequence[float] = (0,) * (FULL_ROW + 1)  # if it were the whole deck
    # To the awkwardness of the lowest card, of the highest, and of any for each bullhead past its first.
    awkward: Sequence[float] = (0, 0, 0)


NO_BIAS = Bias()
# With one rival it pays to keep high cards and shed low ones. From `scripts/sixtakes_instinct.py`.
DUEL = Bias(
    flat=(-0.94, -0.83, -0.48, 0.99, 0.59, 0.12),
    for_a_head=(0.01, 0.03, 0.05, 0.08, 0.16, 0),
    for_the_gap=(4.75, 4.65, 0.36, -4.95, 0.2, 0.7),
    awkward=(0.97, -0.87, -0.01),
)


@dataclass(frozen=True)
class Instinct:
    seats: int
    highest: int
    bias: Bias = NO_BIAS

    @cached_property
    def _prices(self) -> Ints:
        """A card's risk, by its gap above its row, and that row's bullheads and length (0: too low)."""
        rivals, bias = self.seats - 1, self.bias
        gap = np.minimum(np.maximum(np.arange(SPAN) - 1, 0) / self.highest, 1)
        in_gap = np.minimum(CROWDING * gap, 0.9)
        chance, flat = np.zeros((2, 1 << LENGTH_BITS, SPAN))
        for length in range(1, FULL_ROW + 1):
            room = FULL_ROW - length
            chance[length] = comb(rivals, room) * in_gap**room * (1 - in_gap) ** max(0, rivals - room)
            flat[length] = chance[length] * room * HEADS_A_CARD + length / 10
        chance[FULL_ROW] += LIKELY_STILL_FULL * (1 - chance[FULL_ROW])
        chance[0], flat[0] = DISLIKE_OF_LOW * (1 - gap) ** rivals, 1.2
        for length in range(FULL_ROW + 1):
            chance[length] += bias.for_a_head[length]
            flat[length] += bias.flat[length] + bias.for_the_gap[length] * gap
        heads = np.arange(1 << ROW_BITS - LENGTH_BITS)[:, None]
        prices: Ints = np.round(UNIT * (chance.T[:, None] * heads + flat.T[:, None])).astype(np.int16).ravel()
        return prices

    def risk(self, tables: Tables, cards: Ints) -> Ints:
        """Roughly what each card would cost this turn, in units."""
        # The three facts are packed into one number, led by the gap, so that a minimum finds them all.
        rows = tables.heads * (1 << LENGTH_BITS) + tables.lengths - tables.ends * (1 << ROW_BITS)
        packed = cards * (1 << ROW_BITS)
        nearest = unsigned(packed + tables.heads.min(0) * (1 << LENGTH_BITS))
        for row in rows:
            np.minimum(nearest, unsigned(packed + row), out=nearest)
        return self._prices.take(nearest)

    @cached_property
    def _by_card(self) -> Floats:
        low, high, costly = np.array(self.bias.awkward, np.float32)
        height = np.arange(SPAN, dtype=np.float32) * np.float32(2 / self.highest) - np.float32(1)
        by_card: Floats = np.square(height) * (1 + np.where(height < 0, low, high)) + costly * (HEADS - 1)
        return by_card

    def awkwardness(self, cards: Ints) -> Floats:
        """Without a bias, from 0 in the middle of the deck to 1 at either end."""
        return self._by_card.take(cards)


@cache
def usual(seats: int, highest: int) -> Instinct:
    return Instinct(seats, highest, DUEL if (seats, highest) == (2, HIGHEST) else NO_BIAS)


def at(view: View) -> Instinct:
    return usual(view.seats, view.options.deck(view.seats)[-1])


def in_units(bullheads: Floats) -> Ints:
    return (UNIT * bullheads).astype(np.int16)


def least(hands: Ints, worry: Ints) -> Ints:
    """The card of each hand that worries its seat least. Hands are by card, seat and deal."""
    picks: Ints = (hands * (worry == worry.min(0))).max(0)
    return picks


def remove(by_card: Ints, picked: NDArray[np.bool_]) -> Ints:
    """The last of each hand takes the place of the one that was picked."""
    rest: Ints = by_card[:-1] + (by_card[-1] - by_card[:-1]) * picked[:-1]
    return rest
