"""What a player's tells from earlier matches say about how readily they lie and challenge."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.coup.ai.tables import CAUGHT, CHALLENGES, MARKS, PASSES, PROVED
from bluffhouse.games.coup.model import Fact
from bluffhouse.kit import Seat
from bluffhouse.kit.tells import recalled

HOLDING = 0.35  # how often a player holds the character that they want
# The most that the past counts for, since they may play otherwise today.
CLAIMS_WEIGHT, ANSWERS_WEIGHT, STRONGEST_MARK = 8, 20, 0.9


def fit_of_liars(seen: Sequence[Fact], seat: Seat, lying: NDArray[np.float64]) -> NDArray[np.float64]:
    """How well each rate of lying explains the seat's claims. Few are dealt a Duke match after match."""
    claiming = HOLDING + (1 - HOLDING) * lying
    caught, taxing = (
        recalled(seen, seat, habit).at_most(CLAIMS_WEIGHT) for habit in ("is caught out", "opens with tax")
    )
    return np.asarray(caught.likelihood(1 - HOLDING / claiming) * taxing.likelihood(claiming))


def earlier_answers(seen: Sequence[Fact], seat: Seat) -> tuple[int, int]:
    """Its challenges, and all its answers to claims."""
    tell = recalled(seen, seat, "challenges").at_most(ANSWERS_WEIGHT)
    return round(tell.times), round(tell.chances)


def earlier_marks(seen: Sequence[Fact], seat: Seat) -> NDArray[np.float32]:
    """The record with which the network meets a seat: as if a few turns of their usual play had gone by."""
    marks = np.zeros(MARKS, np.float32)
    for habit, weight, did, did_not in (
        ("challenges", ANSWERS_WEIGHT, CHALLENGES, PASSES),
        ("is caught out", CLAIMS_WEIGHT, CAUGHT, PROVED),
    ):
        tell = recalled(seen, seat, habit).at_most(weight)
        marks[[did, did_not]] = STRONGEST_MARK * np.array([tell.times, tell.chances - tell.times]) / weight
    return marks
