"""What a player's tells from earlier matches say about how readily they lie and challenge."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.coup.model import Fact
from bluffhouse.kit import Seat
from bluffhouse.kit.tells import recalled

HOLDING = 0.35  # how often a player holds the character that they want
CLAIMS_WEIGHT, ANSWERS_WEIGHT = (
    8,
    20,
)  # the most that the past counts for, since they may play otherwise today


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
