"""Many tables at once, as arrays. Training plays thousands, and a hard seat fills in one from its view.

Characters are numbered as in `cards.cast`. A method takes a table and a seat, or an array of each.
"""

from enum import IntEnum
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.coup.cards import HAND_SIZE

Array: TypeAlias = NDArray[Any]
Index: TypeAlias = int | Array

NONE = -1
DUKE, ASSASSIN, CAPTAIN, CONTESSA, EXCHANGER, NO_DUKE = range(6)
INCOME, AID, TAX, EXCHANGE, EMBEZZLE, DEFECT, STEAL, ASSASSINATE, COUP, INTERROGATE, CONVERT = range(11)
CLAIM_FOR = np.array([NONE, NONE, DUKE, EXCHANGER, NO_DUKE, NONE, CAPTAIN, ASSASSIN, NONE, EXCHANGER, NONE])

# A seat's record is a row of marks. Each rises from 0 towards 1 as a thing happens again.
# These tell of its hand. The first four have a column for each character.
LATELY, CLAIMED, SKIPPED, EXPOSED, EXCHANGED, GUARDED = 0, 6, 12, 18, 24, 25
# These tell of its ways, and last all match.
TURNS, INCOMES, ATTACKS, CLAIMS, STRETCHES, CAUGHT, PROVED, CHALLENGES, MISJUDGED, PASSES = range(26, 36)
MARKS = 36


class Question(IntEnum):
    ACT = 0
    ANSWER = 1
    ANSWER_BLOCK = 2
    LOSE = 3
    KEEP = 4
    SHOW = 5
    JUDGE = 6


class Tables:
    def __init__(self, count: int, seats: int) -> None:
        self.inquisitor = np.zeros(count, bool)
        self.treasury = np.zeros(count, int)
        self.unlost = np.zeros((count, 5), int)  # by character
        self.coins = np.zeros((count, seats), int)
        self.cards = np.full((count, seats), HAND_SIZE)
        self.sides = np.zeros((count, seats), int)  # -1 or 1, or 0 without Reformation
        self.records = np.zeros((count, seats, MARKS), np.float32)

        self.turn = np.zeros(count, int)
        self.action = np.full(count, NONE)
        self.target = np.full(count, NONE)
        self.speaker = np.zeros(count, int)  # whose claim, action or card is in question
        self.role = np.full(count, NONE)  # the character in question

        self.hands = np.zeros((count, seats, 5), int)
        self.drawn = np.zeros((count, 5), int)
        self.peeks = np.zeros((count, seats, seats, 5), bool)  # by who looked, at whom, and what it saw

    def unseen(self, table: Array, seat: Array) -> Array:
        unseen: Array = self.unlost[table] - self.hands[table, seat] - self.drawn[table]
        return unseen

    def stretches(self, table: Index, seat: Index) -> Any:
        """Whether a seat has lately claimed more characters than it has cards."""
        return self.records[table, seat, LATELY : LATELY + 5].sum(-1) > self.cards[table, seat]

    def note_action(self, table: Index, seat: Index, action: Index) -> None:
        self._mark(table, seat, TURNS, 0.15)
        self._mark(table, seat, INCOMES, 0.3 * (action == INCOME))
        self._mark(table, seat, ATTACKS, 0.3 * ((action >= STEAL) & (action <= COUP)))
        self._mark(table, seat, SKIPPED + DUKE, 0.5 * (action <= AID))

    def note_claim(self, table: Index, seat: Index, role: Index) -> None:
        self.records[table, seat, LATELY + role] = 1
        self._mark(table, seat, CLAIMED + role, 0.4)
        self._mark(table, seat, CLAIMS, 0.15)
        self._mark(table, seat, STRETCHES, 0.4 * self.stretches(table, seat))

    def note_block(self, table: Index, seat: Index, role: Index) -> None:
        self.note_claim(table, seat, role)
        self._mark(table, seat, GUARDED, 0.7 * ((role == CAPTAIN) | (role == EXCHANGER)))

    def note_pass(self, table: Index, seat: Index) -> None:
        self._mark(table, seat, PASSES, 0.1)

    def note_no_block(self, table: Index, seat: Index, role: Index) -> None:
        self._mark(table, seat, SKIPPED + role, 0.7)

    def note_lie(self, table: Index, seat: Index, role: Index, challenger: Index) -> None:
        self._mark(table, challenger, CHALLENGES, 0.4)
        self._mark(table, seat, CAUGHT, 0.6)
        self.records[table, seat, CLAIMED + role] = 0
        self.records[table, seat, EXPOSED + role] = 1

    def note_proof(self, table: Index, seat: Index, role: Index, challenger: Index) -> None:
        self._mark(table, challenger, CHALLENGES, 0.4)
        self._mark(table, challenger, MISJUDGED, 0.6)
        self._mark(table, seat, PROVED, 0.6)
        self.records[table, seat, CLAIMED + role] = 0
        self.note_new_cards(table, seat, 0.6 * ((self.cards[table, seat] > 1) & (role != NO_DUKE)))

    def note_new_cards(self, table: Index, seat: Index, still_true: float | Array = 0) -> None:
        self.records[table, seat, LATELY:CLAIMED] = 0
        self.records[table, seat, CLAIMED:TURNS] *= np.asarray(still_true, np.float32)[..., None]

    def note_exchange(self, table: Index, seat: Index) -> None:
        self.note_new_cards(table, seat)
        self.records[table, seat, EXCHANGED] = 1

    def note_loss(self, table: Index, seat: Index, role: Index) -> None:
        self.cards[table, seat] -= 1
        self.unlost[table, role] -= 1
        self.records[table, seat, LATELY:CLAIMED] = 0
        self.records[table, seat, CLAIMED + role] = 0

    def _mark(self, table: Index, seat: Index, mark: Index, step: float | Array) -> None:
        self.records[table, seat, mark] += step * (1 - self.records[table, seat, mark])
