"""Coup's rules over arrays, which plays thousands of games in step, turn by turn."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from bluffhouse.games.coup.ai.sight import (
    AIMED,
    AIMS,
    BLOCKS,
    CHALLENGE,
    HANDS,
    KEEPS,
    LEAVE,
    PASS,
    SWAP,
    Asked,
    actions,
    rivals_of,
)
from bluffhouse.games.coup.ai.tables import (
    AID,
    ASSASSINATE,
    CAPTAIN,
    CLAIM_FOR,
    CONTESSA,
    CONVERT,
    COUP,
    DEFECT,
    DUKE,
    EMBEZZLE,
    EXCHANGE,
    EXCHANGER,
    INTERROGATE,
    NO_DUKE,
    NONE,
    STEAL,
    Array,
    Question,
    Tables,
)
from bluffhouse.games.coup.cards import HAND_SIZE, copies
from bluffhouse.games.coup.model import MOST_STOLEN, MUST_COUP_AT
from bluffhouse.games.coup.rules import STARTING_COINS

Players: TypeAlias = Callable[[Asked], Array]  # the slot that each seat picks

GAINS = np.array([1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0])
COSTS = np.array([0, 0, 0, 0, 0, 1, 0, 3, 7, 0, 2])
BLOCKERS = np.zeros((len(COSTS), 5), bool)
BLOCKERS[[AID, STEAL, STEAL, ASSASSINATE], [DUKE, CAPTAIN, EXCHANGER, CONTESSA]] = True
CARD = np.eye(5, dtype=int)
TURNS_A_SEAT = 20  # after which nobody has won, so that stalling never pays


class Games(Tables):
    def __init__(self, seats: Array, inquisitor: Array, reformation: Array, rng: np.random.Generator) -> None:
        super().__init__(len(seats), seats.max())
        self.seats, self.rng, self.inquisitor = seats, rng, inquisitor
        places = np.arange(seats.max())
        self.cards *= places < seats[:, None]
        self.coins += STARTING_COINS
        self.sides += reformation[:, None] * (1 - places % 2 * 2)
        self.unlost += np.array([copies(count) for count in seats])[:, None]
        self.turn = rng.integers(seats)
        self.deck = self.unlost.copy()
        for seat in places.repeat(HAND_SIZE):
            table = np.flatnonzero(seat < seats)
            self.hands[table, seat] += self.draw(table)

    def play(self, players: Players) -> Array:
        """Who won, by table and seat."""
        self.players, table = players, np.arange(len(self.seats))
        turns = 0
        while len(table := self._going(table[turns < TURNS_A_SEAT * self.seats[table]])):
            self.play_turn(table)
            turns += 1
        living = self.cards > 0
        won: Array = living & (living.sum(1, keepdims=True) == 1)
        return won

    def play_turn(self, table: Array) -> None:
        self._declare(table)
        self._resolve(self._going(self._contest(table)))
        width = self.cards.shape[1]
        after = (self.turn[table, None] + np.arange(1, width + 1)) % width
        self.turn[table] = after[np.arange(len(table)), (self.cards[table[:, None], after] > 0).argmax(1)]

    def draw(self, table: Array) -> Array:
        piles = self.deck[table].cumsum(1)
        card: Array = CARD[(piles > self.rng.random((len(table), 1)) * piles[:, -1:]).argmax(1)]
        self.deck[table] -= card
        return card

    def race(self, table: Array) -> Array:
        """When each seat answers."""
        return self.rng.random(self.cards[table].shape)

    def _going(self, table: Array) -> Array:
        going: Array = table[(self.cards[table] > 0).sum(1) > 1]
        return going

    def _by_size(self, table: Array) -> list[tuple[int, Array]]:
        rivals = (self.cards[table] > 0).sum(1) - 1
        return [(count, np.flatnonzero(rivals == count)) for count in np.flatnonzero(np.bincount(rivals))]

    def _ask(self, question: Question, table: Array, seat: Array, legal: Array) -> Array:
        slots: Array = legal.argmax(1)
        free = np.flatnonzero(legal.sum(1) > 1)
        for rivals, among in self._by_size(table[free]):
            part = free[among]
            padded = np.zeros((len(part), AIMED + AIMS * rivals), bool)
            padded[:, : legal.shape[1]] = legal[part]
            slots[part] = self.players(Asked(self, question, table[part], seat[part], padded))
        return slots

    def _enemies(self, table: Array) -> Array:
        """By seat: those whom the seat on turn may attack, who are also those who may attack it."""
        actor = self.turn[table, None]
        rivals = (self.cards[table] > 0) & (np.arange(self.cards.shape[1]) != actor)
        opposed = rivals & (self.sides[table] != self.sides[table[:, None], actor])
        return np.where(opposed.any(1, keepdims=True), opposed, rivals)

    def _declare(self, tables: Array) -> None:
        self.action[tables] = self.target[tables] = self.role[tables] = NONE
        self.speaker[tables] = self.turn[tables]
        for count, part in self._by_size(tables):
            table, action = tables[part], actions(count)
            actor, slots = self.turn[table], np.arange(len(action))
            rivals, coins = rivals_of(self, table, actor), self.coins[table, actor, None]
            legal = ((slots < PASS) | (slots >= AIMED)) & (COSTS[action] <= coins)
            legal &= (coins < MUST_COUP_AT) | (action == COUP)
            legal &= self.inquisitor[table, None] | (action != INTERROGATE)
            legal &= (self.sides[table, :1] != 0) | ~np.isin(action, (EMBEZZLE, DEFECT, CONVERT))
            enemies = np.take_along_axis(self._enemies(table), rivals, 1).repeat(AIMS, 1)
            legal[:, AIMED:] &= enemies | (action[AIMED:] == CONVERT)
            slot = self.players(Asked(self, Question.ACT, table, actor, legal))
            target = rivals[np.arange(len(table)), np.maximum(slot - AIMED, 0) // AIMS]
            self.action[table], self.target[table] = action[slot], np.where(slot >= AIMED, target, NONE)
        actor, action = self.turn[tables], self.action[tables]
        self.coins[tables, actor] -= COSTS[action]
        self.note_action(tables, actor, action)
        claims = CLAIM_FOR[action] != NONE
        self.note_claim(tables[claims], actor[claims], CLAIM_FOR[action[claims]])

    def _contest(self, table: Array) -> Array:
        """Play out the challenges and blocks, and return the tables whose action survives them."""
        claim, blockable = CLAIM_FOR[self.action], np.ones(len(self.action), bool)
        survivors = [table[:0]]
        while len(table := self._going(table)):
            self.speaker[table], self.role[table] = self.turn[table], claim[table]
            action, targets = self.action[table], np.arange(self.cards.shape[1]) == self.target[table, None]
            may_block = np.where(action[:, None] == AID, self._enemies(table), targets)
            blocks = (may_block & blockable[table, None])[..., None] & BLOCKERS[action, None]
            seat, slot = self._window(Question.ANSWER, table, blocks)
            survivors.append(table[slot == PASS])

            doubted, blocked = table[slot == CHALLENGE], table[slot >= BLOCKS]
            upheld = self._settle(doubted, seat[slot == CHALLENGE])
            refunded = doubted[~upheld]
            self.coins[refunded, self.turn[refunded]] += COSTS[self.action[refunded]]
            claim[doubted], blockable[blocked] = NONE, self.action[blocked] == AID
            broken = self._block(blocked, seat[slot >= BLOCKS], slot[slot >= BLOCKS] - BLOCKS)
            table = np.concatenate([doubted[upheld], broken])
        return np.concatenate(survivors)

    def _block(self, table: Array, seat: Array, role: Array) -> Array:
        """Return the tables where the block was shown to be false."""
        if not len(table):
            return table
        self.speaker[table], self.role[table] = seat, role
        self.note_block(table, seat, role)
        challenger, slot = self._window(Question.ANSWER_BLOCK, table, np.zeros(self.hands[table].shape, bool))
        doubted = table[slot == CHALLENGE]
        broken: Array = doubted[~self._settle(doubted, challenger[slot == CHALLENGE])]
        return broken

    def _window(self, question: Question, table: Array, blocks: Array) -> tuple[Array, Array]:
        """The first seat at each table that does not pass, and its answer."""
        has_claim = self.role[table] != NONE
        others = (self.cards[table] > 0) & (np.arange(self.cards.shape[1]) != self.speaker[table, None])
        asked = others & (has_claim[:, None] | blocks.any(2))
        row, seat = np.nonzero(asked)
        legal = np.zeros((len(row), KEEPS), bool)
        legal[:, PASS], legal[:, CHALLENGE], legal[:, BLOCKS:] = True, has_claim[row], blocks[row, seat]
        slots = np.full(asked.shape, PASS)
        slots[row, seat] = self._ask(question, table[row], seat, legal)
        times = self.race(table)
        protests = np.where(slots == PASS, np.inf, times)
        passed = asked & (times < protests.min(1, keepdims=True))
        row, seat = np.nonzero(passed & has_claim[:, None])
        self.note_pass(table[row], seat)
        row, seat, role = np.nonzero(passed[..., None] & blocks)
        self.note_no_block(table[row], seat, role)
        first = protests.argmin(1)
        return first, slots[np.arange(len(table)), first]

    def _settle(self, table: Array, challenger: Array) -> Array:
        """Whether each challenged claim was true."""
        if not len(table):
            return np.zeros(0, bool)
        seat, role = self.speaker[table], self.role[table]
        hand = self.hands[table, seat]
        true: Array = (hand[np.arange(len(table)), role % 5] > 0) != (role == NO_DUKE)
        self.note_lie(table[~true], seat[~true], role[~true], challenger[~true])
        self.note_proof(table[true], seat[true], role[true], challenger[true])
        shown = np.where(role[:, None] == NO_DUKE, hand, CARD[role % 5]) * true[:, None]
        self._take(table, seat, shown)
        self.deck[table] += shown
        for drawn in range(HAND_SIZE):
            short = shown.sum(1) > drawn
            self.hands[table[short], seat[short]] += self.draw(table[short])
        self._lose(table, np.where(true, challenger, seat))
        return true

    def _take(self, table: Array, seat: Array, cards: Array) -> None:
        self.hands[table, seat] -= cards
        self.peeks[table, :, seat] &= cards[:, None] == 0

    def _keep(self, question: Question, table: Array, seat: Array, cards: Array, count: Array) -> Array:
        self.speaker[table], self.role[table] = self.turn[table], NONE
        legal = np.zeros((len(table), AIMED), bool)
        legal[:, KEEPS:] = (cards[:, None] >= HANDS).all(2) & (HANDS.sum(1) == count[:, None])
        kept: Array = HANDS[self._ask(question, table, seat, legal) - KEEPS] * (count[:, None] > 0)
        return kept

    def _give_up(self, question: Question, table: Array, seat: Array) -> Array:
        hand = self.hands[table, seat]
        card: Array = hand - self._keep(question, table, seat, hand, hand.sum(1) - 1)
        return card

    def _lose(self, table: Array, seat: Array) -> None:
        card = self._give_up(Question.LOSE, table, seat)
        self._take(table, seat, card)
        self.note_loss(table, seat, card.argmax(1))

    def _resolve(self, table: Array) -> None:
        actor, action = self.turn[table], self.action[table]
        target = np.where(self.target[table] == NONE, actor, self.target[table])
        stolen = np.minimum(self.coins[table, target], MOST_STOLEN) * (action == STEAL)
        embezzled, converts = self.treasury[table] * (action == EMBEZZLE), np.isin(action, (DEFECT, CONVERT))
        self.coins[table, target] -= stolen
        self.coins[table, actor] += GAINS[action] + stolen + embezzled
        self.treasury[table] += COSTS[action] * converts - embezzled
        self.sides[table[converts], target[converts]] *= -1
        for effect, kinds in (
            (self._lose, (ASSASSINATE, COUP)),
            (self._exchange, (EXCHANGE,)),
            (self._interrogate, (INTERROGATE,)),
        ):
            if (hit := np.isin(action, kinds) & (self.cards[table, target] > 0)).any():
                effect(table[hit], target[hit])

    def _exchange(self, table: Array, seat: Array) -> None:
        for drawing in (table, table[~self.inquisitor[table]]):
            self.drawn[drawing] += self.draw(drawing)
        cards = self.hands[table, seat] + self.drawn[table]
        kept = self._keep(Question.KEEP, table, seat, cards, self.cards[table, seat])
        self._take(table, seat, self.hands[table, seat])
        self.hands[table, seat], self.drawn[table] = kept, 0
        self.deck[table] += cards - kept
        self.note_exchange(table, seat)

    def _interrogate(self, table: Array, seat: Array) -> None:
        card = self._give_up(Question.SHOW, table, seat)
        self.peeks[table, self.turn[table], seat] |= card > 0
        self.speaker[table], self.role[table] = seat, card.argmax(1)
        legal = np.tile(np.isin(np.arange(BLOCKS), (LEAVE, SWAP)), (len(table), 1))
        swapped = self._ask(Question.JUDGE, table, self.turn[table], legal) == SWAP
        table, seat, card = table[swapped], seat[swapped], card[swapped]
        self.hands[table, seat] += self.draw(table) - card
        self.deck[table] += card
        self.peeks[table, :, seat] = False
        self.note_new_cards(table, seat, 0.6 * (self.cards[table, seat] > 1))
