"""What Colour Bet looks like."""

from dataclasses import replace

from bluffhouse.games.colourbet.cards import COLOURS, Colour, Face, matching
from bluffhouse.games.colourbet.rules import Bid, Doubted, Fact, View
from bluffhouse.kit import (
    Block,
    Bold,
    Card,
    Cards,
    Heading,
    Line,
    Place,
    Roster,
    Scene,
    Who,
    Words,
    join,
    spaced,
    tr,
    trn,
)

# Each colour has a shape of its own, so that nobody needs to tell hues apart.
SYMBOLS: dict[Face, str] = {
    "red": "❤️",
    "yellow": "⭐",
    "green": "🍀",
    "blue": "🔷",
    "purple": "🟪",
    "rainbow": "🌈",
}
NAMES: dict[Face, Words] = {
    "red": tr("red"),
    "yellow": tr("yellow"),
    "green": tr("green"),
    "blue": tr("blue"),
    "purple": tr("purple"),
    "rainbow": tr("rainbow"),
}
BIDS_SHOWN = 8
# The cards of a doubt stay up through the first bids of the next hand; its verdict stays throughout.
BIDS_BEFORE_CARDS_ARE_CLEARED = 3


def card(face: Face, counted: Colour | None = None) -> Card:
    plain = Card(SYMBOLS[face], NAMES[face], face, symbol=SYMBOLS[face], art=face, colour=face)
    return replace(plain, state="marked" if matching([face], counted) else "spent") if counted else plain


def spell(bid: Bid) -> Words:
    return spaced(bid.number, SYMBOLS[bid.colour], NAMES[bid.colour])


def scene(view: View) -> Scene:
    return (*_last_doubt(view), _roster(view), *_bids(view))


def _roster(view: View) -> Roster:
    return Roster(
        tuple(
            Place(seat, trn("{n} slot", "{n} slots", slots) if slots else tr("out"), out=not slots)
            for seat, slots in enumerate(view.slots)
        )
    )


def _bids(view: View) -> list[Block]:
    if sum(map(bool, view.slots)) == 1:
        return []
    blocks: list[Block] = [Line(trn("{n} card in play", "{n} cards in play", view.total))]
    if view.bids:
        *earlier, last = view.bids[-BIDS_SHOWN:]
        if earlier:
            bids = (
                spaced(Who(each.seat), f"{each.bid.number}{SYMBOLS[each.bid.colour]}") for each in earlier
            )
            gap = "…" if len(view.bids) > BIDS_SHOWN else ""
            blocks.append(Line(tr("Earlier bids: {bids}", bids=spaced(gap, join(bids, " › ")))))
        blocks.append(Heading(tr("{who} bids at least {bid}", who=Who(last.seat), bid=spell(last.bid))))
    return blocks


def _last_doubt(view: View) -> list[Block]:
    doubt = view.last_doubt
    if doubt is None:
        return []
    blocks: list[Block] = [
        Line(
            tr(
                "🔍 {doubter} doubted {bidder}’s bid of {bid}",
                doubter=Who(doubt.doubter),
                bidder=Who(doubt.bidder),
                bid=spell(doubt.bid),
            )
        )
    ]
    if len(view.bids) < BIDS_BEFORE_CARDS_ARE_CLEARED:
        colour = doubt.bid.colour
        blocks += [
            Cards(tuple(card(face, colour) for face in hand), Who(seat), f"→ {matching(hand, colour)}")
            for seat, hand in enumerate(doubt.hands)
            if hand
        ]
    return [*blocks, Line(_verdict(doubt))]


def _verdict(doubt: Doubted) -> Words:
    found = trn("{n} card matched.", "{n} cards matched.", doubt.count)
    if len(doubt.hands[doubt.loser]) == 1:
        return spaced(found, Bold(tr("{who} lost their last slot and is out.", who=Who(doubt.loser))))
    return spaced(found, Bold(tr("{who} lost a slot.", who=Who(doubt.loser))))


def hand(view: View) -> Scene:
    if not view.hand:
        return (Line(tr("You are out, so you hold no cards.")),)
    cards = Cards(tuple(map(card, view.hand)), tr("Your cards"))
    if not view.options.counter:
        return (cards,)
    counts = (spaced(SYMBOLS[colour], NAMES[colour], matching(view.hand, colour)) for colour in COLOURS)
    return cards, Line(tr("Matches, with 🌈: {counts}", counts=join(counts)))


def narrate(fact: Fact) -> None:
    """The scene already shows each bid and the last doubt."""
