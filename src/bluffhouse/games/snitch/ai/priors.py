"""A player's tells from earlier matches, as the record with which they start this one."""

from collections.abc import Sequence

import numpy as np

from bluffhouse.games.snitch.ai.odds import Array
from bluffhouse.games.snitch.model import Fact
from bluffhouse.kit import Seat
from bluffhouse.kit.tells import recalled

HEISTS = 2  # the most that the past counts for: the network has met no record longer than a match's


def _record(seen: Sequence[Fact], seat: Seat) -> list[float]:
    full, small = (recalled(seen, seat, f"snitches on a {size} heist") for size in ("full", "small"))
    pace, lately = (full + small).rate(0, 1), full.at_most(HEISTS)
    kept = recalled(seen, seat, "plays the promised specialist").at_most(HEISTS)
    return [lately.times - pace * lately.chances, 0, 0, kept.chances - kept.times, 0]


def earlier_habits(seen: Sequence[Fact], seats: int) -> Array:
    """[seat, habit], in the order of `spots.habits_shown`. A stranger's are all 0."""
    return np.array([_record(seen, seat) for seat in range(seats)])
