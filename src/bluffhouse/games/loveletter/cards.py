"""The sixteen cards, and which of them may be played."""

from enum import IntEnum
from typing import TypeAlias


class Role(IntEnum):
    GUARD = 1
    SPY = 2
    BARON = 3
    HANDMAID = 4
    PRINCE = 5
    KING = 6
    COMTESSE = 7
    PRINCESS = 8

    @property
    def key(self) -> str:
        return self.name.lower()


Pile: TypeAlias = tuple[Role, ...]

COPIES = dict(zip(Role, (5, 2, 2, 2, 2, 1, 1, 1), strict=True))
DECK: Pile = tuple(role for role, copies in COPIES.items() for _ in range(copies))
GUESSES: Pile = tuple(role for role in Role if role != Role.GUARD)
AIMED = (Role.GUARD, Role.SPY, Role.BARON, Role.PRINCE, Role.KING)


def playable(hand: Pile) -> Pile:
    """The different cards that may be played from a hand, lowest first."""
    if Role.COMTESSE in hand and (Role.KING in hand or Role.PRINCE in hand):
        return (Role.COMTESSE,)
    return tuple(sorted(set(hand)))
