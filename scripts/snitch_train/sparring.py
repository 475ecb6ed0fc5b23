"""The network's sparring partners: medium, easy, and players of any temper, all by one rule of thumb."""

import numpy as np

from bluffhouse.games.snitch.ai import levels
from bluffhouse.games.snitch.ai.network import SIZES, Step
from bluffhouse.games.snitch.ai.odds import SNITCH, Array
from bluffhouse.games.snitch.ai.spots import Spots

TRAITS = (
    "thrift",  # how far it saves its snitches for the heists where they gain most
    "whim",  # the deviation, in coins, of its wish to snitch
    "eagerness",  # in coins, as are the next two
    "greed",  # for the largest heists
    "patience",  # how the wish grows as the match goes on
    "care",  # whether it works out which specialist is best, or plays any that the contract names
    "lying",
    "silence",
    "sizing",  # -1 for the smallest heists, 1 for the largest, and 0 for medium's rule; or else at random
)
TEMPER = np.dtype([(trait, np.float32) for trait in TRAITS])
MEDIUM = np.array((1, levels.WAVERING, 0, 0, 0, 1, 0, 0, 0), TEMPER)
EASY = np.array((0, 100, -12.5, 0, 0, 0, 0, 0, 2), TEMPER)


def strangers(shape: tuple[int, ...], rng: np.random.Generator) -> Array:
    tempers = np.zeros(shape, TEMPER)
    for trait, values in {
        "thrift": (0, 1, 1),
        "whim": (0.25, 1, 3),
        "eagerness": (-4, -2, -1, 0, 0, 2),
        "greed": (-3, 0, 0, 3, 8),
        "patience": (-3, 0, 0, 3),
        "care": (0, 1, 1, 1),
        "lying": (0, 0, 0.3, 1),
        "silence": (0, 0, 0, 0.5, 1),
        "sizing": (-1, 0, 1, 2),
    }.items():
        tempers[trait] = rng.choice(values, shape)
    return tempers


def choose(spots: Spots, step: Step, temper: Array, rng: np.random.Generator) -> Array:
    """Each spot's option, numbered as the network's are."""
    count, seats, left = len(temper), spots.seats, spots.snitches[:, 0]
    if step == Step.SIZE:
        wish = np.where(
            temper["sizing"] == 0, np.sign(left * seats - spots.snitches.sum(1)), temper["sizing"]
        )
        sizes = seats - SIZES[0] + 1
        return np.select([wish == -1, wish == 1], [0, sizes - 1], rng.integers(sizes, size=count))

    (success, lead), hand, said = spots.outlook, spots.hand[:, :SNITCH], spots.promised[:, 0]
    gaps, luck = spots.needs > spots.promised[:, 1:].sum(1), rng.random((count, SNITCH))
    careful = (lead + 0.1 * success)[:, :SNITCH] + levels.WORD_OF_HONOUR * said + 0.01 * gaps + 0.002 * hand
    merit = np.where(temper["care"][:, None], careful, 2 * said + (spots.needs > 0) + luck)
    loyal, has_none = np.where(hand > 0, merit, -np.inf).argmax(1), ~hand.any(1)
    if step == Step.PROMISE:
        story = (gaps + 1.0 * (spots.needs > 0) + luck).argmax(1)
        promise = np.where(has_none | (rng.random(count) < temper["lying"]), story, loyal)
        return np.where(rng.random(count) < temper["silence"], SNITCH, promise)

    haste = 1 - np.minimum(1, left / spots.rounds_left) ** 3
    gain = lead[:, SNITCH] - lead[np.arange(count), loyal]
    leaning = (
        temper["eagerness"]
        + temper["greed"] * (spots.needs.sum(1) == seats)
        + temper["patience"] * (1 - spots.rounds_left / 4)
        + rng.normal(0, temper["whim"])
    )
    wish = temper["thrift"] * (gain - levels.FAIR_GAIN[seats] * haste) + leaning * np.where(
        temper["care"], haste, 1
    )
    return np.where(has_none | (left > 0) & (wish >= 0), SNITCH, loyal)
