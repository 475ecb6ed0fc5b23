"""The exact odds of one heist, given a belief about what each rival plays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from itertools import product
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.snitch.cards import (
    FACES,
    SNITCHES_EACH,
    SPECIALISTS,
    SPECIALISTS_EACH,
    Crew,
    Face,
    missing,
)
from bluffhouse.games.snitch.model import ROUNDS, Promises, SnitchOptions, View
from bluffhouse.games.snitch.rules import pay
from bluffhouse.kit import Seat

Array: TypeAlias = NDArray[Any]

SNITCH = FACES.index("snitch")
USUAL_TRUST = 0.85  # that a player who does not snitch plays the specialist they promised
EVEN_SHARES = (1 / len(SPECIALISTS),) * len(SPECIALISTS)


def specialists_left(snitches: Any, rounds_left: int) -> Any:
    """How many specialists a hand holds, which follows from its snitches. Takes arrays too."""
    return SPECIALISTS_EACH + SNITCHES_EACH - (ROUNDS - rounds_left) - snitches


def steady_pace(snitches: int, rounds_left: int) -> float:
    """The chance that a player snitches now, if they spread their snitches evenly."""
    return min(0.95, snitches / rounds_left) if specialists_left(snitches, rounds_left) else 1.0


def likely_play(
    contract: Crew,
    promises: Promises,
    seat: Seat,
    snitching: float,
    held: int,
    trust: float = USUAL_TRUST,
    shares: Sequence[float] = EVEN_SHARES,
) -> list[float]:
    """The chance of each face from a seat that holds `held` specialists, of kinds as common as `shares`."""
    gaps = missing(contract, (promise for other, promise in enumerate(promises) if other != seat))
    wanted = gaps or contract
    useful = [share * (face in wanted) for face, share in zip(SPECIALISTS, shares, strict=True)]
    spare = [share * (face not in wanted) for face, share in zip(SPECIALISTS, shares, strict=True)]
    in_useful, in_spare = sum(useful), sum(spare)
    can_help = 1 - in_spare**held
    kept = trust if promises[seat] else 0
    chances = []
    for face, helps, idles in zip(SPECIALISTS, useful, spare, strict=True):
        free = can_help * helps / in_useful if helps else (1 - can_help) * idles / in_spare if idles else 0
        chances.append((1 - snitching) * ((1 - kept) * free + kept * (face == promises[seat])))
    return [*chances, snitching]


@cache
def _tallies(rivals: int) -> Array:
    """For every way in which the rivals can play, how many of each face that makes."""
    ways = np.array(list(product(range(len(FACES)), repeat=rivals)))
    tallies: Array = np.eye(len(FACES), dtype=np.int8)[ways].sum(axis=1, dtype=np.int8)
    return tallies


@cache
def successes(contract: Crew, rivals: int) -> Array:
    """Whether the heist succeeds, by one's own face and the way in which the rivals play."""
    needed = np.array([contract.count(face) for face in FACES])
    own = np.eye(len(FACES), dtype=np.int8)[:, None]
    return np.asarray((_tallies(rivals) + own >= needed).all(axis=2))


def joint(plays: Sequence[Sequence[float]]) -> Array:
    """The chance of each way in which the rivals can play."""
    return reduce(np.multiply.outer, map(np.array, plays)).ravel()


def payouts(options: SnitchOptions, seats: int) -> Array:
    """Coins by contract size, success, the number of snitches, and whether the player is one."""
    return _payouts(options.pay_snitches, options.fine, seats)


@cache
def _payouts(pay_snitches: bool, fine: bool, seats: int) -> Array:
    options, counts = SnitchOptions(pay_snitches=pay_snitches, fine=fine), range(seats + 1)
    return np.array(
        [
            [[pay(options, size, won, s, seats - s) for s in counts] for won in (False, True)]
            for size in counts
        ]
    )


def leads(options: SnitchOptions, seats: int) -> Array:
    """Coins gained on the average rival, by size, success, snitching rivals, and whether one snitches.

    Only the lead matters: a heist that pays everyone alike brings nobody closer to winning.
    """
    paid = payouts(options, seats)
    share = np.arange(seats) / (seats - 1)
    gap = paid[..., 1] - paid[..., 0]
    return np.stack([-gap[:, :, :-1] * share, gap[:, :, 1:] * (1 - share)], axis=-1)


@dataclass(frozen=True)
class Outlook:
    """What comes of playing each face."""

    success: Mapping[Face, float]
    lead: Mapping[Face, float]
    no_rival_snitches: float


def outlook(view: View, plays: Sequence[Sequence[float]]) -> Outlook:
    chances, won = joint(plays), successes(view.contract, len(plays))
    snitches = _tallies(len(plays))[:, SNITCH]
    is_snitch = (np.arange(len(FACES)) == SNITCH).astype(int)[:, None]
    lead = leads(view.options, view.seats)[len(view.contract), won.astype(int), snitches, is_snitch]
    return Outlook(
        dict(zip(FACES, (won @ chances).tolist(), strict=True)),
        dict(zip(FACES, (lead @ chances).tolist(), strict=True)),
        float(chances[snitches == 0].sum()),
    )
