"""Tune how the seats of an imagined duel of 6 Takes pick their cards, and print `instinct.DUEL`.

    python -m scripts.sixtakes_instinct

Each step tries small changes, both ways, against the bias so far, and moves towards those that won.
"""

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.sixtakes.ai import instinct
from bluffhouse.games.sixtakes.ai.instinct import Bias, Instinct
from bluffhouse.games.sixtakes.ai.search import OWN_BOLDNESS
from bluffhouse.games.sixtakes.ai.simulation import HEADS, Ints, Tables
from bluffhouse.games.sixtakes.cards import FULL_ROW, HAND_SIZE, HIGHEST, ROWS

STEPS, TRIES, DEALS = 200, 10, 1500
LENGTHS = FULL_ROW + 1
STRIDES = np.array([*[0.3] * LENGTHS, *[0.05] * LENGTHS, *[1] * LENGTHS, 0.2, 0.2, 0.05])
RATES = 0.5, 0.05  # at the start and the end


def duellist(weights: NDArray[np.float64]) -> Instinct:
    parts = np.split(weights.round(2), [LENGTHS, 2 * LENGTHS, 3 * LENGTHS])
    return Instinct(2, HIGHEST, Bias(*(tuple(part.tolist()) for part in parts)))


def shuffled(count: int, rng: np.random.Generator) -> Ints:
    return (rng.random((HIGHEST, count)).argsort(0) + 1).astype(np.int16)


def lead(first: Instinct, second: Instinct, decks: Ints) -> float:
    """The bullheads a round by which the first does better."""
    rows, hands = decks[:ROWS], decks[ROWS : ROWS + 2 * HAND_SIZE].reshape(HAND_SIZE, 2, -1)
    tables, turns = Tables(rows.copy(), np.ones_like(rows), HEADS.take(rows)), []
    while len(hands):
        worries = [
            sense.risk(tables, hand) - instinct.in_units(OWN_BOLDNESS * sense.awkwardness(hand))
            for sense, hand in ((first, hands[:, 0]), (second, hands[:, 1]))
        ]
        picks = instinct.least(hands, np.stack(worries, 1))
        hands = instinct.remove(hands, hands == picks)
        turns.append(tables.fall(picks))
    ours, theirs = np.sum(turns, 0).mean(1)
    return float(theirs - ours)


def main() -> None:
    rng, weights = np.random.default_rng(1), np.zeros(len(STRIDES))
    for rate in np.linspace(*RATES, STEPS):
        rival, decks = duellist(weights), shuffled(DEALS, rng)
        changes = STRIDES * rng.normal(size=(TRIES, len(STRIDES)))
        up, down = (
            np.array([lead(duellist(weights + way * change), rival, decks) for change in changes])
            for way in (1, -1)
        )
        weights += rate * (up - down) @ changes / TRIES
    tuned = duellist(weights)
    gain = lead(tuned, Instinct(2, HIGHEST), shuffled(100_000, rng))
    print(tuned.bias, f"It gains {gain:.1f} bullheads a round on an instinct with no bias.", sep="\n")


if __name__ == "__main__":
    main()
