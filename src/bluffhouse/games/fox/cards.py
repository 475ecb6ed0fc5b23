"""The deck, what may follow a lead, who wins a trick, and what tricks are worth."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias, get_args

Suit = Literal["bells", "keys", "moons"]
SUITS: tuple[Suit, ...] = get_args(Suit)

SWAN, FOX, WOODCUTTER, TREASURE, WITCH, MONARCH = 1, 3, 5, 7, 9, 11
TRICKS = 13
POINTS = (6, 6, 6, 6, 1, 2, 3, 6, 6, 6, 0, 0, 0, 0)  # by tricks won


class Card(NamedTuple):
    suit: Suit
    rank: int

    @property
    def key(self) -> str:
        return f"{self.suit[0]}{self.rank}"


Hand: TypeAlias = tuple[Card, ...]  # in order

DECK = tuple(Card(suit, rank) for suit in SUITS for rank in range(1, MONARCH + 1))
BY_KEY = {card.key: card for card in DECK}


def in_order(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards))


def playable(hand: Hand, led: Card | None) -> Hand:
    following = tuple(card for card in hand if led and card.suit == led.suit)
    if following and led and led.rank == MONARCH:
        return tuple(card for card in following if card.rank == SWAN or card == following[-1])
    return following or hand


def lone_witch(led: Card, answer: Card) -> Card | None:
    if (led.rank == WITCH) == (answer.rank == WITCH):
        return None
    return led if led.rank == WITCH else answer


def lead_wins(led: Card, answer: Card, trump: Suit) -> bool:
    witch = lone_witch(led, answer)

    def strength(card: Card) -> tuple[bool, bool, int]:
        is_trump = card.suit == trump or card == witch
        return is_trump, is_trump or card.suit == led.suit, card.rank

    return strength(led) > strength(answer)
