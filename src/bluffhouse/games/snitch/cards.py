"""The cards: a deck of five kinds of specialist, and the snitches that never enter it."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, get_args

Specialist = Literal["driver", "lockpick", "muscle", "conartist", "lookout"]
Face: TypeAlias = Specialist | Literal["snitch"]
Hand: TypeAlias = tuple[Face, ...]
Crew: TypeAlias = tuple[Specialist, ...]

SPECIALISTS: Crew = get_args(Specialist)
FACES: Hand = (*SPECIALISTS, "snitch")
COPIES = 13
DECK = SPECIALISTS * COPIES
SPECIALISTS_EACH = 7
SNITCHES_EACH = 3


def missing(contract: Crew, offered: Iterable[Face | None]) -> Crew:
    """The cards of a contract that those offered leave unfilled."""
    unfilled = list(contract)
    for face in offered:
        if face in unfilled:
            unfilled.remove(face)
    return tuple(unfilled)
