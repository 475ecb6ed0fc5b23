"""What a player's tells from earlier matches say about their kind."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from bluffhouse.games.colourbet.ai.habits import HABITS, PRIOR, Decision, likelihoods
from bluffhouse.games.colourbet.ai.odds import Floats, hands, odds_beside
from bluffhouse.games.colourbet.cards import COLOURS
from bluffhouse.games.colourbet.model import Bid, Doubt, Fact
from bluffhouse.kit.tells import recalled

SIZE, TOTAL, USUAL_BIDS = 4, 14, range(3, 8)  # a usual hand stands in for all those that were played
WEIGHT = 12  # the most chances that a tell counts for, since its hands were not all usual
DOUBTING, NAMING = 0, 1


def _weak_colour(standing: Bid | None) -> Floats:
    """By kind: how often it names one of the colours that it holds least, from an uneven hand."""
    every = hands(SIZE)
    least = every.held.min(1)
    odds = odds_beside((), SIZE) * (every.most > least)
    named = np.array(
        [
            likelihoods(Decision(SIZE, TOTAL, standing, 0, Bid(USUAL_BIDS[1], colour)))[NAMING]
            for colour in COLOURS
        ]
    )
    weak = (named * (least == every.held.T)[:, None]).sum(0) / named.sum(0)
    return np.asarray(weak @ odds / odds.sum())


@cache
def _rates() -> dict[str, tuple[slice, Floats]]:
    """For each tell: the kinds that it bears on, and how often each of them shows it."""
    bids = [Bid(number, COLOURS[0]) for number in USUAL_BIDS]
    doubts = np.mean([likelihoods(Decision(SIZE, TOTAL, bid, 0, Doubt()))[DOUBTING] for bid in bids], axis=0)
    return {
        "doubts": (HABITS[DOUBTING], doubts @ odds_beside((), SIZE)),
        "opens in a weak colour": (HABITS[NAMING], _weak_colour(None)),
        "raises in a weak colour": (HABITS[NAMING], _weak_colour(bids[0])),
    }


def earlier_evidence(seats: int, seen: Sequence[Fact]) -> Floats:
    """[seat, kind]: the log chance of each seat's tells."""
    evidence = np.zeros((seats, len(PRIOR)))
    for habit, (kinds, rates) in _rates().items():
        for seat in range(seats):
            if (tell := recalled(seen, seat, habit).at_most(WEIGHT)).chances:
                evidence[seat, kinds] += np.log(tell.likelihood(rates))
    return evidence
