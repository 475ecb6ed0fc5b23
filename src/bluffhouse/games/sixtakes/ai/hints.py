"""What each move is worth and why, from the hard level's play-outs of the round."""

from collections.abc import Sequence
from random import Random

import numpy as np

from bluffhouse.games.sixtakes.ai.search import deficits, play_out
from bluffhouse.games.sixtakes.ai.simulation import Floats
from bluffhouse.games.sixtakes.cards import FULL_ROW, cheapest, penalty, row_for
from bluffhouse.games.sixtakes.faces import LETTERS, heads
from bluffhouse.games.sixtakes.model import Fact, Move, Pick, Take, View
from bluffhouse.games.sixtakes.rules import fall
from bluffhouse.kit import Mind, Scored, Words, spaced, tr

SWING = 20  # so many bullheads further behind, the odds of winning are about a third as good
# Later turns are played out in the AI's manner, not the player's. Counted in full, they blame a player
# for cards that they would have played otherwise, and the verdicts predict results less well.
LATER_TURNS = 0.3
CLOSE_CALL = 0.3  # in bullheads: a move this near the best is as good as it


def score(
    view: View, seen: Sequence[Fact], legal: Sequence[Move], mind: Mind, rng: Random
) -> list[Scored[Move]]:
    return _judge(view, seen, legal, mind.effort, rng) if len(legal) > 1 else []


def explain(view: View, seen: Sequence[Fact], move: Move) -> Words:
    if isinstance(move, Pick) and len(view.hand) == 1:
        return tr("Play {card}: it is your last card.", card=move.card)
    [judged] = _judge(view, seen, [move], 1, Random(0))
    return tr("{move}: {reason}", move=judged.label, reason=judged.reason)


def _judge(
    view: View, seen: Sequence[Fact], moves: Sequence[Move], effort: float, rng: Random
) -> list[Scored[Move]]:
    now, taken = play_out(view, seen, moves, effort, rng)
    behind = deficits(view, now + LATER_TURNS * (taken - now))
    gaps = behind - behind[behind.mean(1).argmin()]
    # A gap that the luck of the imagined deals could explain is no mistake.
    sound = gaps.mean(1) <= np.maximum(CLOSE_CALL, gaps.std(1) / np.sqrt(gaps.shape[1]))
    worths = _win_chances(behind.mean(1), view.seats)
    scored = []
    for index, move in enumerate(moves):
        if isinstance(move, Take):
            label, now_costs = tr("Take row {row}", row=LETTERS[move.row]), _row_cost(view, move)
        else:
            risk = float((now[view.seat, index] > 0).mean())
            label, now_costs = tr("Play {card}", card=move.card), _card_risk(view, move, risk)
        in_all = heads(round(float(taken[view.seat, index].mean())))
        reason = spaced(now_costs, tr("Expect about {heads} from here to the round’s end.", heads=in_all))
        scored.append(Scored(move, float(worths[index]), label, reason, bool(sound[index])))
    return scored


def _win_chances(behind: Floats, seats: int) -> Floats:
    """As if the match were level. True chances are near nil for a seat far behind, whatever it plays."""
    chances: Floats = 1 / (1 + (seats - 1) * np.exp((behind - behind.mean()) / SWING))
    return chances


def _row_cost(view: View, take: Take) -> Words:
    thrifty = cheapest(view.rows)
    cost, least = heads(penalty(view.rows[take.row])), heads(penalty(view.rows[thrifty]))
    if cost == least:
        return tr("at {heads}, no row is cheaper.", heads=cost)

    def rivals_pay(row: int) -> int:
        return sum(penalty(fell.taken) for fell in fall(view.rows, view.revealed, row)[1][1:])

    if rivals_pay(take.row) > rivals_pay(thrifty):
        return tr("it costs {heads}, but your rivals’ cards then take more.", heads=cost)
    return tr(
        "it costs {heads} now, and row {row} costs {least}.", heads=cost, row=LETTERS[thrifty], least=least
    )


def _card_risk(view: View, pick: Pick, risk: float) -> Words:
    row = row_for(pick.card, view.rows)
    if row is None:
        cost = heads(penalty(view.rows[cheapest(view.rows)]))
        place = tr("it is too low, and the cheapest row costs {heads}.", heads=cost)
    elif len(view.rows[row]) < FULL_ROW:
        place = tr("row {row} still has room for it.", row=LETTERS[row])
    else:
        place = tr("row {row} is full.", row=LETTERS[row])
    return spaced(place, tr("You take a row this turn about {risk} of the time.", risk=f"{risk:.0%}"))
