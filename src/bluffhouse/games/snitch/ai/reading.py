"""What hints and reviews make of the rivals: their tempers, their honesty and the cards they may hold."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice, product
from typing import Any

import numpy as np

from bluffhouse.games.snitch.ai.odds import (
    SNITCH,
    USUAL_TRUST,
    Array,
    joint,
    likely_plays,
    plain_plays,
    specialists_left,
    spoken,
    successes,
)
from bluffhouse.games.snitch.cards import COPIES, DECK, SNITCHES_EACH, SPECIALISTS, SPECIALISTS_EACH, Crew
from bluffhouse.games.snitch.model import ROUNDS, Fact, Heist, Promises, View
from bluffhouse.kit import Seat

# A temper is how eager a player is to snitch, and how much more so when a heist looks doomed. The
# range covers the hoarder, the hothead, the calculator and the player who does not look at all.
EAGERNESS, SHREWDNESS = np.array(list(product((-3, -1.5, 0, 1.5, 3), (0, 3, 7, 14)))).T
PRIOR = -((EAGERNESS / 2) ** 2) / 2  # as a logarithm
USUAL_DOOM = 0.8
SLIP = 0.02  # anyone may act out of character
TABLE_LIKENESS = 0.3  # how far one rival's habits count as evidence of another's
TRUST_WEIGHT = 3  # the usual trust counts for this many promises


def snitching(temper: Array, snitches: Any, rounds_left: int, doom: Any) -> Array:
    """The chance that a player of each temper snitches."""
    pace = np.clip(snitches / rounds_left, 0.01, 0.999)
    urge = pace / (1 - pace) * np.exp(EAGERNESS[temper] + SHREWDNESS[temper] * (doom - USUAL_DOOM))
    chance = SLIP + (1 - 2 * SLIP) * urge / (1 + urge)
    return np.where(specialists_left(snitches, rounds_left) > 0, chance * (snitches > 0), 1.0)


@lru_cache(maxsize=512)
def dooms(
    contract: Crew, promises: Promises, snitches: tuple[int, ...], rounds_left: int
) -> tuple[float, ...]:
    """For each seat, how likely the heist looks to fail if that seat snitches."""
    plays = plain_plays(contract, promises, snitches, rounds_left)
    won = successes(contract, len(plays) - 1)[SNITCH]
    return tuple(1 - float(won @ joint(np.delete(plays, seat, 0))) for seat in range(len(plays)))


@dataclass(frozen=True)
class Reading:
    """Each array has a row for each rival."""

    rivals: list[Seat]
    tempers: Array  # the chance of each temper
    snitching: Array  # the chance that they snitch on this contract, by temper
    loyal_plays: Array  # the chance of each face, if they do not snitch

    @property
    def plays(self) -> Array:
        chance = (self.tempers * self.snitching).sum(axis=1)
        plays: Array = self.loyal_plays * (1 - chance[:, None])
        plays[:, SNITCH] = chance
        return plays


def read(view: View, seen: Sequence[Fact]) -> Reading:
    heists = [fact for fact in seen if isinstance(fact, Heist)]
    rivals = [seat for seat in range(view.seats) if seat != view.seat]
    tempers = _tempers(heists, view.seats, rivals)
    if not view.contract:
        return Reading(rivals, tempers, np.empty(0), np.empty(0))
    loyal_plays = likely_plays(
        *spoken(view.contract, view.promises),
        snitching=np.zeros(view.seats),
        held=specialists_left(np.array(view.snitches), view.rounds_left),
        trust=np.array([trust(heists, seat) for seat in range(view.seats)]),
        shares=np.array(unseen_shares(view, heists)),
    )
    chances = _by_temper(view.contract, view.promises, view.snitches, view.rounds_left)[rivals]
    return Reading(rivals, tempers, chances, loyal_plays[rivals])


def _by_temper(contract: Crew, promises: Promises, snitches: tuple[int, ...], rounds_left: int) -> Array:
    doom = np.array(dooms(contract, promises, snitches, rounds_left))
    return snitching(np.arange(len(PRIOR)), np.array(snitches)[:, None], rounds_left, doom[:, None])


def _tempers(heists: Sequence[Heist], seats: int, rivals: list[Seat]) -> Array:
    evidence = np.zeros((seats, len(PRIOR)))
    left = (SNITCHES_EACH,) * seats
    for heist in heists:
        chances = _by_temper(heist.contract, heist.promises, left, ROUNDS + 1 - heist.round)
        snitched = [face == "snitch" for face in heist.played]
        evidence += np.log(np.where(np.array(snitched)[:, None], chances, 1 - chances))
        left = tuple(count - spent for count, spent in zip(left, snitched, strict=True))
    own = evidence[rivals]
    weights = np.exp(PRIOR + own + TABLE_LIKENESS * (own.sum(axis=0) - own))
    tempers: Array = weights / weights.sum(axis=1, keepdims=True)
    return tempers


def trust(heists: Sequence[Heist], seat: Seat) -> float:
    """How far a seat's promises of specialists have held. Its snitching counts towards its temper."""
    kept = [
        heist.promises[seat] == heist.played[seat]
        for heist in heists
        if heist.promises[seat] and heist.played[seat] != "snitch"
    ]
    return (sum(kept) + TRUST_WEIGHT * USUAL_TRUST) / (len(kept) + TRUST_WEIGHT)


def unseen_shares(view: View, heists: Sequence[Heist]) -> list[float]:
    """How common each specialist is among the cards that rivals may hold."""
    contracts = chain(*(heist.contract for heist in heists), view.contract)
    # Cards drawn after a reshuffle were counted on their way to the discards.
    drawn = islice(contracts, len(DECK) - view.seats * SPECIALISTS_EACH)
    known = Counter(chain(view.hand, drawn, *(heist.played for heist in heists)))
    unseen = [max(COPIES - known[face], 0.01) for face in SPECIALISTS]
    return [count / sum(unseen) for count in unseen]
