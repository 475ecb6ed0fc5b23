"""The fall of the cards again, for many deals at once. The last axis of every array is the deal.

Small numbers, multiplied by flags, are several times quicker here than picking rows out by index.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.sixtakes.cards import BULLHEADS, FULL_ROW, ROWS, Rows, penalty

Ints: TypeAlias = NDArray[np.int16]
Floats: TypeAlias = NDArray[np.float32]

HEADS = np.array(BULLHEADS, np.int16)
FALLEN = np.int16(1000)  # above any card
_ROW_NUMBERS = np.arange(ROWS, dtype=np.int16)[:, None]


def unsigned(numbers: Ints) -> NDArray[np.uint16]:
    """The same, but that a number below zero becomes a great one."""
    return numbers.view(np.uint16)


@dataclass
class Tables:
    """The rows of each deal."""

    ends: Ints
    lengths: Ints
    heads: Ints

    @classmethod
    def of(cls, layouts: Sequence[Rows], copies: int = 1) -> Self:
        facts = [[(row[-1], len(row), penalty(row)) for row in rows] for rows in layouts]
        return cls(*np.array(facts, np.int16).T.repeat(copies, axis=2))

    def fall(self, picks: Ints, chosen: Ints | None = None) -> Ints:
        """Place every seat's pick, and return the bullheads that each takes.

        A card that is too low takes the `chosen` row, or else the cheapest.
        """
        # With a row's number in its lowest digits, one minimum finds the row itself.
        if chosen is None:
            chosen = (self.heads * ROWS + _ROW_NUMBERS).min(0) & ROWS - 1
        waiting, taken = picks.copy(), np.zeros_like(picks)
        for place in range(len(picks)):
            card = waiting.min(0)
            whose = waiting == card
            waiting += whose * FALLEN
            gaps = card - self.ends
            row = (gaps > 0) & (unsigned(gaps) == unsigned(gaps).min(0))
            clears = row & (self.lengths == FULL_ROW)
            if place == 0:  # a later card always has that one below it
                forced = (chosen == _ROW_NUMBERS) & (gaps < 0).all(0)
                row, clears = row | forced, clears | forced
            lost = self.heads * clears
            taken += whose * lost.max(0)
            self.ends += gaps * row
            self.lengths += row - self.lengths * clears
            self.heads += HEADS.take(card) * row - lost
        return taken
