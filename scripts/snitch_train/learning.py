"""Learning from a batch of matches, by proximal policy optimisation."""

from collections.abc import Sequence

import numpy as np

from bluffhouse.games.snitch.ai import network
from bluffhouse.games.snitch.ai.network import MERITS, Sight, Step
from bluffhouse.games.snitch.ai.odds import Array
from scripts.fox_train import Learner
from scripts.snitch_train.practice import Choices

HINDSIGHT = 0.6  # how far a move is judged by what followed, rather than by the next estimate
HONOUR = 2  # the log odds by which it favours its word where little is at stake, so that people can use it
STRIDE = 0.25  # the most by which one batch may change the chance of a move that was made, as a share
RAREST, REVIVAL = -7, 3e-4  # a move whose log chance falls lower is pulled back, or it would never be retried
PASSES, STEPS_A_PASS = 2, 10


def learn(
    pupil: Learner,
    made: Sequence[Choices],
    wins: Array,
    curiosity: float,
    rate: float,
    rng: np.random.Generator,
) -> None:
    seen = Sight(*map(np.concatenate, zip(*(each.seen for each in made), strict=True)))
    chosen, estimate = np.concatenate([m.chosen for m in made]), np.concatenate([m.estimate for m in made])
    before = np.concatenate([each.chances for each in made])[np.arange(len(chosen)), chosen]
    surprise, dishonour = _surprises(made, wins), HONOUR * _is_false(seen).astype(np.float32)
    for _ in range(PASSES):
        for part in np.array_split(rng.permutation(len(chosen)), STEPS_A_PASS):
            some, rows = Sight(*(each[part] for each in seen)), np.arange(len(part))
            values = network.layers(pupil.network, some.inputs)
            logs = network.log_chances(values[-1], some)
            chances, prices = np.exp(logs), curiosity * (logs + dishonour[part])
            ratio = chances[rows, chosen[part]] / before[part]
            push = surprise[part] * ratio * ((ratio - 1) * np.sign(surprise[part]) < STRIDE)
            by_log = REVIVAL * some.legal * np.maximum(RAREST - logs, 0) - chances * prices
            by_log[rows, chosen[part]] += push
            by_rating = by_log - chances * by_log.sum(1, keepdims=True)
            by_weight = np.zeros((len(part), len(Step), len(MERITS)), np.float32)
            by_weight[rows, some.step] = np.einsum("so,som->sm", by_rating, some.merits)
            error = estimate[part] + surprise[part] - values[-1][:, -1]
            pupil.climb(values, np.column_stack([by_weight.reshape(len(part), -1), error]), rate)


def _surprises(made: Sequence[Choices], wins: Array) -> Array:
    """How much better each choice turned out than its seat expected."""
    ahead, surprises = wins.copy(), []
    for each in reversed(made):
        surprises.append(ahead[each.table, each.seat] - each.estimate)
        ahead[each.table, each.seat] = each.estimate + HINDSIGHT * surprises[-1]
    return np.concatenate(surprises[::-1])


def _is_false(seen: Sight) -> Array:
    """[spot, option]: promising a card that it lacks, or playing a specialist that it did not promise."""
    lacks = seen.merits[..., MERITS.index("held")] == 0
    strays = seen.merits[..., MERITS.index("promised")] + seen.merits[..., MERITS.index("snitch")] == 0
    step = seen.step[:, None]
    return np.asarray(lacks & (step == Step.PROMISE) | strays & (step == Step.PICK))
