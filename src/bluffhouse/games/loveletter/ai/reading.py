"""What a round's plays give away about the cards that were kept."""

from collections.abc import Sequence
from functools import reduce
from itertools import takewhile
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.loveletter.ai.counting import Odds
from bluffhouse.games.loveletter.ai.habits import LIKELIHOOD, NO_TARGET, UNKNOWN, WIDTH
from bluffhouse.games.loveletter.cards import AIMED, COPIES, DECK, Role
from bluffhouse.games.loveletter.model import Fact, Glimpse, Played, Received, RoundBegan, View
from bluffhouse.kit import Seat

Chances: TypeAlias = NDArray[np.float64]

VALUES = np.arange(WIDTH)
EXACTLY = np.eye(WIDTH)
IN_PAIRS = np.array([0, *(copies > 1 for copies in COPIES.values())])
GUESSING_OWN_CARD = 0.35  # how likely that is, next to guessing any other


class Reading:
    """One seat's beliefs, on its own turn. `trust` scales how much is read into each choice."""

    def __init__(self, view: View, seen: Sequence[Fact], trust: float = 1) -> None:
        assert view.seat is not None
        self.view, self.me, self._trust = view, view.seat, trust
        seats = len(view.held)
        self.rivals = [seat for seat in range(seats) if view.held[seat] and seat != self.me]
        # How well each card explains a seat's play, before its copies are counted.
        self._fit = np.ones((seats, WIDTH))
        self.watches = np.zeros((seats, seats), bool)  # whether one seat has seen the other's card
        self._hand: list[Role] = []
        self._playing = seats
        self._pile = len(DECK) - 1 - seats - len(view.exposed)
        this_round = list(takewhile(lambda fact: not isinstance(fact, RoundBegan), reversed(seen)))
        if len(this_round) < len(seen):  # or else its beginning has been forgotten
            for fact in reversed(this_round):
                self._note(fact)
        for seat, card in view.known.items():
            self._fit[seat] = EXACTLY[card]
            self.watches[self.me, seat] = True
        unseen = view.unseen
        self.unseen = np.array([0, *(unseen[role] for role in Role)])
        self.joint = self._joint()

    def _note(self, fact: Fact) -> None:
        match fact:
            case Received(card):
                self._hand.append(card)
            case Glimpse(holder=holder, card=card):
                self._fit[holder] = EXACTLY[card]
            case Played():
                self._pile -= 1
                self._note_choice(fact)
                self._note_effect(fact)

    def _note_choice(self, played: Played) -> None:
        seat, card, target = played.seat, played.play.card, played.play.target
        if seat == self.me:
            self._fit[seat] = EXACTLY[self._hand[0]]
            self._hand.remove(card)
        fit = self._fit[seat]
        theirs = UNKNOWN
        if card in AIMED and target in {None, seat}:
            theirs = NO_TARGET
        likelihood = LIKELIHOOD[int(self._pile < self._playing), theirs, card]
        if target is not None and self.watches[seat, target]:
            likelihood = np.sqrt(likelihood)  # they knew more than the habits allow for
        if fit[card]:
            self.watches[:, seat] = False
        # Either they played the card they had and kept a fresh one, or the other way about.
        self._fit[seat] = (fit[card] + fit) * likelihood**self._trust

    def _note_effect(self, played: Played) -> None:
        seat, target, fit, watches = played.seat, played.play.target, self._fit, self.watches
        self._playing -= played.loser is not None
        if target is None:
            return
        pair = [seat, target]
        match played.play.card:
            case Role.GUARD if played.play.guess:
                fit[target, played.play.guess] = 0
                fit[seat, played.play.guess] *= 1 if watches[seat, target] else GUESSING_OWN_CARD**self._trust
            case Role.SPY:
                watches[seat, target] = True
            case Role.BARON:
                fit[pair] *= played.shown < VALUES if played.shown else IN_PAIRS
                watches[pair, pair[::-1]] = True
            case Role.PRINCE:
                fit[target], watches[:, target] = 1, False
                self._pile -= played.loser is None
                if self.me == target:
                    self._hand.clear()
            case Role.KING:
                fit[pair], watches[:, pair] = fit[pair[::-1]], watches[:, pair[::-1]]
                watches[pair, pair[::-1]] = True
                if self.me in pair:
                    self._hand.clear()

    def _joint(self) -> Chances:
        """The chance of each combination of cards, with an axis for each rival."""
        cards = np.indices((WIDTH,) * len(self.rivals))
        factors = (
            self._fit[seat, cards[n]] * np.maximum(0, self.unseen[cards[n]] - (cards[:n] == cards[n]).sum(0))
            for n, seat in enumerate(self.rivals)
        )
        weights: Chances = reduce(np.multiply, factors)
        weights /= weights.sum()
        return weights

    def _chances(self, seat: Seat) -> dict[Role, float]:
        by_card = np.moveaxis(self.joint, self.rivals.index(seat), 0).reshape(WIDTH, -1).sum(1)
        return {role: float(by_card[role]) for role in Role}

    def odds(self) -> Odds:
        return {seat: self._chances(seat) for seat in self.rivals}
