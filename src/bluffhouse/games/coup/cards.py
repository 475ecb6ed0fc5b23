"""The characters, and the deck that they make."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, get_args

Role = Literal["duke", "assassin", "captain", "contessa", "ambassador", "inquisitor"]
Hand: TypeAlias = tuple[Role, ...]

ROLES: Hand = get_args(Role)
HAND_SIZE = 2


def cast(inquisitor: bool) -> Hand:
    """The five characters in play. The last is the one who exchanges."""
    return ("duke", "assassin", "captain", "contessa", "inquisitor" if inquisitor else "ambassador")


def copies(seats: int) -> int:
    return 3 if seats <= 6 else 4


def in_order(cards: Iterable[Role]) -> Hand:
    return tuple(sorted(cards, key=ROLES.index))
