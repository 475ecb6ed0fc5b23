"""The deck: ten cards in each of five colours, and ten rainbows that match them all."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, get_args

Colour = Literal["red", "yellow", "green", "blue", "purple"]
Face: TypeAlias = Colour | Literal["rainbow"]
Hand: TypeAlias = tuple[Face, ...]

COLOURS: tuple[Colour, ...] = get_args(Colour)
FACES: tuple[Face, ...] = (*COLOURS, "rainbow")
COPIES = 10
DECK = FACES * COPIES


def matching(cards: Iterable[Face], colour: Colour) -> int:
    return sum(card in (colour, "rainbow") for card in cards)


def in_order(cards: Iterable[Face]) -> Hand:
    return tuple(sorted(cards, key=FACES.index))
