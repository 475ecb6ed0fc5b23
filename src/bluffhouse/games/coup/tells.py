"""The habits that rivals remember. A lie counts only once a challenge has exposed it."""

from collections.abc import Iterator, Sequence

from bluffhouse.games.coup.model import Challenged, Claim, Fact, Passed, Settled
from bluffhouse.kit.tells import Sighting


def sightings(facts: Sequence[Fact]) -> Iterator[Sighting]:
    for fact in facts:
        match fact:
            case Passed(seat, Claim()):
                yield seat, "challenges", False
            case Challenged(seat):
                yield seat, "challenges", True
            case Settled(_, claim, proof):
                yield claim.seat, "is caught out", not proof
