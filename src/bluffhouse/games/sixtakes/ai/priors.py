"""What a player's tells from earlier matches say about their temperament."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.sixtakes.ai.instinct import UNIT, usual
from bluffhouse.games.sixtakes.ai.simulation import Tables
from bluffhouse.games.sixtakes.cards import FULL_ROW, HAND_SIZE, HIGHEST, ROWS
from bluffhouse.games.sixtakes.model import Fact
from bluffhouse.games.sixtakes.tells import habits_of
from bluffhouse.kit.tells import recalled

Temperaments = tuple[tuple[float, float], ...]  # each one's boldness and whim

SAMPLES, SEATS = 200, 4  # made-up turns stand in for those that were played
WEIGHT = 15  # the most chances that a tell counts for, since its turns were not those
SLIP = 0.02


@cache
def _rates(temperaments: Temperaments) -> dict[str, NDArray[np.float64]]:
    """How often each temperament shows each tell."""
    rng, (boldness, whim) = Random(0), np.array(temperaments).T[:, :, None]
    rates, sense = defaultdict(list), usual(SEATS, HIGHEST)
    for _ in range(SAMPLES):
        deck = iter(rng.sample(range(1, HIGHEST + 1), HAND_SIZE + ROWS * FULL_ROW))
        rows = tuple(tuple(sorted(next(deck) for _ in range(rng.randint(1, FULL_ROW)))) for _ in range(ROWS))
        hand = [next(deck) for _ in range(rng.randint(3, HAND_SIZE))]
        cards = np.array(hand, np.int16)
        risks = sense.risk(Tables.of([rows]), cards[:, None])[:, 0] / UNIT
        worry = (risks - boldness * sense.awkwardness(cards)) / whim
        odds = np.exp(worry.min(1, keepdims=True) - worry)
        for habit, shows in habits_of(hand, rows).items():
            rates[habit].append(odds @ shows / odds.sum(1))
    return {habit: np.clip(np.mean(each, axis=0), SLIP, 1 - SLIP) for habit, each in rates.items()}


def earlier_evidence(seats: int, seen: Sequence[Fact], temperaments: Temperaments) -> NDArray[np.float64]:
    """[temperament, seat]: the log chance of each seat's tells."""
    evidence = np.zeros((len(temperaments), seats))
    for habit, rates in _rates(temperaments).items():
        for seat in range(seats):
            if (tell := recalled(seen, seat, habit).at_most(WEIGHT)).chances:
                evidence[:, seat] += np.log(tell.likelihood(rates))
    return evidence
