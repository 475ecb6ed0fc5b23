"""The habits that rivals remember. Every hand is turned up at a doubt, so all of this is public."""

from collections.abc import Iterator, Sequence

from bluffhouse.games.colourbet.cards import COLOURS, matching
from bluffhouse.games.colourbet.model import Doubted, Fact, Raised
from bluffhouse.kit.tells import Sighting


def sightings(facts: Sequence[Fact]) -> Iterator[Sighting]:
    bids: list[Raised] = []
    for fact in facts:
        if isinstance(fact, Raised):
            bids.append(fact)
        elif isinstance(fact, Doubted):
            yield from _in_one_hand(bids, fact)
            bids = []


def _in_one_hand(bids: Sequence[Raised], doubt: Doubted) -> Iterator[Sighting]:
    for before, raised in zip([None, *bids], bids, strict=False):
        seat, bid = raised.seat, raised.bid
        held = {colour: matching(doubt.hands[seat], colour) for colour in COLOURS}
        if max(held.values()) > min(held.values()):
            yield (
                seat,
                "raises in a weak colour" if before else "opens in a weak colour",
                held[bid.colour] == min(held.values()),
            )
        if before:
            yield seat, "doubts", False
    yield doubt.doubter, "doubts", True
