"""How cards and bids look."""

from bluffhouse.games.colourbet.cards import Colour, Face, matching
from bluffhouse.games.colourbet.model import Bid
from bluffhouse.kit import Card, Command, Words, spaced, tr
from bluffhouse.kit.value import replace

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
TYPED_BID = Command("bid", spaced(4, NAMES["blue"]))


def card(face: Face, counted: Colour | None = None) -> Card:
    plain = Card(SYMBOLS[face], NAMES[face], face, symbol=SYMBOLS[face], art=face, colour=face)
    return replace(plain, state="marked" if matching([face], counted) else "spent") if counted else plain


def spell(bid: Bid) -> Words:
    return spaced(bid.number, SYMBOLS[bid.colour], NAMES[bid.colour])
