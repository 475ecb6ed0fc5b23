"""What a player's tells from earlier matches say about how they snitch and how far their word holds."""

from collections.abc import Sequence

import numpy as np

from bluffhouse.games.snitch.ai.odds import Array
from bluffhouse.games.snitch.model import Fact
from bluffhouse.kit import Seat
from bluffhouse.kit.tells import Tell, recalled

WEIGHT = 8  # the most chances that a tell counts for, since its heists were not all usual
# How likely each kind of heist usually looks to fail, if one seat snitches.
USUAL_DOOMS = {"snitches on a full heist": 1.0, "snitches on a small heist": 0.65}


def earlier_evidence(seen: Sequence[Fact], seats: int, rates: Sequence[Array]) -> Array:
    """[seat, temper]: the log chance of each seat's tells, given each temper's rates at `USUAL_DOOMS`."""
    by_habit = [
        [recalled(seen, seat, habit).at_most(WEIGHT).likelihood(rate) for seat in range(seats)]
        for habit, rate in zip(USUAL_DOOMS, rates, strict=True)
    ]
    return np.asarray(np.log(by_habit).sum(0))


def earlier_promises(seen: Sequence[Fact], seat: Seat) -> Tell:
    return recalled(seen, seat, "plays the promised specialist").at_most(WEIGHT)
