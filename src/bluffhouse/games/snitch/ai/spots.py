"""Many seats' positions at once, as arrays, and how each looks to a player who reads nobody.

Hard's network is trained on thousands of spots at a time, and plays from a batch of one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Self

import numpy as np

from bluffhouse.games.snitch.ai.odds import (
    SNITCH,
    Array,
    leads,
    likely_plays,
    specialists_left,
    steady_pace,
    tally,
)
from bluffhouse.games.snitch.ai.priors import earlier_habits
from bluffhouse.games.snitch.cards import FACES, SNITCHES_EACH
from bluffhouse.games.snitch.model import ROUNDS, Fact, Heist, SnitchOptions, View

RULES = [SnitchOptions(pay_snitches=paid, fine=fine) for fine in (False, True) for paid in (True, False)]
HABITS = 5  # as many as `habits_shown` gives


def habits_shown(needs: Array, promised: Array, played: Array, pace: Array) -> Array:
    """[heist, seat, habit]: what each seat's play in a heist adds to its public record."""
    snitched, seats = played[..., SNITCH], played.shape[1]
    surprise = snitched - pace
    offered = promised.sum(1, keepdims=True) - promised
    looked_doomed = (needs[:, None] > offered).any(2)
    broke_word = promised.sum(2) * (1 - snitched) - (promised * played[..., :SNITCH]).sum(2)
    offered_no_help = (promised * (needs[:, None] == 0)).sum(2)
    needed_all = (needs.sum(1) == seats)[:, None]
    habits = surprise * needed_all, surprise * looked_doomed, surprise * offered_no_help
    return np.stack([*habits, broke_word, offered_no_help], axis=2)


@dataclass(frozen=True)
class Spots:
    """The first axis runs over the spots. Seats go round the table from the spot's own."""

    rounds_left: int
    rules: Array  # an index into RULES
    hand: Array  # [spot, face]
    needs: Array  # [spot, specialist]: the contract
    leader: Array
    coins: Array  # [spot, seat]
    snitches: Array  # [spot, seat]
    promised: Array  # [spot, seat, specialist]
    habits: Array  # [spot, seat, habit]

    @classmethod
    def of(cls, view: View, seen: Sequence[Fact]) -> Self:
        assert view.seat is not None
        order = (view.seat + np.arange(view.seats)) % view.seats
        heists = tuple(fact for fact in seen if isinstance(fact, Heist))
        rules = view.options.pay_snitches, view.options.fine
        return cls(
            view.rounds_left,
            np.array([[(each.pay_snitches, each.fine) for each in RULES].index(rules)]),
            tally([view.hand]),
            tally([view.contract])[:, :SNITCH],
            np.array([(view.leader - view.seat) % view.seats]),
            np.array([view.coins])[:, order],
            np.array([view.snitches])[:, order],
            tally([[face] for face in view.promises])[None, order, :SNITCH],
            (_habits(heists, view.seats) + earlier_habits(seen, view.seats))[None, order],
        )

    @property
    def seats(self) -> int:
        return int(self.coins.shape[1])

    @cached_property
    def pace(self) -> Array:
        return steady_pace(self.snitches, self.rounds_left)

    @cached_property
    def plays(self) -> Array:
        """[spot, rival, face], if promises have their usual worth and snitches are spread evenly."""
        held = specialists_left(self.snitches, self.rounds_left).astype(np.float32)
        return likely_plays(self.needs, self.promised, self.pace.astype(np.float32), held)[:, 1:]

    @cached_property
    def outlook(self) -> tuple[Array, Array]:
        """[spot, face]: the chance that the heist succeeds, and the coins gained on the average rival."""
        # With the most needed card first, a few shapes of contract stand for them all.
        spots, rivals = np.arange(len(self.needs))[:, None], self.seats - 1
        order = np.argsort(-np.hstack([self.needs, np.zeros_like(spots)]), axis=1, kind="stable")
        plays = (
            self.plays.transpose(1, 0, 2)[:, spots, order].transpose(0, 2, 1).astype(np.float32, order="C")
        )
        shapes = self.needs[spots, order[:, :SNITCH]].astype(int)
        codes = shapes @ len(FACES) ** np.arange(SNITCH)
        ways = plays[0]
        for count, play in enumerate(plays[1:-1], 2):
            ways = _merging(count) @ (ways[:, None] * play).reshape(-1, len(spots))
        ways = (ways[:, None] * plays[-1]).reshape(-1, len(spots)).T
        ends = np.empty((len(spots), (len(FACES) + 1) * self.seats), np.float32)
        for code in set(codes.tolist()):
            at = np.flatnonzero(codes == code)
            ends[at] = ways[at] @ _ends(tuple(shapes[at[0]]), rivals)
        by_snitches = ends.reshape(len(spots), -1, self.seats)
        won = by_snitches[spots, np.argsort(order, axis=1)]  # [spot, face, snitching rivals]
        lead = _leads(self.seats)[self.rules, shapes.sum(1)]
        return won.sum(2), (won * lead[:, 1] + (by_snitches[:, -1:] - won) * lead[:, 0]).sum(2)


@lru_cache(64)
def _habits(heists: tuple[Heist, ...], seats: int) -> Array:
    if not heists:
        return np.zeros((seats, HABITS))
    played = np.array([tally([[face] for face in heist.played]) for heist in heists])
    promised = np.array([tally([[face] for face in heist.promises]) for heist in heists])
    left = SNITCHES_EACH - played[..., SNITCH].cumsum(0) + played[..., SNITCH]
    pace = steady_pace(left, np.array([[ROUNDS + 1 - heist.round] for heist in heists]))
    needs = tally([heist.contract for heist in heists])
    return np.asarray(habits_shown(needs[:, :SNITCH], promised[..., :SNITCH], played, pace).sum(0))


@cache
def _tallies(rivals: int) -> Array:
    """[way, face]: each tally that one rival fewer can play, with each face added to it."""
    before = np.unique(_tallies(rivals - 1), axis=0)[::-1] if rivals > 1 else np.zeros((1, len(FACES)), int)
    return np.reshape(before[:, None] + np.eye(len(FACES), dtype=int), (-1, len(FACES)))


@cache
def _merging(rivals: int) -> Array:
    """[tally, way]: sums the ways that come to the same."""
    ways = _tallies(rivals)
    return np.asarray((np.unique(ways, axis=0)[::-1, None] == ways).all(2), np.float32)


@cache
def _ends(shape: tuple[int, ...], rivals: int) -> Array:
    """For each way in which the rivals can play: whether each own face fills the contract, and then a
    column that always counts, all by the number of rivals who snitch."""
    ways = _tallies(rivals)
    won = (ways[:, None] + np.eye(len(FACES)) >= (*shape, 0)).all(2)
    counts: Array = np.column_stack([won, np.ones(len(ways))])
    ends = counts[..., None] * np.eye(rivals + 1)[ways[:, None, SNITCH]]
    return np.asarray(ends.reshape(len(ways), -1), np.float32)


@cache
def _leads(seats: int) -> Array:
    """[rules, size, success, own face, snitching rivals]"""
    is_snitch = (np.arange(len(FACES)) == SNITCH).astype(int)
    return np.array([leads(rules, seats)[..., is_snitch].swapaxes(2, 3) for rules in RULES], np.float32)
