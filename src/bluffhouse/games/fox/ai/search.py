"""The hard level: try the player network's best few moves in many deals that fit what it has seen."""

from collections.abc import Sequence
from random import Random

import numpy as np

from bluffhouse.games.fox.ai import network
from bluffhouse.games.fox.ai.memory import imagine, remember
from bluffhouse.games.fox.ai.network import Floats
from bluffhouse.games.fox.ai.reading import choices, likely
from bluffhouse.games.fox.ai.simulation import INDEX, WORTH, Deals, Ints
from bluffhouse.games.fox.cards import TRICKS
from bluffhouse.games.fox.model import Fact, Keep, Move, View

DEALS = 64
IMAGINED = 3  # deals for each that is tried, to pick by how well they explain the rival's choices
CANDIDATES = 4
IMPLAUSIBLE = 6.0  # a move this far below the best in log-odds is not tried
LOOKAHEAD = 6  # moves, after which the judge takes over
ENDGAME = 6  # with so few tricks left, the round is played out
TRUST = 0.06  # the points that one unit of the network's log-odds is worth beside the search
CONSOLATION = 0.01  # what a point still counts for where the game is won or lost whatever happens
SWING = 5.0  # the lead in points that makes a later win about three times as likely as a loss


def choose(view: View, seen: Sequence[Fact], legal: Sequence[Move], effort: float, rng: Random) -> Move:
    worths = weigh(view, seen, legal, effort, rng)
    return max(worths, key=worths.__getitem__)


def weigh(
    view: View, seen: Sequence[Fact], legal: Sequence[Move], effort: float, rng: Random, reading: float = 1
) -> dict[Move, float]:
    """The moves worth trying, each with its worth in points. `reading` scales how much is read into the
    rival's choices."""
    chance = np.random.default_rng(rng.getrandbits(64))
    count = max(4, round(DEALS * effort))
    deals = imagine(view, remember(view, seen), IMAGINED * count, chance)
    rated = dict(zip(legal, liking(view, deals, legal).tolist(), strict=True))
    best = sorted(legal, key=rated.__getitem__, reverse=True)[:CANDIDATES]
    best = [move for move in best if rated[move] >= rated[best[0]] - IMPLAUSIBLE]
    if len(best) == 1:
        return {best[0]: 0.0}
    trials = deals.copies(np.tile(likely(choices(1 - view.turn, seen), deals, count, reading), len(best)))
    trials.play(trials.unfinished(), np.repeat([as_card(view, move) for move in best], count))
    results = _results(view, trials).reshape(len(best), count).mean(1).tolist()
    return {move: result + TRUST * rated[move] for move, result in zip(best, results, strict=True)}


def liking(view: View, deals: Deals, moves: Sequence[Move]) -> Floats:
    """The player network's log-odds of each move."""
    first, cards = np.array([0]), np.array([as_card(view, move) for move in moves])
    rated: Floats = network.rate(deals, first)[0, network.turned_cards(deals, first, cards)]
    return rated


def as_card(view: View, move: Move) -> int:
    return INDEX[view.decree if isinstance(move, Keep) else move.card]


def step(deals: Deals, at: Ints) -> None:
    """Let the player network make the next move in each of these deals."""
    deals.play(at, network.real_cards(deals, at, network.rate(deals, at).argmax(1)))


def play_out(deals: Deals) -> None:
    while len(at := deals.unfinished()):
        step(deals, at)


def _results(view: View, deals: Deals) -> Floats:
    """How well each deal turns out for seat 0, on the scale of points."""
    if TRICKS - sum(view.tricks) <= ENDGAME:
        play_out(deals)
        return 4 * SWING * winning_chances(view, deals, CONSOLATION)
    at = deals.unfinished()  # all of them: the round outlasts the lookahead
    for _ in range(LOOKAHEAD):
        step(deals, at)
    to_come = network.layers(network.fitted("judge"), network.judge_inputs(deals, at))[-1][:, 0]
    margin = deals.points[:, 0] - deals.points[:, 1]
    results: Floats = margin + network.JUDGE_UNIT * to_come * (1 - 2 * deals.turn)
    return results


def winning_chances(view: View, deals: Deals, consolation: float = 0) -> Floats:
    """Seat 0's chance of the game in each deal, once the round is played out."""
    scores = deals.points + np.array([view.scores[view.turn], view.scores[1 - view.turn]])
    lead = scores[:, 0] - scores[:, 1]
    tie_break = np.sign(WORTH[deals.tricks[:, 0]] - WORTH[deals.tricks[:, 1]])
    settled = (2 * lead + tie_break > 0) + lead * consolation
    open_ended = 1 / (1 + np.exp(-lead / SWING))
    chances: Floats = np.where(scores.max(1) >= view.options.target, settled, open_ended)
    return chances
