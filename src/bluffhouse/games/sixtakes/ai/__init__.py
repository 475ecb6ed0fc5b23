"""The AI seats of 6 Takes."""

from collections.abc import Sequence
from random import Random

from bluffhouse.games.sixtakes.ai import habits
from bluffhouse.games.sixtakes.cards import FULL_ROW, cheapest, penalty, row_for
from bluffhouse.games.sixtakes.rules import Fact, Move, Pick, Take, View
from bluffhouse.games.sixtakes.scene import LETTERS, heads
from bluffhouse.kit import Mind, Words, tr


def choose(view: View, seen: Sequence[Fact], legal: Sequence[Move], mind: Mind, rng: Random) -> Move:
    if view.revealed:
        return Take(cheapest(view.rows))
    return Pick(habits.careless(view, rng) if mind.level == "easy" else habits.careful(view))


def explain(view: View, seen: Sequence[Fact], move: Move) -> Words:
    if isinstance(move, Take):
        cost = heads(penalty(view.rows[move.row]))
        return tr("Take row {row}: at {heads}, no row is cheaper.", row=LETTERS[move.row], heads=cost)
    row = row_for(move.card, view.rows)
    if row is None or len(view.rows[row]) == FULL_ROW:
        return tr("Play {card}: it may take a row, but a cheap one.", card=move.card)
    return tr("Play {card}: row {row} still has room for it.", card=move.card, row=LETTERS[row])
