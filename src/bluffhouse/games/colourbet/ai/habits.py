"""The ways in which a rival might play.

A rival has three habits: when they doubt, which colour they name and how high they go. Each is one
of many kinds, from the honest to the absurd. A kind gives the chance of every move with every hand, so
revealed hands say which kinds fit a rival, and those kinds say what a new bid means.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product

import numpy as np

from bluffhouse.games.colourbet.ai.odds import Floats, chances, hands
from bluffhouse.games.colourbet.cards import COLOURS
from bluffhouse.games.colourbet.model import Bid, Move

SLIP = 0.03  # how often anyone acts out of character


@dataclass(frozen=True)
class Decision:
    """A move, with the public facts that it was made on."""

    size: int
    total: int
    standing: Bid | None
    backers: int  # the players, other than its bidder and this one, who had bid the standing colour
    move: Move


def _kinds(*traits: dict[float, float]) -> tuple[Floats, Floats]:
    """Every mix of the traits' values, as [trait, kind, 1, 1], and how common each is thought to be."""
    values = np.array(list(product(*traits)), float).T[:, :, None, None]
    weights = np.array(list(product(*(trait.values() for trait in traits)))).prod(1)
    return values, weights / weights.sum()


def _sigmoid(x: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(x / 2)


# When they doubt

_FORESIGHTS = (0, 0.5)
(_FORESIGHT, _SUSPICION, _SHARPNESS, _TRUST), _DOUBTERS = _kinds(
    dict.fromkeys(_FORESIGHTS, 1),  # how much the odds of their best raise count, beside the bid's own
    # The log odds below which they doubt
    {-9: 0.2, -3: 0.5, -2: 1, -1.3: 2, -0.7: 3, -0.2: 3, 0.3: 2, 1: 1, 2: 0.5, 9: 0.3},
    {1.5: 1, 5: 1},  # how strictly they keep to that
    {0: 1, 0.6: 1},  # the log odds that they add for each backer
)
_ODDS = np.linspace(-6.25, 6.25, 101)  # spans all that `_log_odds` gives


@cache
def _log_odds(size: int, total: int) -> Floats:
    """Of a bid being true, by [matches held, number], up to one past the highest number."""
    true = np.pad(chances(size, total), ((0, 0), (0, 1)))
    return np.log((true + 0.002) / (1.002 - true))


def _doubts(odds: Floats, backers: int) -> Floats:
    return SLIP / 2 + (1 - SLIP) * _sigmoid(_SHARPNESS * (_SUSPICION - odds - _TRUST * backers))


@cache
def _doubt_curves(backers: int) -> Floats:
    return _doubts(_ODDS, backers).reshape(len(_FORESIGHTS), -1, len(_ODDS))


def doubting(kinds: Floats, size: int, total: int, backers: int) -> Floats:
    """[matches held, most matches of any colour, number]: the chance that a rival doubts a bid."""
    odds = _log_odds(size, total)
    standing, best_raise = odds[:, None, :-1], odds[None, :, 1:]
    doubts = np.zeros((size + 1, size + 1, total + 1))
    groups = zip(_FORESIGHTS, kinds.reshape(len(_FORESIGHTS), -1), _doubt_curves(backers), strict=True)
    for foresight, weights, curves in groups:
        doubts += np.interp((1 - foresight) * standing + foresight * best_raise, _ODDS, weights @ curves)
    doubts[:, :, total] = 1
    return doubts


@lru_cache(256)
def _doubts_of(size: int, total: int, number: int, backers: int) -> Floats:
    """[kind, matches held, most matches of any colour]"""
    odds = _log_odds(size, total)
    return _doubts((1 - _FORESIGHT) * odds[:, number, None] + _FORESIGHT * odds[:, number + 1], backers)


def _doubted(decision: Decision, among: slice) -> Floats:
    every, standing = hands(decision.size), decision.standing
    if standing is None or standing.number == decision.total:  # they had no choice
        return np.ones((len(_DOUBTERS), len(every.most[among])))
    doubts = _doubts_of(decision.size, decision.total, standing.number, decision.backers)
    chance = 1 - doubts if isinstance(decision.move, Bid) else doubts
    return chance[:, every.held[among, COLOURS.index(standing.colour)], every.most[among]]


# Which colour they name

(_HONESTY, _CARE, _COPYING, _OPENING), _NAMERS = _kinds(
    {-3: 0.4, 0: 2, 0.8: 2, 4: 4},  # the pull of each matching card
    {0: 1, 10: 1},  # the pull of a bid's chance of being true
    {0: 4, 1.2: 2, 7: 0.3},  # the pull of the standing colour
    {1: 6, 0: 1, -1: 1},  # whether they open as they raise, at random, or falsely
)
# By kind: whether they do anything but name their best colour
GUILE = np.ravel((_OPENING != 1) | (_HONESTY < 0) | (_HONESTY < 4) & (_CARE == 0))


@lru_cache(256)
def _appeal(size: int, total: int, number: int, *, opening: bool) -> Floats:
    """[kind, matches held]: the weight that a colour has in their choice."""
    held = np.arange(size + 1)
    pull = _HONESTY * held + _CARE * chances(size, total)[:, number]
    if opening:
        pull = np.where(_OPENING == 1, pull, 3 * _OPENING * held)
    return np.asarray(np.exp(pull[:, 0]))


def naming(kinds: Floats, size: int, total: int) -> Floats:
    """[hand, colour]: the chance that a rival names it, in a raise to about the likely count."""
    every, appeal = hands(size), _appeal(size, total, max(1, total // 3), opening=False)
    by_held = (kinds[:, None] / (appeal @ every.colours_with)).T @ appeal
    return np.take_along_axis(by_held, every.held, 1)


def _named(decision: Decision, bid: Bid, among: slice) -> Floats:
    every, standing = hands(decision.size), decision.standing
    appeal = _appeal(decision.size, decision.total, bid.number, opening=standing is None)
    chosen = appeal[:, every.held[among, COLOURS.index(bid.colour)]]
    offered = appeal @ every.colours_with[:, among]
    if standing:
        extra = np.expm1(_COPYING[:, 0]) * appeal[:, every.held[among, COLOURS.index(standing.colour)]]
        chosen, offered = chosen + extra * (bid.colour == standing.colour), offered + extra
    return np.asarray(SLIP / 2 + (1 - len(COLOURS) * SLIP / 2) * chosen / offered)


# How high they go

(_DARING, _SPREAD, _TELLING), _CLIMBERS = _kinds(
    {-30: 3, -2.5: 2, -1.7: 2, -1: 2, -0.4: 1.5, 0.3: 0.5},  # their aim, in deviations from the likely count
    {0.25: 1, 0.8: 1},  # how far they stray from it, in cards
    {0: 1, 1: 2},  # whether their own cards move it
)


@cache
def _aims(size: int, total: int) -> Floats:
    """[kind, matches held, number]: the chance that they would like to bid no more than that."""
    unseen, numbers = total - size, np.arange(total + 1)
    held = _TELLING * np.arange(size + 1)[:, None] + (1 - _TELLING) * size / 2
    aim = held + unseen / 3 + _DARING * 0.4 * np.sqrt(unseen)
    at_most: Floats = (1 - SLIP) * _sigmoid((numbers + 0.5 - aim) / _SPREAD) + SLIP * numbers / total
    at_most[:, :, total] = 1
    return at_most


def climbing(kinds: Floats, size: int, total: int) -> Floats:
    """[standing number, new number]: where a rival with a usual hand raises to."""
    at_most, standing = kinds @ _aims(size, total)[:, (size + 1) // 2], np.arange(total)
    raises: Floats = np.tri(total + 1, k=-1).T * np.diff(at_most, prepend=0)
    raises[standing, standing + 1] = at_most[1:]
    return raises


def _climbed(decision: Decision, bid: Bid, among: slice) -> Floats:
    at_most = _aims(decision.size, decision.total)
    jumped = bid.number > (decision.standing.number if decision.standing else 0) + 1
    chance = at_most[:, :, bid.number] - jumped * at_most[:, :, bid.number - 1]
    return chance[:, hands(decision.size).held[among, COLOURS.index(bid.colour)]]


# All three together

PRIOR = np.concatenate([_DOUBTERS, _NAMERS, _CLIMBERS])
HABITS = slice(len(_DOUBTERS)), slice(len(_DOUBTERS), -len(_CLIMBERS)), slice(-len(_CLIMBERS), None)


def likelihoods(decision: Decision, among: slice = slice(None)) -> list[Floats]:
    """For each habit, by [kind, hand]: the chance of its part in a decision, for some or all of the hands."""
    doubted, move = _doubted(decision, among), decision.move
    if isinstance(move, Bid):
        return [doubted, _named(decision, move, among), _climbed(decision, move, among)]
    return [doubted, *(np.ones((len(kinds), doubted.shape[1])) for kinds in (_NAMERS, _CLIMBERS))]
