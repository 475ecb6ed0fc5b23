"""The small network by which hard plays, fitted by `scripts/snitch_train.py`.

It looks at a spot and says how much each merit of a move counts there. So it treats all specialists
alike, and it mixes its moves as often as it takes to give a rival nothing to lean on.
"""

from enum import IntEnum
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from bluffhouse.games.snitch.ai.odds import SNITCH, Array
from bluffhouse.games.snitch.ai.spots import RULES, Spots
from bluffhouse.games.snitch.cards import FACES, SNITCHES_EACH
from bluffhouse.games.snitch.model import ROUNDS
from bluffhouse.games.snitch.rules import SMALLEST_CONTRACT

MOST_RIVALS = 4
MERITS = (
    "snitch",
    "held",
    "copies",
    "needed",
    "unpromised",
    "needed and held",
    "unpromised and held",
    "promised",
    "gaps",
    "success",
    "lead",
)
SHAPE = (
    112,
    96,
    64,
    3 * len(MERITS) + 1,
)  # out: the merits' weights at each step, then the chance of winning
BARRED = np.float32(-1e4)
SIZES = SMALLEST_CONTRACT + np.arange(len(FACES))


class Step(IntEnum):
    SIZE = 0
    PROMISE = 1
    PICK = 2


class Sight(NamedTuple):
    """A spot has six options: the faces, or the sizes from the smallest up."""

    step: Array
    inputs: Array  # [spot, input]
    merits: Array  # [spot, option, merit]
    legal: Array  # [spot, option]


@cache
def fitted() -> list[Array]:
    """Each layer's weights, then its biases."""
    with (files(__package__) / "weights.npz").open("rb") as file, np.load(file) as arrays:
        return [arrays[key].astype(np.float32) for key in sorted(arrays)]


def layers(network: list[Array], inputs: Array) -> list[Array]:
    values = [inputs]
    for weights, biases in zip(network[:-2:2], network[1:-2:2], strict=True):
        values.append(np.maximum(values[-1] @ weights + biases, 0))
    return [*values, values[-1] @ network[-2] + network[-1]]


def log_chances(outputs: Array, seen: Sight) -> Array:
    """[spot, option]"""
    weights = outputs[:, :-1].reshape(len(outputs), len(Step), -1)[np.arange(len(outputs)), seen.step]
    ratings = np.where(seen.legal, np.einsum("som,sm->so", seen.merits, weights), BARRED)
    ratings -= ratings.max(1, keepdims=True)
    return np.asarray(ratings - np.log(np.exp(ratings).sum(1, keepdims=True)))


def chances(outputs: Array, seen: Sight) -> Array:
    return np.asarray(np.exp(log_chances(outputs, seen)))


def sight(spots: Spots, step: Step) -> Sight:
    count = len(spots.hand)
    if step == Step.SIZE:
        merits = np.tile(np.eye(len(FACES), len(MERITS), dtype=np.float32), (count, 1, 1))
        legal = np.tile(spots.seats >= SIZES, (count, 1))
        heist: list[Array] = []
    else:
        merits, heist = _heist(spots)
        legal = spots.hand > 0 if step == Step.PICK else np.tile(np.arange(len(FACES)) != SNITCH, (count, 1))
    known = np.column_stack([*_standing(spots, step), _rivals(spots), *heist])
    inputs = np.zeros((count, SHAPE[0]), np.float32)
    inputs[:, : known.shape[1]] = known
    return Sight(np.full(count, step), inputs, merits, legal)


def _standing(spots: Spots, step: Step) -> list[Array]:
    stage = np.zeros((len(spots.hand), len(Step) + ROUNDS + MOST_RIVALS - 1), np.float32)
    stage[:, [step, len(Step) + spots.rounds_left - 1, spots.seats - MOST_RIVALS - 2]] = 1
    return [
        stage,
        np.eye(len(RULES), dtype=np.float32)[spots.rules, 1:],
        np.eye(SNITCHES_EACH + 1, dtype=np.float32)[spots.snitches[:, 0]],
        2 * spots.pace[:, 0] - 1,
        2 * spots.pace[:, 1:].mean(1) - 1,
        2 * (1 - spots.pace[:, 1:]).prod(1),
        (spots.hand[:, :SNITCH] > 0).sum(1) / 2 - 1,
        -spots.leader % spots.seats < spots.rounds_left,  # it will choose a size again
        spots.leader == 0,
        spots.habits[:, 0],
    ]


def _rivals(spots: Spots) -> Array:
    """The richest first, where a snitch in hand is worth a coin or two."""
    ahead, more = (each[:, 1:] - each[:, :1] for each in (spots.coins, spots.snitches))
    threat = ahead + min(1.5, 0.4 * spots.rounds_left - 0.3) * more
    promised, short = spots.promised[:, 1:], spots.needs - spots.promised.sum(1)
    traits = [
        np.tanh(threat / 4),
        np.tanh(ahead / 2),
        more / 2,
        2 * spots.pace[:, 1:],
        spots.snitches[:, 1:] > 0,
        (promised @ (short >= 0)[..., None])[..., 0],  # nobody could stand in for them
        (promised @ (spots.needs == 0)[..., None])[..., 0],
        promised.sum(2),
    ]
    rivals = np.concatenate([np.stack(traits, axis=2), spots.habits[:, 1:]], axis=2, dtype=np.float32)
    ranked = np.zeros((len(rivals), MOST_RIVALS, rivals.shape[2]), np.float32)
    ranked[:, : spots.seats - 1] = rivals[np.arange(len(rivals))[:, None], np.argsort(-threat, axis=1)]
    return ranked.reshape(len(ranked), -1)


def _heist(spots: Spots) -> tuple[Array, list[Array]]:
    """Each face's merits, and what the network is told of the contract."""
    success, lead = spots.outlook
    hand, said, size = spots.hand[:, :SNITCH], spots.promised[:, 0], spots.needs.sum(1)
    gaps = np.maximum(spots.needs - spots.promised[:, 1:].sum(1), 0)
    held, needed, wanted = hand > 0, spots.needs > 0, gaps > 0
    helps, gains = (each[:, :SNITCH] - each[:, SNITCH:] for each in (success, lead))
    merits = np.zeros((len(hand), len(FACES), len(MERITS)), np.float32)
    merits[:, SNITCH, 0] = 2
    by_face = held, hand / 2, needed, wanted, needed & held, wanted & held, 2 * said, gaps, 4 * helps, gains
    merits[:, :SNITCH, 1:] = np.stack(by_face, axis=2)
    best = np.arange(len(hand)), np.where(held, gains, -np.inf).argmax(1)
    return merits, [
        np.eye(MOST_RIVALS + 2, dtype=np.float32)[size.astype(int), SMALLEST_CONTRACT:],
        np.eye(MOST_RIVALS, dtype=np.float32)[spots.seats - size.astype(int)],
        gaps.sum(1) / 2,
        spots.needs.max(1) - 1,
        *((each & held).max(1) for each in (needed, wanted)),
        *((each * said).sum(1) for each in (held, needed, wanted)),
        3 * success[:, SNITCH],
        3 * helps[best],
        3 * helps.max(1),
        gains[best] + 1.5,
        lead[:, SNITCH] - 1,
        spots.habits[:, 1:].mean(1),
    ]
