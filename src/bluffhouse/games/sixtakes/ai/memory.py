"""What a seat can tell about its rivals: how they play, and what they may hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.sixtakes.ai import instinct
from bluffhouse.games.sixtakes.ai.priors import earlier_evidence
from bluffhouse.games.sixtakes.ai.simulation import Floats, Ints, Tables
from bluffhouse.games.sixtakes.cards import HAND_SIZE, Rows
from bluffhouse.games.sixtakes.model import Fact, Fell, Opened, Revealed, View
from bluffhouse.kit import replaced

ROUNDS_STUDIED = 2
PLACE = 127  # the bits that hold a card's place among the unseen
NEVER = np.iinfo(np.int32).max & ~PLACE
# The temperaments that a rival may have: the bullheads they would risk to shed an awkward card, and
# the bullheads by which their judgement strays.
TEMPERAMENTS = tuple(product((-0.5, 0, 0.7, 1.5, 3), (0.15, 0.4, 1, 3, 20)))
BOLDNESS, WHIM = np.array(TEMPERAMENTS, np.float32).T


class Turn(NamedTuple):
    rows: Rows  # as the cards were picked
    cards: tuple[int, ...]


@dataclass(frozen=True)
class Guess:
    """Deals that the seat could be in. The last axis of each array is the deal."""

    hands: Ints  # by card and seat
    boldness: Floats  # by seat
    whim: Floats


def rounds(seen: Sequence[Fact]) -> list[list[Turn]]:
    """The turns of the last few rounds, this one last."""
    openings = [index for index, fact in enumerate(seen) if isinstance(fact, Opened)]
    if not openings:
        return [[]]
    found: list[list[Turn]] = []
    rows: Rows = ()
    for fact in seen[openings[-1 - ROUNDS_STUDIED :][0] :]:
        match fact:
            case Opened():
                rows = fact.rows
                found.append([])
            case Revealed(cards):
                found[-1].append(Turn(rows, cards))
            case Fell(_, card, row, taken):
                rows = replaced(rows, row, (card,) if taken else (*rows[row], card))
    return found


def unseen(view: View, turns: Sequence[Turn]) -> Ints:
    shown = {*view.hand, *view.revealed, *chain(*view.rows)}
    for turn in turns:
        shown.update(turn.cards, *turn.rows)
    return np.array([card for card in view.options.deck(view.seats) if card not in shown], np.int16)


def _worries(view: View, turns: Sequence[Turn], cards: Ints) -> Floats:
    """By temperament, then as `cards` are, with the turn last: the log-odds against picking each."""
    sense = instinct.at(view)
    risks = sense.risk(Tables.of([turn.rows for turn in turns]), cards) / np.float32(instinct.UNIT)
    bold, whim = (trait.reshape(-1, *[1] * risks.ndim) for trait in (BOLDNESS, WHIM))
    worries: Floats = (risks - bold * sense.awkwardness(cards)) / whim
    return worries


def temperaments(
    view: View, finished: Sequence[Sequence[Turn]], earlier: NDArray[np.float64] | float = 0
) -> NDArray[np.float64]:
    """By seat, the chance of each temperament. A finished round has shown every hand, card by card."""
    evidence = np.zeros((len(WHIM), view.seats)) + earlier
    still_held = np.tri(HAND_SIZE, dtype=bool)[:, None, :]
    for turns in finished:
        hands = np.array([turn.cards for turn in turns], np.int16)[:, :, None]
        worry = np.where(still_held, _worries(view, turns, hands), np.inf)
        odds = np.exp(worry.min(1, keepdims=True) - worry, dtype=np.float64)
        picked = odds.diagonal(axis1=1, axis2=3) / odds.sum(1)
        evidence += np.log(picked + 0.02).sum(2)  # anyone may do something odd now and then
    chances: NDArray[np.float64] = np.exp(evidence - evidence.max(0))
    return np.transpose(chances / chances.sum(0))


def _holding(
    view: View, turns: Sequence[Turn], pool: Ints, kinds: NDArray[np.float64]
) -> NDArray[np.float64]:
    """By seat, the log-odds of holding each unseen card: low for one they would sooner have played."""
    if not turns:
        return np.zeros((view.seats, len(pool)))
    played = _worries(view, turns, np.array([turn.cards for turn in turns], np.int16).T)
    others = _worries(view, turns, pool[:, None])
    regret = np.einsum("sk,kst->st", kinds, played)[:, None] - np.einsum("sk,kct->sct", kinds, others)
    passed_over = 1 / (1 + np.exp(np.minimum(regret, 10)) / 2)
    odds: NDArray[np.float64] = np.log(0.1 + passed_over).sum(2)
    return odds


def imagine(view: View, seen: Sequence[Fact], count: int, rng: np.random.Generator) -> Guess:
    *finished, turns = rounds(seen)
    pool = unseen(view, turns)
    kinds = temperaments(view, finished, earlier_evidence(view.seats, seen, TEMPERAMENTS))
    reluctance = np.exp(-_holding(view, turns, pool, kinds)).astype(np.float32)
    hands = np.empty((len(view.hand), view.seats, count), np.int16)
    dealt, deals = np.zeros((count, len(pool)), np.int32), np.arange(count)[:, None]
    for seat in rng.permutation(view.seats):
        if seat == view.seat:
            hands[:, seat] = np.array(view.hand)[:, None]
            continue
        # The seat gets the cards with the shortest waits. Each card's place rides in the lowest bits of
        # its wait, since a plain sort is far quicker than `argsort`.
        waits = rng.standard_exponential(dealt.shape, np.float32) * reluctance[seat]
        keys = waits.view(np.int32) & ~PLACE | dealt | np.arange(len(pool), dtype=np.int32)
        held = np.sort(keys)[:, : len(view.hand)] & PLACE
        dealt[deals, held] = NEVER
        hands[:, seat] = pool[held].T
    kind = np.array([chances.cumsum()[:-1].searchsorted(rng.random(count)) for chances in kinds])
    return Guess(hands, BOLDNESS[kind], WHIM[kind])
