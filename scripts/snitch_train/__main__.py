"""Fit the network of Snitch's hard AI, or test it. docs/snitch-ai.md has the commands.

begin    A new network plays itself, medium, easy and players of any temper.
harden   It goes on from its saved weights, and also meets exploiters, which learn only to beat it.
exploit  A new exploiter learns against the saved weights, which do not change.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

import numpy as np

from bluffhouse.games.snitch.ai import network
from bluffhouse.games.snitch.ai.odds import Array
from bluffhouse.games.snitch.ai.spots import RULES
from scripts.fox_train import Learner
from scripts.snitch_train import sparring
from scripts.snitch_train.learning import learn
from scripts.snitch_train.practice import EXPLOITER, HARD, RETIRED, SPARRING, Practice
from scripts.snitch_train.tables import Tables

TABLES_A_BATCH = 600
EARLY_COMPANY = {"itself": 0.33, "medium": 0.4, "easy": 0.08, "one stranger": 0.13, "strangers": 0.06}
LATER_COMPANY = {
    "itself": 0.16,
    "medium": 0.12,
    "easy": 0.05,
    "one stranger": 0.05,
    "exploiter": 0.27,
    "retired": 0.35,
}
RULES_PLAYED = (0.76, 0.08, 0.08, 0.08)
LEARNING_RATE = 2e-3
FIRST_CURIOSITY, LAST_CURIOSITY = 0.015, 0.002  # the reward for keeping several moves in play
BATCHES_AN_EXPLOITER = 25  # of hard's. Then another looks for a way in, and that one retires.
EXPLOITERS_SCHOOLING = 25  # batches
SPITE = 0.8
BATCHES_A_REPORT = 15

Weights: TypeAlias = list[Array]
# Hard's network after each batch, and by seats and company the wins of whoever sat there alone
Course: TypeAlias = Iterator[tuple[Weights, int, Array, Array]]


def saved(file: Path) -> Weights:
    with np.load(file) as arrays:
        return [arrays[key].astype(np.float32) for key in sorted(arrays)]


def copy_of(weights: Weights, rng: np.random.Generator) -> Learner:
    learner = Learner(network.SHAPE, rng)
    learner.network = [array.copy() for array in weights]
    return learner


def seated(
    shares: Mapping[str, float], seats: int, networks: Sequence[Weights], rng: np.random.Generator
) -> tuple[Practice, Array]:
    """The first seat is the odd one out."""
    company = rng.choice(list(shares), TABLES_A_BATCH, p=list(shares.values()))
    seating = np.full((TABLES_A_BATCH, seats), HARD)
    seating[np.isin(company, ("medium", "easy", "strangers")), 1:] = SPARRING
    for name, player in {"one stranger": SPARRING, "exploiter": EXPLOITER, "retired": RETIRED}.items():
        seating[company == name, 0] = player
    tempers = sparring.strangers(seating.shape, rng)
    tempers[company == "medium"], tempers[company == "easy"] = sparring.MEDIUM, sparring.EASY
    tables = Tables(rng.choice(len(RULES), TABLES_A_BATCH, p=RULES_PLAYED), seats, rng)
    return Practice(tables, seating, tempers, networks, rng, last_word=0.5), company


def pace(batch: int, batches: int) -> float:
    return LEARNING_RATE * min(1.02 - (batch + 1) / batches, (batch + 1) / 10)


def curiosity(done: float) -> float:
    return float(FIRST_CURIOSITY * (LAST_CURIOSITY / FIRST_CURIOSITY) ** done)


def unyielding(wins: Array, seating: Array) -> Array:
    """Hard's rewards. Beside an exploiter it is paid mostly for that player's losing: if it minded only its
    own wins it would learn to give way to a bully, which makes bullying pay."""
    denied = 2 / wins.shape[1] - wins[:, :1]
    return np.where(seating[:, :1] >= EXPLOITER, (1 - SPITE) * wins + SPITE * denied, wins)


def begin(args: argparse.Namespace, rng: np.random.Generator) -> Course:
    hard = Learner(network.SHAPE, rng)
    for batch in range(args.batches):
        seats = args.seats[batch % len(args.seats)]
        practice, company = seated(EARLY_COMPANY, seats, [hard.network], rng)
        wins = practice.play()
        learn(
            hard, practice.made[HARD], wins, curiosity(batch / args.batches), pace(batch, args.batches), rng
        )
        yield hard.network, seats, company, wins[:, 0]


def bouts(
    exploiter: Learner, hard: Weights, seats: int, batches: int, last_word: float, rng: np.random.Generator
) -> Iterator[tuple[Array, Array]]:
    """The exploiter learns, while hard stands still. Each batch's company, and the exploiter's wins."""
    for batch in range(batches):
        practice, company = seated({"exploiter": 1}, seats, [hard, exploiter.network], rng)
        practice.tables.rules[:], practice.garbled, practice.last_word = 0, 0, last_word
        wins = practice.play()
        learn(exploiter, practice.made[EXPLOITER], wins, 0, pace(batch, batches), rng)
        yield company, wins[:, 0]


def harden(args: argparse.Namespace, rng: np.random.Generator) -> Course:
    """An exploiter that learnt beside a changing hard would be stopped before it had found much."""
    hard, league = copy_of(saved(args.out), rng), defaultdict(list)
    for batch in range(args.batches):
        if batch % BATCHES_AN_EXPLOITER == 0:
            due = args.seats[batch // BATCHES_AN_EXPLOITER % len(args.seats)]
            goes_on = league[due] and rng.random() < 0.5
            exploiter = copy_of(league[due][-1] if goes_on else hard.network, rng)
            for _ in bouts(exploiter, hard.network, due, EXPLOITERS_SCHOOLING, 0.3, rng):
                pass
            league[due].append(exploiter.network)
        seats = args.seats[batch % len(args.seats)]
        known = league[seats] or league[due]
        networks = [hard.network, known[-1], known[rng.integers(len(known))]]
        practice, company = seated(LATER_COMPANY, seats, networks, rng)
        wins, wonder = practice.play(), curiosity(0.3 + 0.5 * batch / args.batches)
        rewards, rate = unyielding(wins, practice.seating), 0.4 * pace(batch, args.batches)
        learn(hard, practice.made[HARD], rewards, wonder, rate, rng)
        yield hard.network, seats, company, wins[:, 0]


def exploit(args: argparse.Namespace, rng: np.random.Generator) -> Course:
    hard = saved(args.out)
    for seats in args.seats:
        for company, wins in bouts(copy_of(hard, rng), hard, seats, args.batches, args.last_word, rng):
            yield hard, seats, company, wins


def main() -> None:
    tasks = {task.__name__: task for task in (begin, harden, exploit)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("task", choices=tasks)
    add("--batches", type=int, default=420, help=f"of {TABLES_A_BATCH} matches each")
    add(
        "--seats",
        type=int,
        nargs="+",
        choices=(3, 4, 5),
        default=(3, 4, 5),
        help="taken in turn; exploit does each",
    )
    add("--seed", type=int, default=0)
    add("--last-word", action="store_true", help="with exploit: it promises after all the rest")
    add("--out", type=Path, default=Path(network.__file__).with_name("weights.npz"), help="read and written")
    args = parser.parse_args()

    won = defaultdict(list)
    course = tasks[args.task](args, np.random.default_rng(args.seed))
    for done, (weights, seats, company, wins) in enumerate(course, 1):
        for name in np.unique(company[company != "itself"]):
            won[seats, name].extend(wins[company == name])
        if done % BATCHES_A_REPORT == 0 or done % args.batches == 0:
            shares = (f"{name} at {n} {np.mean(each):.1%}" for (n, name), each in sorted(won.items()))
            print(f"{done}: {', '.join(shares)}", flush=True)
            won.clear()
            if args.task != "exploit":
                np.savez_compressed(args.out, *(array.astype(np.float16) for array in weights))


if __name__ == "__main__":
    main()
