"""Solve one hand of Colour Bet between the last two players with CFR+, and write the AI's tables.

    python scripts/colourbet_endgame.py

It takes under a minute. tests/games/colourbet/test_endgame.py checks the result against an exact best
response, over the whole game tree and without the symmetry that is used here.
"""

from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.colourbet.ai import endgame
from bluffhouse.games.colourbet.ai.endgame import MOST_CARDS, Course, courses, named, renamed
from bluffhouse.games.colourbet.ai.odds import Floats, Ints, hands, odds_beside
from bluffhouse.games.colourbet.cards import COLOURS

ITERATIONS = 1000
# Each player expects the other to make any move this often, and so learns to punish blunders too.
TREMBLE = 1e-5
RAREST = 0.004  # rarer moves are what is left of the first iterations
WIDTH = len(COLOURS)


def swapped(size: int, one: int, other: int) -> Ints:
    order = list(COLOURS)
    order[one], order[other] = order[other], order[one]
    return renamed(size, tuple(order))


def twins(size: int, known: int) -> Ints:
    """For each hand, the first that differs from it only by which unnamed colour is which."""
    keys = [(*faces[:known], *sorted(faces[known:WIDTH])) for faces in hands(size).faces.tolist()]
    return np.array([keys.index(key) for key in keys])


class Node:
    """A point in the bidding. Player 0 opens. Arrays run over all the hands of one player."""

    def __init__(self, course: Course, sizes: tuple[int, int], deals: Floats) -> None:
        self.course, self.actor = course, len(course) % 2
        number, rank = course[-1] if course else (0, 0)
        known, numbers = named(course), range(number + 1, sum(sizes) + 1)
        ranks = min(known + 1, WIDTH)
        self.children = [Node((*course, bid), sizes, deals) for bid in product(numbers, range(ranks))]
        self.doubts = int(bool(course))  # how many of the moves are a doubt; it comes first
        # A bid in any unnamed colour leads to the child of the first one, with the two colours swapped.
        bids = list(product(range(len(numbers)), range(WIDTH)))
        self.child_of = np.array([n * ranks + min(c, known) for n, c in bids], int)[:, None]
        self.move_to = [self.doubts + n * WIDTH + c for n, c in product(range(len(numbers)), range(ranks))]
        self.hand_in_child = [np.array([swapped(s, c, min(c, known)) for _, c in bids], int) for s in sizes]
        self.twins = [twins(size, known) for size in sizes]

        true = hands(sizes[0]).held[:, rank, None] + hands(sizes[1]).held[:, rank] >= number
        opener_wins = true if self.actor == 1 else ~true
        self.showdown = deals * opener_wins, (deals * ~opener_wins).T
        self.regret = np.zeros((self.doubts + len(bids), len(deals.T if self.actor else deals)))
        self.policy = shares(self.regret)
        self.played = np.zeros_like(self.regret)

    def learn(self, player: int, own: Floats, other: Floats) -> Floats:
        """The player's counterfactual chance to win, given how likely each side's hands are to be here."""
        if not self.children:
            return self.showdown[player] @ other
        acts = player == self.actor
        if acts:
            below = [c.learn(player, own * self.policy[m], other) for c, m in self._branches()]
            doubted = other
        else:
            onward = other * (self.policy + TREMBLE)
            below = [c.learn(player, own, onward[m]) for c, m in self._branches()]
            doubted = onward[0]
        values = np.array(below)[self.child_of, self.hand_in_child[player]]
        if self.doubts:
            values = np.vstack([self.showdown[player] @ doubted, values])
        value: Floats = (values * self.policy if acts else values).sum(0)
        value = value[self.twins[player]]  # rounding errors would otherwise grow, and break the symmetry
        if acts:
            self.played += own * self.policy
            self.regret = np.maximum(self.regret + values - value, 0)
            self.policy = shares(self.regret)
        return value

    def _branches(self) -> list[tuple["Node", int]]:
        return list(zip(self.children, self.move_to, strict=True))

    def write(self, tables: list[NDArray[np.uint8]], total: int, possible: list[NDArray[np.bool_]]) -> None:
        """Store the average strategy, for those hands that can get here by following it."""
        average = shares(self.played)
        weights = np.rint(255 * average * (average >= RAREST) * possible[self.actor]).astype(np.uint8)
        row, bids = tables[self.actor][courses(total)[self.course]], weights[self.doubts :]
        row[:, : self.doubts] = weights[: self.doubts].T
        row[:, row.shape[1] - len(bids) :] = bids.T
        for child, move in self._branches():
            child.write(
                tables, total, [weights[move] > 0 if p == self.actor else possible[p] for p in (0, 1)]
            )


def shares(weights: Floats) -> Floats:
    padded = weights + 1e-100
    return np.asarray(padded / padded.sum(0))


def solve(sizes: tuple[int, int]) -> Node:
    first, second = sizes
    deals = odds_beside((), first)[:, None] * np.array(
        [odds_beside(hand, second) for hand in hands(first).index]
    )
    root, everyone = Node((), sizes, deals), [np.ones(count) for count in deals.shape]
    for iteration, player in product(range(1, ITERATIONS + 1), (0, 1)):
        root.learn(player, iteration**2 * everyone[player], everyone[1 - player])  # later ones weigh more
    return root


def main() -> None:
    pairs = [(own, other) for own in range(1, MOST_CARDS + 1) for other in range(1, MOST_CARDS + 1)]
    tables = {
        (a, b): np.zeros((len(courses(a + b)), len(hands(a).index), 1 + WIDTH * (a + b)), np.uint8)
        for a, b in pairs
    }
    for a, b in pairs:
        possible = [np.ones(len(hands(size).index), bool) for size in (a, b)]
        solve((a, b)).write([tables[a, b], tables[b, a]], a + b, possible)
        print(f"solved {a} v {b}", flush=True)
    path = Path(endgame.__file__).with_suffix(".npz")
    arrays: dict[str, Any] = {f"{a}v{b}": table for (a, b), table in tables.items()}
    np.savez_compressed(path, **arrays)


if __name__ == "__main__":
    main()
