"""Train the network that Coup's hard seat plays by, and write its weights.

    OPENBLAS_NUM_THREADS=1 python -m scripts.coup_train

The shipped weights took 72 rounds at a rate of 0.001 to 0.0007, and 28 more down to 0.00005. More would help.

Most tables are copies of the network, so whatever would beat it is something that it learns to do, and then
to answer. The rest seat rule-of-thumb players, so that it learns to read those who play otherwise.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from bluffhouse.games.coup.ai import network
from bluffhouse.games.coup.ai.network import Network
from bluffhouse.games.coup.ai.sight import Asked
from bluffhouse.games.coup.ai.tables import Array
from scripts.coup_train.games import Games, Players
from scripts.coup_train.learning import Adam, Learner, gradient, untrained
from scripts.coup_train.sparring import Sparring

GAMES_A_ROUND = 4000
SEATS = {2: 0.12, 3: 0.16, 4: 0.46, 5: 0.08, 6: 0.14, 7: 0.02, 8: 0.02}
EACH_EXTENSION = 0.15
COMPANY = {"itself": 0.42, "one stranger": 0.2, "mixed": 0.1, "strangers": 0.08, "mediums": 0.2}


def seated(players: Sequence[Players], who: Array) -> Players:
    """`who` numbers the player at each table and seat."""

    def answer(asked: Asked) -> Array:
        slots, whose = np.zeros(len(asked.table), int), who[asked.table, asked.seat]
        for number, player in enumerate(players):
            if (its := whose == number).any():
                part = Asked(
                    asked.tables, asked.question, asked.table[its], asked.seat[its], asked.legal[its]
                )
                slots[its] = player(part)
        return slots

    return answer


def play_round(learner: Learner, rng: np.random.Generator) -> tuple[Array, str]:
    """Who won, and a line on how the first seat did at tables of four."""
    seats = rng.choice(list(SEATS), GAMES_A_ROUND, p=list(SEATS.values()))
    company = rng.choice(list(COMPANY), (GAMES_A_ROUND, 1), p=list(COMPANY.values()))
    games = Games(seats, *(rng.random((2, GAMES_A_ROUND)) < EACH_EXTENSION), rng)
    place, shape = np.arange(seats.max()), games.cards.shape
    spars = np.select(
        [company == "itself", company == "one stranger", company == "mixed"],
        [False, place == 0, (place > 0) & (rng.random(shape) < 0.5)],
        place > 0,
    )
    sparring = Sparring((company != "mediums") & (rng.random(shape) < 0.9), rng)
    won = games.play(seated([learner, sparring], spars))
    shares = (f"{kind} {won[(company[:, 0] == kind) & (seats == 4), 0].mean():.0%}" for kind in COMPANY)
    return won, ", ".join(shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--rate", type=float, nargs=2, default=(1e-3, 1e-4), help="at the start and the end")
    parser.add_argument("--variety", type=float, nargs=2, default=(0.02, 0.004), help="likewise")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--out", type=Path, default=Path(network.__file__).with_suffix(".npy"))
    args = parser.parse_args()
    rng = np.random.default_rng(args.seed)
    net = Network(np.load(args.start).astype(np.float32)) if args.start else untrained(rng)
    adam = Adam(net.weights)
    rates, varieties = np.linspace(*args.rate, args.rounds), np.geomspace(*args.variety, args.rounds)
    for number, (rate, variety) in enumerate(zip(rates.tolist(), varieties.tolist(), strict=True), 1):
        learner = Learner(net, rng)
        won, report = play_round(learner, rng)
        for lessons in learner.batches(won):
            adam.step(gradient(net, lessons, variety), rate)
        np.save(args.out, net.weights.astype(np.float16))
        print(f"round {number}: {report}", flush=True)


if __name__ == "__main__":
    main()
