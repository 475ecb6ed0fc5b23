"""The habits that rivals remember. A lie counts only once a challenge has exposed it."""

from collections.abc import Iterator, Sequence

from bluffhouse.games.coup.model import Challenged, Claim, Declared, Fact, Passed, Settled
from bluffhouse.kit import Seat
from bluffhouse.kit.tells import Sighting


def sightings(facts: Sequence[Fact]) -> Iterator[Sighting]:
    have_acted: set[Seat] = set()
    for fact in facts:
        match fact:
            case Declared(seat, act) if seat not in have_acted:
                have_acted.add(seat)
                yield seat, "opens with tax", act.action == "tax"
            case Passed(seat, Claim()):
                yield seat, "challenges", False
            case Challenged(seat):
                yield seat, "challenges", True
            case Settled(_, claim, proof):
                yield claim.seat, "is caught out", not proof
