"""What is worth a remark in Colour Bet."""

from collections.abc import Iterator

from bluffhouse.games.colourbet.model import Doubted, Fact, Raised, View
from bluffhouse.kit.occasions import Occasion

BOLD_SHARE, BOLD_BID, BOLD_JUMP = 0.5, 3, 3


def occasions(fact: Fact, view: View) -> Iterator[Occasion]:
    match fact:
        case Raised(seat, bid):
            jumps = len(view.bids) > 1 and bid.number - view.bids[-2].bid.number >= BOLD_JUMP
            if jumps or bid.number >= max(BOLD_BID, BOLD_SHARE * view.total):
                yield Occasion("bold", seat)
        case Doubted(doubter, bidder) if fact.was_true:
            yield Occasion("bust", doubter)
            yield Occasion("success", bidder)
        case Doubted(doubter, bidder):
            yield Occasion("caught", bidder, doubter)
