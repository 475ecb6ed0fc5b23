"""Reading the table: each rival's habits from the hands revealed, and their cards from their bids."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial, reduce

import numpy as np

from bluffhouse.games.colourbet.ai.habits import (
    GUILE,
    HABITS,
    PRIOR,
    Decision,
    climbing,
    doubting,
    likelihoods,
    naming,
)
from bluffhouse.games.colourbet.ai.odds import CHOOSE, MATCHES, Floats, at_least, hands, odds_beside
from bluffhouse.games.colourbet.ai.priors import earlier_evidence
from bluffhouse.games.colourbet.cards import COLOURS, DECK, Colour, in_order, matching
from bluffhouse.games.colourbet.model import Dealt, Doubt, Doubted, Fact, Move, Raised, View
from bluffhouse.kit import Seat

MEMORY = 0.97  # what a revealed hand still counts for one hand later, since people change their ways


class Manner:
    """What a rival's habits come to in one hand. It is all public, so one serves for every turn."""

    def __init__(self, evidence: bytes, size: int, total: int) -> None:
        self.size, self.total = size, total
        # For each habit, the chance of each of its kinds
        self.kinds = [_believed(PRIOR[habit], np.frombuffer(evidence)[habit]) for habit in HABITS]
        doubter, namer, climber = self.kinds
        self.doubting = cache(partial(doubting, doubter, size, total))
        self.naming, self.climbing = naming(namer, size, total), climbing(climber, size, total)
        self.guile = float(namer @ GUILE)
        self._fits: dict[tuple[Decision, ...], Floats] = {(): np.ones(len(hands(size).index))}

    def fit(self, made: tuple[Decision, ...]) -> Floats:
        """How well each hand explains these decisions."""
        if made not in self._fits:
            by_habit = zip(self.kinds, *map(likelihoods, made), strict=True)
            fits = [kinds @ reduce(np.multiply, parts) for kinds, *parts in by_habit]
            self._fits[made] = reduce(np.multiply, fits)
        return self._fits[made]


_manner = lru_cache(128)(Manner)


@dataclass(frozen=True)
class Rival:
    seat: Seat
    size: int
    manner: Manner
    prior: Floats  # the chance of each hand, before their bids
    fit: Floats  # how well each hand explains their bids

    def ways(self, also: Floats | None = None) -> Floats:
        """[colour, count]: the ways to hold so many matches, weighted by how well they explain the bids
        and by anything else that is known by [hand, colour]."""
        every, weights = hands(self.size), self.prior * self.fit
        explained = every.by_count(weights if also is None else weights[:, None] * also)
        return np.asarray(explained / every.by_count(self.prior) * CHOOSE[self.size, : self.size + 1])

    def shapes(self) -> Floats:
        """[colour, matches held, most matches of any colour]: how likely each is."""
        weights = self.prior * self.fit
        return hands(self.size).by_shape(weights / weights.sum())


def backers(bids: Sequence[Raised], colour: Colour, but: tuple[Seat | None, ...]) -> int:
    return min(2, len({raised.seat for raised in bids if raised.bid.colour == colour}.difference(but)))


def _decisions(
    slots: Sequence[int], bids: Sequence[Raised], doubter: Seat | None = None
) -> Iterator[tuple[Seat, Decision]]:
    moves: list[tuple[Seat, Move]] = [(raised.seat, raised.bid) for raised in bids]
    for n, (seat, move) in enumerate(moves if doubter is None else [*moves, (doubter, Doubt())]):
        last = bids[n - 1] if n else None
        backed = backers(bids[:n], last.bid.colour, but=(seat, last.seat)) if last else 0
        yield seat, Decision(slots[seat], sum(slots), last.bid if last else None, backed, move)


@lru_cache(512)
def _evidence(bids: tuple[Raised, ...], doubt: Doubted) -> Floats:
    """[seat, kind]: the log chance of what each seat did in one revealed hand."""
    evidence = np.zeros((len(doubt.hands), len(PRIOR)))
    for seat, decision in _decisions([len(hand) for hand in doubt.hands], bids, doubt.doubter):
        hand = hands(decision.size).index[in_order(doubt.hands[seat])]
        evidence[seat] += np.log(np.concatenate(likelihoods(decision, slice(hand, hand + 1)))[:, 0])
    return evidence


def _learnt(seats: int, seen: Sequence[Fact]) -> Floats:
    evidence = earlier_evidence(seats, seen)
    bids: list[Raised] | None = None  # until a hand begins, since the earliest facts may be missing
    for fact in seen:
        if isinstance(fact, Raised):
            if bids is not None:
                bids.append(fact)
            continue
        if bids and not isinstance(fact, Dealt):
            evidence = MEMORY * evidence + _evidence(tuple(bids), fact)
        bids = []
    return evidence


def _believed(prior: Floats, evidence: Floats) -> Floats:
    weights = prior * np.exp(evidence - evidence.max())
    return np.asarray(weights / weights.sum())


def read_rivals(view: View, seen: Sequence[Fact]) -> list[Rival]:
    """The other players who are still in, starting with the next to act."""
    assert view.seat is not None
    seats = len(view.slots)
    learnt, decisions = _learnt(seats, seen), list(_decisions(view.slots, view.bids))
    rivals = []
    for seat in (seat % seats for seat in range(view.seat + 1, view.seat + seats)):
        if not (size := view.slots[seat]):
            continue
        manner = _manner(learnt[seat].tobytes(), size, view.total)
        fit = manner.fit(tuple(decision for who, decision in decisions if who == seat))
        rivals.append(Rival(seat, size, manner, odds_beside(view.hand, size), fit))
    return rivals


def counts(view: View, ways: Sequence[Floats]) -> Floats:
    """[colour, the first rival's matches, the table's matches]: their joint chance, from all rivals' `ways`.

    The hands come from one deck, which ties them together only through the ways in which the undealt
    cards can hold the remaining matches.
    """
    first, *others = ways
    total = view.total
    rest = np.eye(total + 1)[[matching(view.hand, colour) for colour in COLOURS]]
    for other in others:
        rest = (other[:, None] @ _shifted(rest, other.shape[1]))[:, 0]
    joint = first[:, :, None] * _shifted(rest, first.shape[1])
    left = MATCHES - np.arange(total + 1)
    joint *= CHOOSE[len(DECK) - total, left] * (left >= 0)
    return np.asarray(joint / joint.sum((1, 2), keepdims=True))


def _shifted(by_count: Floats, shifts: int) -> Floats:
    """[colour, shift, count]. What wraps round is 0, since no count passes the number of cards."""
    return by_count[:, np.arange(by_count.shape[1]) - np.arange(shifts)[:, None]]


def truths(view: View, seen: Sequence[Fact]) -> Floats:
    """[colour, number]: the chance that a bid is true, given all that the seat has seen."""
    return at_least(counts(view, [rival.ways() for rival in read_rivals(view, seen)]).sum(1))
