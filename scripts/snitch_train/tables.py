"""Many matches of Snitch in step, as arrays. A test holds them to the real rules."""

import numpy as np

from bluffhouse.games.snitch.ai.odds import SNITCH, Array, payouts, steady_pace
from bluffhouse.games.snitch.ai.spots import HABITS, RULES, Spots, habits_shown
from bluffhouse.games.snitch.cards import COPIES, FACES, SNITCHES_EACH, SPECIALISTS_EACH
from bluffhouse.games.snitch.model import ROUNDS
from bluffhouse.games.snitch.rules import STARTING_COINS

CARD = np.eye(len(FACES), dtype=np.float32)  # by face. As a promise, the snitch's row is silence.


class Tables:
    def __init__(self, rules: Array, seats: int, rng: np.random.Generator) -> None:
        count, dealt = len(rules), seats * SPECIALISTS_EACH
        self.rules, self.seats, self.rounds_left = rules, seats, ROUNDS
        self.deck = rng.permuted(np.tile(np.arange(SNITCH), (count, COPIES)), axis=1)
        self.drawn = np.full(count, dealt)
        self.hands = (
            CARD[self.deck[:, :dealt].reshape(count, seats, -1)].sum(2) + SNITCHES_EACH * CARD[SNITCH]
        )
        self.leader = rng.integers(seats, size=count)
        self.coins = np.full((count, seats), STARTING_COINS)
        self.needs = np.zeros((count, SNITCH), np.float32)
        self.promised = np.zeros((count, seats, SNITCH), np.float32)
        self.habits = np.zeros((count, seats, HABITS), np.float32)

    def spots(self, at: Array, seat: Array) -> Spots:
        around = at[:, None], (seat[:, None] + np.arange(self.seats)) % self.seats
        return Spots(
            self.rounds_left,
            self.rules[at],
            self.hands[at, seat],
            self.needs[at],
            (self.leader[at] - seat) % self.seats,
            self.coins[around],
            self.hands[..., SNITCH][around].astype(int),
            self.promised[around],
            self.habits[around],
        )

    def plan(self, sizes: Array) -> None:
        """A deck that runs out starts again from the top, which stands in for shuffling the discards."""
        places = np.arange(self.seats)
        cards = np.take_along_axis(self.deck, (self.drawn[:, None] + places) % self.deck.shape[1], 1)
        self.needs = (CARD[cards, :SNITCH] * (places < sizes[:, None])[..., None]).sum(1)
        self.drawn += sizes

    def promise(self, seat: Array, faces: Array) -> None:
        self.promised[np.arange(len(seat)), seat] = CARD[faces, :SNITCH]

    def reveal(self, faces: Array) -> None:
        played, snitched = CARD[faces], (faces == SNITCH).astype(int)
        won = (played.sum(1)[:, :SNITCH] >= self.needs).all(1).astype(int)
        paid = np.array([payouts(rules, self.seats) for rules in RULES])
        by_side = paid[self.rules, self.needs.sum(1).astype(int), won, snitched.sum(1)]
        self.coins += np.take_along_axis(by_side, snitched, 1)
        pace = steady_pace(self.hands[..., SNITCH], self.rounds_left)
        self.habits += habits_shown(self.needs, self.promised, played, pace)
        self.hands -= played
        self.needs, self.promised = np.zeros_like(self.needs), np.zeros_like(self.promised)
        self.leader = (self.leader + 1) % self.seats
        self.rounds_left -= 1

    def wins(self) -> Array:
        """[table, seat]: the share of the win."""
        scores = self.coins * (SNITCHES_EACH + 1) + self.hands[..., SNITCH]
        best = scores == scores.max(1, keepdims=True)
        return np.asarray(best / best.sum(1, keepdims=True), np.float32)
