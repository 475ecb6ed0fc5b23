"""The habits that rivals remember, from the heists that have been turned up."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bluffhouse.games.snitch.cards import SNITCHES_EACH
from bluffhouse.games.snitch.model import ROUNDS, Fact, Heist
from bluffhouse.kit import Seat
from bluffhouse.kit.tells import Sighting


def sightings(facts: Sequence[Fact]) -> Iterator[Sighting]:
    spent: Counter[Seat] = Counter()
    for heist in (fact for fact in facts if isinstance(fact, Heist)):
        for seat, face in enumerate(heist.played):
            if face != "snitch" and heist.promises[seat]:
                yield seat, "plays the promised specialist", face == heist.promises[seat]
            if 0 < SNITCHES_EACH - spent[seat] <= ROUNDS - heist.round:  # it had a choice
                is_full = len(heist.contract) == len(heist.played)
                yield (
                    seat,
                    "snitches on a full heist" if is_full else "snitches on a small heist",
                    face == "snitch",
                )
        spent.update(heist.snitches)
