"""A fast model of the rules, which plays many copies of a round at once.

Every step works on all the copies, in single bytes, and multiplies by a flag where it applies only to
some. That is several times quicker than picking those copies out.
"""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.loveletter.cards import Role
from bluffhouse.kit import Seat

Bytes: TypeAlias = NDArray[np.int8]
Flags: TypeAlias = NDArray[np.bool_]

NOBODY, NO_CARD = -1, 0
# Plain numbers, since numpy would widen an array to compare it with a `Role`.
GUARD, SPY, BARON, HANDMAID, PRINCE, KING, _, PRINCESS = map(int, Role)


def column(length: int) -> Bytes:
    return np.arange(length, dtype=np.int8)[:, None]


def total(rows: NDArray[Any]) -> Bytes:
    sums: Bytes = rows.view(np.int8).sum(0, dtype=np.int8)
    return sums


@dataclass
class Rounds:
    """The last axis of each array is the copy."""

    hands: Bytes  # by seat: the card kept between turns, or none when out
    discarded: Bytes  # by seat: the sum
    protected: Flags  # by seat
    watches: Flags  # by seat and seat: whether the first has seen the second's card
    hidden: Bytes  # by value: the copies that are not face up
    deck: Bytes  # the pile and, under it, the card set aside
    drawn: Bytes

    def left(self) -> Bytes:
        """The size of the pile."""
        return len(self.deck) - 1 - self.drawn

    def running(self) -> Flags:
        running: Flags = (self.left() > 0) & (total(self.hands > 0) > 1)
        return running

    def draw(self, where: Flags) -> Bytes:
        cards = total(self.deck * (column(len(self.deck)) == self.drawn)) * where
        self.drawn += where
        return cards

    def play(self, seat: Seat, card: Bytes, kept: Bytes, target: Bytes, guess: Bytes) -> None:
        """A copy in which no card is played stays as it is, and has to keep the card that it holds."""
        hands, watches, seats = self.hands, self.watches, column(len(self.hands))
        watches[:, seat] &= hands[seat] != card
        hands[seat] = kept
        self.discarded[seat] += card
        self._show(card)
        self.protected[seat] = card == HANDMAID

        aimed = seats == target
        theirs, effect = total(hands * aimed), card * (target != NOBODY)
        guard, spy, baron, prince, king = (effect == role for role in (GUARD, SPY, BARON, PRINCE, KING))
        drops = aimed & (prince | guard & (guess == theirs) | baron & (kept > theirs))
        drops[seat] |= (card == PRINCESS) | baron & (kept < theirs)
        dropped = hands * drops
        self.discarded += dropped
        self._show(total(dropped))
        hands -= dropped
        watches &= ~drops

        hands += aimed * self.draw(prince & (theirs != PRINCESS))

        gain = (theirs - kept) * king
        hands[seat] += gain
        hands -= aimed * gain
        # Whoever had seen one of the two cards follows it to its new hand.
        follows = (watches[:, seat] ^ (watches & aimed).any(1)) & king
        watches[:, seat] ^= follows
        watches ^= follows[:, None] & aimed
        watches[seat] |= aimed & (spy | baron | king)
        watches[:, seat] |= aimed & (baron | king)

    def _show(self, cards: Bytes) -> None:
        self.hidden[GUARD:] -= column(PRINCESS + 1)[GUARD:] == cards

    def winners(self) -> Flags:
        rank = self.hands.astype(np.int16) * 100 + self.discarded
        winners: Flags = rank == rank.max(0)
        return winners
