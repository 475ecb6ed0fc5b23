"""Colour Bet's AI seats."""

from collections.abc import Sequence
from math import comb
from random import Random

from bluffhouse.games.colourbet.cards import COPIES, DECK, matching
from bluffhouse.games.colourbet.rules import Bid, Fact, Move, View
from bluffhouse.games.colourbet.scene import spell
from bluffhouse.kit import Mind, Words, tr


def chance(view: View, bid: Bid) -> float:
    """The exact chance that a bid is true, going by one's own cards."""
    held = matching(view.hand, bid.colour)
    unseen, hits, drawn = len(DECK) - len(view.hand), 2 * COPIES - held, view.total - len(view.hand)
    ways = (
        comb(hits, k) * comb(unseen - hits, drawn - k) for k in range(max(0, bid.number - held), drawn + 1)
    )
    return sum(ways) / comb(unseen, drawn)


def _safety(view: View, move: Move) -> float:
    return chance(view, move) if isinstance(move, Bid) else 1 - chance(view, view.bids[-1].bid)


def choose(view: View, seen: Sequence[Fact], legal: Sequence[Move], mind: Mind, rng: Random) -> Move:
    return max(legal[:11], key=lambda move: (_safety(view, move), rng.random()))


def explain(view: View, seen: Sequence[Fact], move: Move) -> Words:
    percent = round(100 * _safety(view, move))
    if isinstance(move, Bid):
        return tr("Bid {bid}: it is true {percent} times in 100.", bid=spell(move), percent=percent)
    return tr("Doubt: the bid is false {percent} times in 100.", percent=percent)
