"""What is worth a remark in Coup."""

from collections.abc import Iterator

from bluffhouse.games.coup.model import Act, Challenged, Done, Fact, Foiled, Settled, View
from bluffhouse.kit.occasions import Occasion


def occasions(fact: Fact, view: View) -> Iterator[Occasion]:
    match fact:
        case Challenged(challenger):
            yield Occasion("bold", challenger)
        case Settled(challenger, claim, proof):
            yield Occasion("bust", challenger) if proof else Occasion("caught", claim.seat, challenger)
        case Done(seat, Act("coup" | "assassinate" | "steal", target)):
            yield Occasion("blow", seat, target)
        case Done(seat, Act("tax" | "embezzle")):
            yield Occasion("success", seat)
        case Foiled(block=block):
            yield Occasion("success", block.seat)
