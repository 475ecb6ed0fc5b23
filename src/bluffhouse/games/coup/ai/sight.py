"""A question as the network is asked it: what the seat knows, and a numbered slot for each move."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement

import numpy as np

from bluffhouse.games.coup.ai.tables import (
    ASSASSINATE,
    CLAIM_FOR,
    CLAIMED,
    DUKE,
    EMBEZZLE,
    EXPOSED,
    NO_DUKE,
    NONE,
    SKIPPED,
    STEAL,
    Array,
    Question,
    Tables,
)

# A card to lose or show is chosen by the hand that remains.
HANDS = np.array(
    [np.bincount(hand, minlength=5) for n in (1, 2) for hand in combinations_with_replacement(range(5), n)]
)
# The slots start with the actions that have no target, and end with those that have, rival by rival.
PASS, CHALLENGE, LEAVE, SWAP, BLOCKS, KEEPS = 6, 7, 8, 9, 10, 15
AIMED, AIMS = KEEPS + len(HANDS), 5
OWN_FEATURES, RIVAL_FEATURES = 116, 63

_PURSES = (np.arange(32)[:, None] >= np.arange(1, 11)).astype(np.float32) / 2
_ONE_OF = np.eye(12, dtype=np.float32)  # NONE picks the last row, whose 1 is always cut off


@dataclass
class Asked:
    """One question, put to a seat at each of several tables. Each has the same number of rivals."""

    tables: Tables
    question: Question
    table: Array
    seat: Array
    legal: Array  # by slot

    @cached_property
    def rivals(self) -> Array:
        return rivals_of(self.tables, self.table, self.seat)

    @cached_property
    def hand(self) -> Array:
        hand: Array = self.tables.hands[self.table, self.seat]
        return hand

    @cached_property
    def unseen(self) -> Array:
        return self.tables.unseen(self.table, self.seat)

    @cached_property
    def is_surely_false(self) -> Array:
        tables, table = self.tables, self.table
        role, speaker, each = tables.role[table], tables.speaker[table], np.arange(len(table))
        known = tables.peeks[table, self.seat, speaker]
        lacks = ((self.unseen == 0) | (known.sum(1) == tables.cards[table, speaker])[:, None]) & ~known
        is_false: Array = np.where(role == NO_DUKE, known[:, DUKE], lacks[each, role % 5])
        return is_false & self.legal[:, CHALLENGE]

    @cached_property
    def is_target(self) -> Array:
        is_target: Array = self.tables.target[self.table] == self.seat
        return is_target

    def sensible(self) -> Array:
        """The legal moves without the plain blunders, which it would waste training to try."""
        tables, table, moves = self.tables, self.table, self.legal.copy()
        in_play = tables.unlost[table] > 0
        if self.question == Question.ACT:
            claims = CLAIM_FOR[actions(self.rivals.shape[1])]
            moves &= (claims == NONE) | (claims == NO_DUKE) | in_play[:, claims % 5]
            moves[:, EMBEZZLE] &= tables.treasury[table] > 0
            moves[:, AIMED::AIMS] &= tables.coins[table[:, None], self.rivals] > 0
        elif self.question in (Question.ANSWER, Question.ANSWER_BLOCK):
            moves[:, BLOCKS:KEEPS] &= in_play
            can_block = (moves[:, BLOCKS:KEEPS] & (self.hand > 0)).any(1)
            is_fatal = (tables.action[table] == ASSASSINATE) & (self.hand.sum(1) == 1)
            must_fight = self.is_target & (can_block | is_fatal) & (self.question == Question.ANSWER)
            moves[:, PASS] &= ~(must_fight & moves[:, CHALLENGE:].any(1))
            moves[self.is_surely_false] = np.arange(moves.shape[1]) == CHALLENGE
        return np.where(moves.any(1, keepdims=True), moves, self.legal)

    def features(self) -> tuple[Array, Array]:
        """By [question, feature] for the seat itself, and by [question, rival, feature]."""
        tables, table, seat, rivals = self.tables, self.table[:, None], self.seat[:, None], self.rivals
        count, side = rivals.shape[1], tables.sides[table, seat]
        records, place = tables.records[table, rivals], np.arange(count)
        flags = np.empty((*rivals.shape, 12), np.float32)
        for column, flag in enumerate(
            (
                rivals == tables.speaker[table],  # first, which is where the network looks for it
                rivals == tables.turn[table],
                rivals == tables.target[table],
                tables.cards[table, rivals] - 1,
                tables.sides[table, rivals] * side,
                tables.peeks[table, rivals, seat].any(2),
                tables.coins[table, rivals] >= 7,
                np.clip(tables.coins[table, rivals] - tables.coins[table, seat], -4, 4) / 4,
                place == 0,
                place == count - 1,
                place / count,
                count == 1,
            )
        ):
            flags[..., column] = flag
        theirs = (flags, records, _PURSES[tables.coins[table, rivals]], tables.peeks[table, seat, rivals])
        return self._own(records[..., CLAIMED : CLAIMED + 5].sum(1)), np.concatenate(theirs, 2)

    def _own(self, rivals_claims: Array) -> Array:
        tables, table, seat = self.tables, self.table, self.seat
        role, speaker, each = tables.role[table], tables.speaker[table], np.arange(len(table))
        is_open, card, count = role != NONE, role % 5, self.rivals.shape[1]
        copies, about = self.unseen[each, card], tables.records[table, speaker]
        flags = (
            self.hand.sum(1) - 1,
            self.hand.max(1) - 1,
            tables.turn[table] == seat,
            self.is_target,
            tables.coins[table, seat] >= 7,
            tables.inquisitor[table],
            tables.sides[table, seat] != 0,
            np.minimum(tables.treasury[table], 8) / 4,
            self.legal[:, BLOCKS:KEEPS].any(1),
            (self.legal[:, BLOCKS:KEEPS] & (self.hand > 0)).any(1),
            is_open & (copies <= 1),
            is_open & (copies <= 2),
            is_open & tables.stretches(table, speaker),
            is_open & tables.peeks[table, seat, speaker, card],
            is_open * about[each, CLAIMED + card],
            is_open * about[each, SKIPPED + card],
            is_open * about[each, EXPOSED + card],
            is_open * (rivals_claims[each, card] - about[each, CLAIMED + card]),
        )
        setting = np.concatenate([_ONE_OF[self.question, :7], count > np.array([1, 2, 3, 5])])
        parts = (
            np.stack(flags, 1, dtype=np.float32),
            tables.records[table, seat],
            _PURSES[tables.coins[table, seat]],
            self.hand > 0,
            self.unseen / 3,
            tables.unlost[table] <= 1,
            np.minimum(rivals_claims, 1.5),
            _ONE_OF[tables.action[table], :11],
            _ONE_OF[role, :6],
            np.broadcast_to(setting, (len(table), len(setting))),
            np.minimum(tables.cards[table].sum(1, keepdims=True), 10) > np.array([2, 3, 5, 7]),
        )
        return np.concatenate(parts, 1, dtype=np.float32)


def rivals_of(tables: Tables, table: Array, seat: Array) -> Array:
    """Those still in, in the order that they play after each seat."""
    seats = tables.cards.shape[1]
    after = (seat[:, None] + np.arange(1, seats)) % seats
    rivals: Array = after[tables.cards[table[:, None], after] > 0].reshape(len(table), -1)
    return rivals


def actions(rivals: int) -> Array:
    """The action of each slot. One that is no action reads as income."""
    return np.concatenate([np.arange(PASS), np.zeros(AIMED - PASS, int), *[STEAL + np.arange(AIMS)] * rivals])
