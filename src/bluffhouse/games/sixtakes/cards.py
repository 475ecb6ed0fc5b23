"""The numbered cards, their bullheads, and the rows that they fall into."""

from collections.abc import Iterable
from typing import TypeAlias

Hand: TypeAlias = tuple[int, ...]
Row: TypeAlias = tuple[int, ...]
Rows: TypeAlias = tuple[Row, ...]

HIGHEST = 104
HAND_SIZE = 10
ROWS = 4
FULL_ROW = 5


def bullheads(card: int) -> int:
    if card == 55:
        return 7
    return next(heads for divisor, heads in ((11, 5), (10, 3), (5, 2), (1, 1)) if card % divisor == 0)


BULLHEADS = (0, *map(bullheads, range(1, HIGHEST + 1)))  # by card


def penalty(cards: Iterable[int]) -> int:
    return sum(BULLHEADS[card] for card in cards)


def row_for(card: int, rows: Rows) -> int | None:
    """The row with the highest end below the card, or None if the card is too low for them all."""
    below = [(row[-1], index) for index, row in enumerate(rows) if row[-1] < card]
    return max(below)[1] if below else None


def cheapest(rows: Rows) -> int:
    return min(range(ROWS), key=lambda index: penalty(rows[index]))
