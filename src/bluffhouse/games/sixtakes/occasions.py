"""What is worth a remark in 6 Takes."""

from collections.abc import Iterator

from bluffhouse.games.sixtakes.cards import penalty
from bluffhouse.games.sixtakes.model import Fact, Fell, RoundEnded, View
from bluffhouse.kit.occasions import Occasion

PAINFUL, FULL_ROW = 5, 5


def occasions(fact: Fact, view: View) -> Iterator[Occasion]:
    match fact:
        case Fell(seat, taken=taken) if penalty(taken) >= PAINFUL:
            yield Occasion("bust", seat)
        case Fell(seat, card, row) if view.rows[row][FULL_ROW - 1 :] == (card,):
            yield Occasion("success", seat)  # the last safe place
        case RoundEnded(taken=taken):
            yield Occasion("success", taken.index(min(taken)))
