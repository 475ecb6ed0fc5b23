"""What is worth a remark in Zombie Dice."""

from collections.abc import Iterator

from bluffhouse.games.zombie.cards import FATAL_SHOTS
from bluffhouse.games.zombie.model import Ended, Fact, Rolled, View
from bluffhouse.kit.occasions import Occasion

GOOD_MEAL = 3


def occasions(fact: Fact, view: View) -> Iterator[Occasion]:
    match fact:
        case Ended(seat, turn) if turn.is_bust:
            yield Occasion("bust", seat)
        case Ended(seat, turn) if turn.brains >= GOOD_MEAL:
            yield Occasion("success", seat)
        case Rolled(seat, dice, (_, shots)):
            if shots == FATAL_SHOTS - 1 and all(die.face != "shotgun" for die in dice):
                yield Occasion("bold", seat)  # rolled on, one shot from the end
