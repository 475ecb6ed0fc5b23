"""Rule-of-thumb players for the network to meet: medium, and its patient, honest and wild relations."""

import numpy as np

from bluffhouse.games.coup.ai.habits import WORTH
from bluffhouse.games.coup.ai.sight import (
    AIMED,
    AIMS,
    BLOCKS,
    CHALLENGE,
    HANDS,
    KEEPS,
    PASS,
    SWAP,
    Asked,
    actions,
)
from bluffhouse.games.coup.ai.tables import (
    AID,
    ASSASSINATE,
    CAPTAIN,
    CLAIM_FOR,
    CLAIMED,
    CONTESSA,
    DUKE,
    EMBEZZLE,
    EXCHANGE,
    GUARDED,
    INCOME,
    NO_DUKE,
    NONE,
    STEAL,
    Array,
    Question,
)
from bluffhouse.games.coup.cards import cast
from scripts.coup_train.games import GAINS

CARD_WORTH = np.array([WORTH[role] for role in cast(inquisitor=False)])
ACTION_WORTH = np.array([1, 2, 3, 0.5, 0, -1, 0, 5, 7, 0.6, -1])
NEVER = -100


class Sparring:
    """A temperament for each table and seat. Where `varied` is false, it is medium's."""

    def __init__(self, varied: Array, rng: np.random.Generator) -> None:
        self.rng = rng

        def sometimes(share: float, low: float, high: float, power: float = 1) -> Array:
            amount = low + (high - low) * rng.random(varied.shape) ** power
            drawn: Array = amount * (varied & (rng.random(varied.shape) < share))
            return drawn

        self.bluff, self.false_block = sometimes(0.5, 0, 1), sometimes(0.5, 0, 1)
        self.doubt, self.own_doubt = sometimes(0.3, 0, 1, power=3), sometimes(0.4, 0, 1, power=2)
        self.duel_bluff, self.duel_doubt = sometimes(0.4, 0, 1), sometimes(0.4, 0, 1)
        self.whim = 0.1 + sometimes(0.3, 0, 2)
        self.lies_low_until = sometimes(0.35, 3, 10)  # coins
        self.is_scrupulous, self.is_meek = sometimes(0.3, 1, 1) > 0, sometimes(0.5, 1, 1) > 0
        self.at_cards, self.at_coins = 0.5 + sometimes(0.5, -1.5, 1), 0.1 + sometimes(0.5, -0.2, 0.4)
        self.tastes = np.stack([sometimes(0.25, -4, 3) for _ in ACTION_WORTH], 2)

    def __call__(self, asked: Asked) -> Array:
        worth = self.rng.normal(size=asked.legal.shape) * self.whim[asked.table, asked.seat, None]
        if asked.question == Question.ACT:
            worth += self._acts(asked)
        elif asked.question in (Question.ANSWER, Question.ANSWER_BLOCK):
            worth += self._answers(asked)
        else:
            worth[:, KEEPS:AIMED] += (HANDS > 0) @ CARD_WORTH
            worth[:, SWAP] += CARD_WORTH[asked.tables.role[asked.table]] - 3.2
        slots: Array = np.where(asked.legal, worth, -np.inf).argmax(1)
        return slots

    def _acts(self, asked: Asked) -> Array:
        tables, table, me = asked.tables, asked.table, (asked.table, asked.seat)
        them, action = (table[:, None], asked.rivals), actions(asked.rivals.shape[1])
        is_duel, coins, records = asked.rivals.shape[1] == 1, tables.coins[them], tables.records[them]
        worth: Array = (ACTION_WORTH + self.tastes[me])[:, action]
        threat = self.at_cards[me][:, None] * tables.cards[them] + self.at_coins[me][:, None] * coins
        loot = np.minimum(coins, 2) * (1.7 if is_duel else 1.1)
        worth[:, AIMED::AIMS] += loot + threat / 5 + NEVER * (records[..., GUARDED] > 0)
        worth[:, AIMED + 1 :: AIMS] += threat + NEVER * (records[..., CLAIMED + CONTESSA] > 0)
        worth[:, AIMED + 2 :: AIMS] += threat
        worth[:, AID] += NEVER * (records[..., CLAIMED + DUKE] > 0).any(1)
        worth[:, EXCHANGE] += 1.7 * (asked.hand[:, [DUKE, CAPTAIN]].sum(1) == 0)
        worth[:, EMBEZZLE] += tables.treasury[table]
        worth[:, INCOME] -= NEVER * (not is_duel) * (tables.coins[me] < self.lies_low_until[me])

        claims = CLAIM_FOR[action]
        daring = self._happens((self.duel_bluff if is_duel else self.bluff)[me])[:, None]
        tenable = (asked.hand > 0) | (daring & (asked.unseen > 0))
        is_open = np.where(claims == NO_DUKE, asked.hand[:, [DUKE]] == 0, tenable[:, claims % 5])
        worth += NEVER * ~(is_open | (claims == NONE))
        return worth

    def _answers(self, asked: Asked) -> Array:
        tables, table, me = asked.tables, asked.table, (asked.table, asked.seat)
        is_duel, desperate = asked.rivals.shape[1] == 1, self._is_fatal(asked)
        involved = asked.is_target | (tables.turn[table] == asked.seat)
        doubt = self.duel_doubt[me] if is_duel else np.maximum(self.doubt[me], self.own_doubt[me] * involved)
        minds = is_duel | ~self.is_meek[me]
        wary = (
            minds & tables.stretches(table, tables.speaker[table]) & self._happens(np.full(len(table), 0.5))
        )
        lies = ~self.is_scrupulous[me] & (desperate | self._happens(self.false_block[me]))
        # In order of precedence.
        worth = np.full(asked.legal.shape, -1.0)
        worth[:, PASS] = 1
        worth[:, CHALLENGE] = np.select(
            [asked.is_surely_false, wary, desperate | self._happens(doubt)], [6, 4, 2], 0
        )
        worth[:, BLOCKS:KEEPS] = np.where(asked.hand > 0, 5, 3 * (lies[:, None] & (asked.unseen > 0)))
        return 100 * worth

    def _is_fatal(self, asked: Asked) -> Array:
        tables, table, rival = asked.tables, asked.table, asked.rivals[:, 0]
        action, coins = tables.action[table], tables.coins[table, asked.seat]
        fatal = (action == ASSASSINATE) & asked.is_target
        if asked.rivals.shape[1] == 1:
            is_theirs, stolen = tables.turn[table] == rival, np.minimum(coins, 2) * (action == STEAL)
            strikes_first = is_theirs & (tables.cards[table, rival] == 1) & (coins - stolen >= 7)
            fatal |= (tables.coins[table, rival] + is_theirs * (GAINS[action] + stolen) >= 7) & ~strikes_first
        is_fatal: Array = fatal & (asked.hand.sum(1) == 1)
        return is_fatal

    def _happens(self, chance: Array) -> Array:
        return self.rng.random(len(chance)) < chance
