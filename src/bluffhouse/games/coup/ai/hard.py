"""The hard level: it draws its move by the odds that its network gives."""

from collections.abc import Mapping, Sequence
from random import Random

import numpy as np

from bluffhouse.games.coup.ai import habits, network
from bluffhouse.games.coup.ai.beliefs import Beliefs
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
)
from bluffhouse.games.coup.ai.tables import DEFECT, NO_DUKE, STEAL, Question, Tables
from bluffhouse.games.coup.cards import Hand, Role, copies
from bluffhouse.games.coup.model import (
    Act,
    Block,
    Blocked,
    BlockWindow,
    Challenge,
    Declared,
    Done,
    Fact,
    Judge,
    Judged,
    Keep,
    Lose,
    Lost,
    Move,
    Passed,
    Pick,
    Settled,
    Show,
    View,
    Window,
)
from bluffhouse.kit import without

RARE = 0.03  # a move that is played less often than this is left over from exploring
DOUBTER = 0.45  # the share of claims challenged, in this match and any remembered
_ACTIONS = [
    "income",
    "aid",
    "tax",
    "exchange",
    "embezzle",
    "defect",
    "steal",
    "assassinate",
    "coup",
    "interrogate",
    "convert",
]


def choose(view: View, seen: Sequence[Fact], legal: Sequence[Move], rng: Random) -> Move:
    if len(legal) == 1:
        return legal[0]
    if view.stack and (proof := habits.proof(view)):
        return proof
    shares = dict(zip(legal, odds(view, seen, legal), strict=True))
    move = _drawn(shares, rng)
    if isinstance(move, Act) and habits.is_lie(view, move) and _faces_a_doubter(view, seen):
        return _drawn({act: share for act, share in shares.items() if not habits.is_lie(view, act)}, rng)
    return move


def _drawn(shares: Mapping[Move, float], rng: Random) -> Move:
    least = min(RARE, max(shares.values()))
    return rng.choices(list(shares), [share * (share >= least) for share in shares.values()])[0]


def _faces_a_doubter(view: View, seen: Sequence[Fact]) -> bool:
    """Such players seldom last long in training, so the network has not learnt to fear them."""
    beliefs = Beliefs(view, seen)
    return any(beliefs.doubt(seat, stretched=False) > DOUBTER for seat in view.rivals(beliefs.me))


def odds(view: View, seen: Sequence[Fact], legal: Sequence[Move]) -> list[float]:
    slots = [_slot(view, move) for move in legal]
    is_legal = np.isin(np.arange(AIMED + AIMS * (len(view.living) - 1)), slots)[None]
    tables = _recall(view, seen)
    asked = Asked(tables, _pose(tables, view), np.array([0]), np.array([view.seat]), is_legal)
    shares: list[float] = network.trained().think(*asked.features(), asked.sensible()).odds[0, slots].tolist()
    return shares


def _recall(view: View, seen: Sequence[Fact]) -> Tables:
    tables = Tables(1, len(view.coins))
    for fact in seen:
        _note(tables, view, fact)
    tables.inquisitor[0], tables.treasury[0], tables.turn[0] = (
        view.options.inquisitor,
        view.treasury,
        view.turn,
    )
    tables.unlost[0] = [copies(len(view.lost)) - lost for lost in _counts(view, sum(view.lost, ()))]
    tables.coins[0], tables.cards[0] = view.coins, [view.hidden(seat) for seat in range(len(view.coins))]
    tables.sides[0] = [1 if side == "sun" else -1 for side in view.sides] or 0
    tables.hands[0, view.seat], tables.drawn[0] = _counts(view, view.hand), _counts(view, view.drawn)
    for peek in view.peeks:
        tables.peeks[0, peek.inquisitor, peek.target, _number(view, peek.role)] = True
    return tables


def _note(tables: Tables, view: View, fact: Fact) -> None:
    match fact:
        case Passed(seat, unchallenged, unused):
            if unchallenged:
                tables.note_pass(0, seat)
            for role in unused:
                tables.note_no_block(0, seat, _number(view, role))
        case Declared(seat, act, claim):
            tables.note_action(0, seat, _action(act))
            if claim:
                tables.note_claim(0, seat, _number(view, claim.role))
        case Blocked(block):
            tables.note_block(0, block.seat, _number(view, block.role))
        case Settled(challenger, settled, proof):
            note = tables.note_proof if proof else tables.note_lie
            note(0, settled.seat, _number(view, settled.role), challenger)
        case Lost(seat, role):
            tables.note_loss(0, seat, _number(view, role))
        case Done(seat, Act("exchange")):
            tables.note_exchange(0, seat)
        case Judged(_, seat, swapped=True):
            tables.note_new_cards(0, seat, 0.6 * (tables.cards[0, seat] > 1))


def _pose(tables: Tables, view: View) -> Question:
    tables.speaker[0] = view.turn
    if view.act is None:
        return Question.ACT
    tables.action[0] = _action(view.act)
    if view.act.target is not None:
        tables.target[0] = view.act.target
    if claim := view.open_claim:
        tables.speaker[0], tables.role[0] = claim.seat, _number(view, claim.role)
    match view.stack[-1]:
        case Window():
            return Question.ANSWER
        case BlockWindow():
            return Question.ANSWER_BLOCK
        case Pick(_, purpose):
            if purpose == "judge":
                tables.speaker[0], tables.role[0] = view.peeks[-1].target, _number(view, view.peeks[-1].role)
            return Question[purpose.upper()]
    return Question.LOSE


def _slot(view: View, move: Move) -> int:
    match move:
        case Act(_, None):
            return _action(move)
        case Act(_, int(target)):
            rivals = sorted(view.rivals(view.turn), key=lambda seat: (seat - view.turn) % len(view.coins))
            return AIMED + AIMS * rivals.index(target) + _action(move) - STEAL
        case Block(role):
            return BLOCKS + _number(view, role)
        case Judge(swap):
            return SWAP if swap else LEAVE
        case Keep(cards):
            return _keeping(view, cards)
        case Show(role) | Lose(role):
            return _keeping(view, without(view.hand, role))
    return CHALLENGE if move == Challenge() else PASS


def _keeping(view: View, cards: Hand) -> int:
    return KEEPS + int(np.equal(HANDS, _counts(view, cards)).all(1).argmax())


def _action(act: Act) -> int:
    return DEFECT if act == Act("convert") else _ACTIONS.index(act.action)


def _number(view: View, role: Role | None) -> int:
    return view.roles.index(role) if role else NO_DUKE


def _counts(view: View, cards: Hand) -> list[int]:
    return [cards.count(role) for role in view.roles]
