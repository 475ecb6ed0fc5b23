"""What a player's public moves give away, carried from one match to the next."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from bluffhouse.kit.seats import Seat

CHANCES_REMEMBERED = 60  # for each habit; older ones fade, since people change their ways


@dataclass(frozen=True)
class Tell:
    """How often a player did something, and how often they could have."""

    times: float = 0
    chances: float = 0

    def __add__(self, other: "Tell") -> "Tell":
        return Tell(self.times + other.times, self.chances + other.chances)

    def at_most(self, chances: float) -> "Tell":
        """The same rate, as if from no more than so many chances."""
        if self.chances <= chances:
            return self
        return Tell(round(self.times * chances / self.chances, 2), chances)

    def likelihood(self, rates: Any) -> Any:
        """The chance of this record for a player of some rate, or for each of an array of rates."""
        return rates**self.times * (1 - rates) ** (self.chances - self.times)

    def rate(self, usual: float, weight: float) -> float:
        """An estimate, in which the usual rate counts for `weight` chances."""
        return (self.times + weight * usual) / (self.chances + weight)


Tells: TypeAlias = Mapping[str, Tell]  # by the habit's name, which is stored
Sighting: TypeAlias = tuple[Seat, str, bool]  # a seat's chance to show a habit, and whether it did


def tallied(sightings: Iterable[Sighting]) -> Mapping[Seat, Tells]:
    tells: defaultdict[Seat, defaultdict[str, Tell]] = defaultdict(lambda: defaultdict(Tell))
    for seat, habit, did in sightings:
        tells[seat][habit] += Tell(did, 1)
    return {seat: dict(habits) for seat, habits in tells.items()}


def merged(earlier: Tells, latest: Tells) -> Tells:
    return {
        habit: (earlier.get(habit, Tell()) + latest.get(habit, Tell())).at_most(CHANCES_REMEMBERED)
        for habit in {**earlier, **latest}
    }


class Acquainted(list[Any]):
    """The facts that a seat has seen, together with the tells that it knew before the match began.

    They travel as one, so that whatever learns from the facts can start from the tells.
    """

    def __init__(self, seen: Iterable[Any], tells: Mapping[Seat, Tells]) -> None:
        super().__init__(seen)
        self.tells = tells


def recalled(seen: Sequence[Any], seat: Seat, habit: str) -> Tell:
    """From earlier matches. Of a stranger nothing is recalled."""
    return seen.tells.get(seat, {}).get(habit, Tell()) if isinstance(seen, Acquainted) else Tell()
