"""What is worth a remark in Superfight."""

from collections.abc import Iterator

from bluffhouse.games.superfight.model import Faced, Fact, Verdict, View
from bluffhouse.kit.occasions import Occasion


def occasions(fact: Fact, view: View) -> Iterator[Occasion]:
    match fact:
        case Faced(sides=sides) if view.champion is not None:
            yield from (Occasion("bold", side.seat) for side in sides if side.seat != view.champion)
        case Verdict(winner=int(winner)):
            loser = fact.ranked[-1].seat
            yield Occasion("success", winner)
            yield Occasion("blow", winner, loser) if fact.tally[-1] else Occasion("bust", loser)
