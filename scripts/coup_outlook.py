"""Fit the network by which Coup's hints and reviews judge a position, and write its weights.

    OPENBLAS_NUM_THREADS=1 python scripts/coup_outlook.py

The games are between rule-of-thumb players whose bluffing, doubting and whims are drawn afresh for
every seat, so that the network suits no one opponent.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.coup import rules
from bluffhouse.games.coup.ai import habits, outlook
from bluffhouse.games.coup.ai.outlook import Array, Stand
from bluffhouse.games.coup.model import CoupOptions, Fact, State
from bluffhouse.kit import Prompt

GAMES_BY_SEATS = {2: 6000, 3: 10000, 4: 12000, 6: 2500, 8: 800}
EPOCHS, BATCH, LEARNING_RATE = 12, 256, 0.003
TRACE = 0.7  # how much of a position's target comes from later positions than the next
CHANCE_TO_HOLD = 0.2  # any one character, for each hidden card


@dataclass
class Positions:
    rows: Array
    first: NDArray[np.int_]
    is_final: NDArray[np.bool_]


def play(seats: int, rng: Random) -> Iterator[State]:
    """The states between the turns of one game, and its last."""
    options = CoupOptions(inquisitor=rng.random() < 0.3, reformation=rng.random() < 0.3)
    tempers = [
        habits.Temperament(
            bluff=0.6 * rng.random() ** 2, doubt=0.2 * rng.random() ** 2, whim=rng.uniform(0.2, 0.9)
        )
        for _ in range(seats)
    ]
    state, _ = rules.start(options, seats, rng)
    seen: list[Fact] = []
    while isinstance(prompt := rules.prompt(state), Prompt):
        if not state.stack:
            yield state
        seat = rng.choice(prompt.awaited)
        move = habits.choose(rules.view(state, seat), seen, prompt.asks[seat].moves, tempers[seat], rng)
        state, events = rules.apply(state, seat, move, rng)
        seen += [event.fact for event in events if event.audience is None]
    yield state


def gather(seats: int, games: int, rng: Random) -> Positions:
    rows, first, is_final = [], [], []
    for state in (state for _ in range(games) for state in play(seats, rng)):
        sides = [1 if side == "sun" else -1 for side in state.sides] or [0] * seats
        stands = (
            Stand(coins, len(hand), side, tuple(role in hand for role in state.roles))
            for coins, hand, side in zip(state.coins, state.hands, sides, strict=True)
        )
        rows.append(np.array([stand.row() for stand in stands], dtype=np.float32))
        first.append(state.turn)
        is_final.append(len(state.living) == 1)
    return Positions(np.array(rows), np.array(first), np.array(is_final))


def targets(positions: Positions, layers: list[Array], trace: float) -> Array:
    """TD(λ) returns, which are far less noisy than who happened to win."""
    parts = np.array_split(np.arange(len(positions.rows)), 100)
    values = np.concatenate([outlook.chances(positions.rows[p], positions.first[p], layers) for p in parts])
    returns = values.copy()
    for index in np.flatnonzero(~positions.is_final)[::-1]:
        returns[index] = trace * returns[index + 1] + (1 - trace) * values[index + 1]
    return returns


def blurred(rows: Array, rng: np.random.Generator) -> Array:
    """Hands as a player knows them: each is certain, or right only as often as it is trusted."""
    cards, shape = rows[..., 1:2], (*rows.shape[:2], 1)
    trust = np.minimum(rng.uniform(0, 1.6, shape), 1)
    draws = np.eye(5)[rng.integers(5, size=(2, *shape[:2]))]
    decoy = np.maximum(draws[0], draws[1] * (cards > 1))
    shown = np.where(rng.random(shape) < trust, rows[..., 3:], decoy)
    holds = trust * shown + (1 - trust) * (1 - (1 - CHANCE_TO_HOLD) ** cards)
    return np.concatenate([rows[..., :3], holds], axis=2, dtype=np.float32)


def gradient(rows: Array, first: NDArray[np.int_], wanted: Array, layers: list[Array]) -> Array:
    """Of the cross-entropy, by back-propagation."""
    inputs = outlook.features(rows, first)
    lower, upper = outlook.activations(inputs, layers)
    error = (outlook.shares(upper @ layers[4], rows) - wanted).ravel() / len(rows)
    at_upper = np.outer(error, layers[4]) * (upper > 0)
    at_lower = at_upper @ layers[2].T * (lower > 0)
    flat = inputs.reshape(len(lower), -1)
    parts = (flat.T @ at_lower, at_lower.sum(0), lower.T @ at_upper, at_upper.sum(0), error @ upper)
    return np.concatenate([part.ravel() for part in parts])


def fit(sets: list[Positions], rng: np.random.Generator) -> Array:
    size = sum(int(np.prod(shape)) for shape in outlook.SHAPES)
    weights = rng.normal(0, 0.15, size).astype(np.float32)
    layers = outlook.layers_of(weights)  # views, which follow the weights
    momentum, spread = np.zeros_like(weights), np.full_like(weights, 1e-4)
    for epoch in range(EPOCHS):
        batches = []
        for positions in sets:
            wanted = targets(positions, layers, TRACE if epoch else 1)
            order = rng.permutation(np.flatnonzero(~positions.is_final))
            batches += [(positions, wanted, part) for part in np.array_split(order, len(order) // BATCH)]
        for index in rng.permutation(len(batches)):
            positions, wanted, part = batches[index]
            slope = gradient(blurred(positions.rows[part], rng), positions.first[part], wanted[part], layers)
            momentum += 0.1 * (slope - momentum)
            spread += 0.002 * (slope**2 - spread)
            weights -= LEARNING_RATE * 0.7**epoch * momentum / (np.sqrt(spread) + 1e-7)
    return weights


def main() -> None:
    rng = Random(1)
    sets = [gather(seats, games, rng) for seats, games in GAMES_BY_SEATS.items()]
    np.save(Path(outlook.__file__).with_suffix(".npy"), fit(sets, np.random.default_rng(1)))


if __name__ == "__main__":
    main()
