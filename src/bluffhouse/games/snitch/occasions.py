"""What is worth a remark in Snitch."""

from collections.abc import Iterator

from bluffhouse.games.snitch.model import Fact, Heist, Planned, View
from bluffhouse.kit.occasions import Occasion


def occasions(fact: Fact, view: View) -> Iterator[Occasion]:
    match fact:
        case Planned(leader, contract) if len(contract) >= view.seats - 1:
            yield Occasion("bold", leader)
        case Heist() if fact.missing and fact.snitches:
            yield from (Occasion("betrayal", seat) for seat in fact.snitches)
        case Heist(payouts=payouts):
            yield from (Occasion("caught", seat) for seat in fact.liars)
            if not fact.missing:
                yield Occasion("success", payouts.index(max(payouts)))
