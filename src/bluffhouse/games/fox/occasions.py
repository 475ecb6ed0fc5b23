"""What is worth a remark in Fox in the Forest."""

from collections.abc import Iterator

from bluffhouse.games.fox.cards import POINTS
from bluffhouse.games.fox.model import Fact, Scored, Swapped, Trick, View
from bluffhouse.kit.occasions import Occasion


def occasions(fact: Fact, view: View) -> Iterator[Occasion]:
    match fact:
        case Swapped(seat, taken, given) if taken.suit != given.suit:
            yield Occasion("bold", seat)
        case Trick() if not POINTS[view.tricks[fact.winner]]:
            yield Occasion("bust", fact.winner)  # greedy
        case Trick() if fact.treasures:
            yield Occasion("success", fact.winner)
        case Trick(leader, led, answer) if fact.winner != leader and answer.suit != led.suit:
            yield Occasion("blow", fact.winner, leader)
        case Scored(tricks=tricks):
            yield Occasion("success", max((0, 1), key=lambda seat: POINTS[tricks[seat]]))
