"""How the seats of an imagined deal pick their cards.

Each weighs the odds of coming sixth against the wish to be rid of very high and very low cards,
which are awkward to be left with. The weights were tuned by self-play.
"""

from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.sixtakes.ai.simulation import Floats, Ints, Tables, unsigned
from bluffhouse.games.sixtakes.cards import FULL_ROW, HIGHEST

CROWDING = 1.4  # cards that fit a row are picked more often than chance would have it
HEADS_A_CARD = 1.6
LIKELY_STILL_FULL = 0.4  # the least chance of taking a full row, however far above it the card is
DISLIKE_OF_LOW = 0.8
SPAN = HIGHEST + 1
UNIT = 64  # to a bullhead
LENGTH_BITS, ROW_BITS = 3, 8  # to hold a row's length, and that with its bullheads


@cache
def _prices(seats: int, highest: int) -> Ints:
    """A card's risk, by its gap above its row, and that row's bullheads and length (0: too low)."""
    rivals = seats - 1
    gap = np.minimum(np.maximum(np.arange(SPAN) - 1, 0) / highest, 1)
    in_gap = np.minimum(CROWDING * gap, 0.9)
    chance, flat = np.zeros((2, 1 << LENGTH_BITS, SPAN))
    for length in range(1, FULL_ROW + 1):
        room = FULL_ROW - length
        chance[length] = comb(rivals, room) * in_gap**room * (1 - in_gap) ** max(0, rivals - room)
        flat[length] = chance[length] * room * HEADS_A_CARD + length / 10
    chance[FULL_ROW] += LIKELY_STILL_FULL * (1 - chance[FULL_ROW])
    chance[0], flat[0] = DISLIKE_OF_LOW * (1 - gap) ** rivals, 1.2
    heads = np.arange(1 << ROW_BITS - LENGTH_BITS)[:, None]
    prices: Ints = np.round(UNIT * (chance.T[:, None] * heads + flat.T[:, None])).astype(np.int16).ravel()
    return prices


def risk(tables: Tables, cards: Ints, seats: int, highest: int) -> Ints:
    """Roughly what each card would cost this turn, in units."""
    # The three facts are packed into one number, led by the gap, so that a minimum finds them all.
    rows = tables.heads * (1 << LENGTH_BITS) + tables.lengths - tables.ends * (1 << ROW_BITS)
    packed = cards * (1 << ROW_BITS)
    nearest = unsigned(packed + tables.heads.min(0) * (1 << LENGTH_BITS))
    for row in rows:
        np.minimum(nearest, unsigned(packed + row), out=nearest)
    return _prices(seats, highest).take(nearest)


def awkwardness(cards: Ints, highest: int) -> Floats:
    """From 0 in the middle of the deck to 1 at either end."""
    return np.square(cards.astype(np.float32) * np.float32(2 / highest) - np.float32(1))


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
