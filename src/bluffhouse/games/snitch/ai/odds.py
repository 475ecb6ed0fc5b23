"""The exact odds of one heist, given a belief about what each rival plays."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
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
)
from bluffhouse.games.snitch.model import ROUNDS, Promises, SnitchOptions, View
from bluffhouse.games.snitch.rules import pay

Array: TypeAlias = NDArray[Any]

SNITCH = FACES.index("snitch")
USUAL_TRUST = 0.85  # that a player who does not snitch plays the specialist they promised
EVEN_SHARES = np.full(len(SPECIALISTS), 1 / len(SPECIALISTS), np.float32)


def specialists_left(snitches: Any, rounds_left: int) -> Any:
    """How many specialists a hand holds, which follows from its snitches. Takes arrays too."""
    return SPECIALISTS_EACH + SNITCHES_EACH - (ROUNDS - rounds_left) - snitches


def steady_pace(snitches: Any, rounds_left: Any) -> Array:
    """The chance that a player snitches now, if they spread their snitches evenly."""
    return np.where(specialists_left(snitches, rounds_left), np.minimum(0.95, snitches / rounds_left), 1.0)


def tally(groups: Iterable[Sequence[Face | None]]) -> Array:
    """[group, face]: how many there are."""
    return np.array([[group.count(face) for face in FACES] for group in groups], np.float32)


def likely_plays(
    needs: Array,
    promised: Array,
    snitching: Array,
    held: Array,
    trust: Array | float = USUAL_TRUST,
    shares: Array = EVEN_SHARES,
) -> Array:
    """[..., seat, face]: the chances from seats that hold `held` specialists, of kinds as common as `shares`.

    `needs` is the contract, by [..., specialist], and `promised` is by [..., seat, specialist].
    """
    needs = needs[..., None, :]
    gaps = needs > np.einsum("...sf->...f", promised)[..., None, :] - promised
    wanted = gaps | (needs > 0) & (gaps @ shares == 0)[..., None]
    spare = ~wanted @ shares
    helpless = spare**held
    helps, idles = (1 - helpless) / (wanted @ shares + 1e-12), helpless / (spare + 1e-12)
    free = shares * np.where(wanted, helps[..., None], idles[..., None])
    kept = (trust * np.einsum("...f->...", promised))[..., None]
    loyal = (1 - snitching[..., None]) * ((1 - kept) * free + kept * promised)
    return np.concatenate([loyal, snitching[..., None]], axis=-1)


def spoken(contract: Crew, promises: Promises) -> tuple[Array, Array]:
    """A contract and the promises, as `likely_plays` takes them."""
    return tally([contract])[0, :SNITCH], tally([face] for face in promises)[:, :SNITCH]


@lru_cache(64)
def plain_plays(contract: Crew, promises: Promises, snitches: tuple[int, ...], rounds_left: int) -> Array:
    """[seat, face], if promises have their usual worth and snitches are spread evenly."""
    left = np.array(snitches)
    pace, held = steady_pace(left, rounds_left), specialists_left(left, rounds_left)
    return likely_plays(*spoken(contract, promises), pace, held)


@cache
def _tallies(rivals: int) -> Array:
    """For every way in which the rivals can play, how many of each face that makes."""
    ways = np.array(list(product(range(len(FACES)), repeat=rivals)))
    _tallies: Array = np.eye(len(FACES), dtype=np.int8)[ways].sum(axis=1, dtype=np.int8)
    return _tallies


@cache
def successes(contract: Crew, rivals: int) -> Array:
    """Whether the heist succeeds, by one's own face and the way in which the rivals play."""
    needed = np.array([contract.count(face) for face in FACES])
    own = np.eye(len(FACES), dtype=np.int8)[:, None]
    return np.asarray((_tallies(rivals) + own >= needed).all(axis=2))


def joint(plays: Array) -> Array:
    """The chance of each way in which the rivals can play."""
    return np.ravel(reduce(np.multiply.outer, plays))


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


def outlook(view: View, plays: Array) -> Outlook:
    chances, won = joint(plays), successes(view.contract, len(plays))
    snitches = _tallies(len(plays))[:, SNITCH]
    is_snitch = (np.arange(len(FACES)) == SNITCH).astype(int)[:, None]
    lead = leads(view.options, view.seats)[len(view.contract), won.astype(int), snitches, is_snitch]
    return Outlook(
        dict(zip(FACES, (won @ chances).tolist(), strict=True)),
        dict(zip(FACES, (lead @ chances).tolist(), strict=True)),
        float(chances[snitches == 0].sum()),
    )
