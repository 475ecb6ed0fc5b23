"""What is worth a remark, in terms that every game shares."""

from typing import Literal

from bluffhouse.kit.seats import Seat
from bluffhouse.kit.value import value

OccasionKind = Literal[
    "caught",  # the seat's lie has come out
    "betrayal",  # the seat has got the better of those who trusted it
    "comeback",  # the seat has gone from last to first; the table sees this for itself
    "blow",  # the seat has struck the other
    "bust",  # the seat has come to grief by its own doing or luck
    "success",
    "bold",  # the seat is taking a risk, as far as everyone can see
]


@value
class Occasion:
    kind: OccasionKind
    seat: Seat
    other: Seat | None = None  # whoever caught it out or suffered by it, where that is one seat
