"""The hard level: play out the round after each move, in many deals that fit what it has seen."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.sixtakes.ai import instinct
from bluffhouse.games.sixtakes.ai.memory import imagine
from bluffhouse.games.sixtakes.ai.simulation import Floats, Ints, Tables
from bluffhouse.games.sixtakes.model import Fact, Move, Pick, View

WORK = 110_000  # the cards held in all imagined deals together, for all moves
FEWEST_DEALS, MOST_DEALS = 200, 600
FINALISTS, SECOND_LOOK = 3, 1.5  # the best moves are close, so they get so many times the effort again
OWN_BOLDNESS = 1.5
LEAST_WAIT = np.float32(1e-5)  # bounds the wildest whim
CONTENTION = 10.0  # a rival so many bullheads further behind matters about a third as much
# The lead, in bullheads, that makes a win about three times as likely: with one more round to play,
# and at the finish, where it only smooths the luck of the deals.
ROUND_SWING, FINAL_SWING = 6.0, 2.5
HEADS_A_ROUND = 14
CONSOLATION = 0.003  # the chance of winning that a bullhead still counts for, in a match won or lost


def choose(view: View, seen: Sequence[Fact], legal: Sequence[Move], effort: float, rng: Random) -> Move:
    chances = prospects(view, play_out(view, seen, legal, effort, rng)[1])
    best: list[int] = np.argsort(-chances.mean(1), kind="stable")[:FINALISTS].tolist()
    finalists = [legal[index] for index in best]
    more = prospects(view, play_out(view, seen, finalists, SECOND_LOOK * effort, rng)[1])
    return finalists[int((chances[best].sum(1) + more.sum(1)).argmax())]


def play_out(
    view: View, seen: Sequence[Fact], moves: Sequence[Move], effort: float, rng: Random
) -> tuple[Ints, Ints]:
    """The bullheads taken this turn and by the end of the round, by seat, move and deal."""
    chance = np.random.default_rng(rng.getrandbits(64))
    cards_held = len(moves) * view.seats * max(1, len(view.hand))
    count = max(4, round(effort * min(MOST_DEALS, max(FEWEST_DEALS, WORK / cards_held))))
    guess = imagine(view, seen, count, chance)
    guess.boldness[view.seat], guess.whim[view.seat] = OWN_BOLDNESS, 0
    sense, tables = instinct.at(view), Tables.of([view.rows], count * len(moves))
    # Every move meets the same luck, so that the differences between moves stand out.
    luck = -np.log(chance.standard_exponential(guess.hands.shape, np.float32) + LEAST_WAIT)
    hands, urges, whims = (
        np.tile(by_card, len(moves))
        for by_card in (
            guess.hands,
            instinct.in_units(guess.boldness * sense.awkwardness(guess.hands)),
            instinct.in_units(guess.whim * luck),
        )
    )
    own = np.array([m.card if isinstance(m, Pick) else m.row for m in moves], np.int16).repeat(count)
    turns = []
    if view.revealed:
        turns.append(tables.fall(np.array(view.revealed, np.int16)[:, None].repeat(len(own), axis=1), own))
    while len(hands):
        # The whims move on by one card each turn, which saves drawing new ones.
        worry = sense.risk(tables, hands) - urges - whims[-len(hands) :]
        picks = instinct.least(hands, worry)
        if not turns:
            picks[view.seat] = own
        picked = hands == picks
        hands, urges = instinct.remove(hands, picked), instinct.remove(urges, picked)
        turns.append(tables.fall(picks))
    taken = np.reshape(turns, (len(turns), view.seats, len(moves), count))
    return taken[0], taken.sum(0, dtype=np.int16)


def prospects(view: View, taken: NDArray[np.number]) -> Floats:
    """About the chance of winning the match. So a seat guards a lead at the end, and gambles from behind."""
    totals = _totals(view, taken)
    short = view.options.target - totals.max(0)
    swing = np.where(short > 0, ROUND_SWING * np.sqrt(1 + np.abs(short) / HEADS_A_ROUND), FINAL_SWING)
    odds = np.exp((totals.min(0) - totals) / swing)
    chances: Floats = odds[view.seat] / odds.sum(0) - CONSOLATION * deficits(view, taken)
    return chances


def _totals(view: View, taken: NDArray[np.number]) -> Floats:
    totals: Floats = (taken + np.array(view.totals)[:, None, None]).astype(np.float32)
    return totals


def deficits(view: View, taken: NDArray[np.number]) -> Floats:
    """How far the seat ends behind its rivals, of whom the leaders count most."""
    assert view.seat is not None
    totals = _totals(view, taken)
    behind = totals[view.seat] - np.delete(totals, view.seat, axis=0)
    overall: Floats = CONTENTION * np.log(np.exp(behind / CONTENTION).sum(0))
    return overall
