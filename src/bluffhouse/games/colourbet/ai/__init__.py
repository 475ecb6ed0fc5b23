"""Colour Bet's AI seats. Nothing here searches, so a mind's effort changes nothing."""

from collections.abc import Sequence
from random import Random

from bluffhouse.games.colourbet.ai import endgame, hard, plain
from bluffhouse.games.colourbet.ai.odds import chance
from bluffhouse.games.colourbet.ai.reading import truths
from bluffhouse.games.colourbet.ai.styles import STYLES, Style
from bluffhouse.games.colourbet.cards import COLOURS
from bluffhouse.games.colourbet.rules import Bid, Fact, Move, View
from bluffhouse.games.colourbet.scene import spell
from bluffhouse.kit import Mind, Words, spaced, tr


def choose(view: View, seen: Sequence[Fact], legal: Sequence[Move], mind: Mind, rng: Random) -> Move:
    if len(legal) == 1:
        return legal[0]
    style = STYLES.get(mind.style, Style())
    if mind.level == "easy":
        return plain.easy(view, style, rng)
    if mind.level == "medium":
        return plain.medium(view, style, rng)
    solved = endgame.choose(view, rng) if endgame.is_solved(view) else None
    return solved or hard.choose(view, seen, style, rng)


def explain(view: View, seen: Sequence[Fact], move: Move) -> Words:
    bid = move if isinstance(move, Bid) else view.bids[-1].bid
    name, by_cards = spell(bid), chance(view, bid)
    if by_cards == 1 and isinstance(move, Bid):
        return tr("Bid {bid}. Your own cards make it true.", bid=name)
    true = float(truths(view, seen)[COLOURS.index(bid.colour), bid.number])
    if isinstance(move, Bid):
        advice = tr("Bid {bid}.", bid=name) if true >= 0.5 else tr("Take a chance on {bid}.", bid=name)
    elif bid.number == view.total:
        advice = tr("Doubt {bid}: no higher bid is left.", bid=name)
    else:
        advice = (
            tr("Doubt {bid}.", bid=name)
            if true <= 0.5
            else tr("Doubt {bid}: raising is risky too.", bid=name)
        )
    percent = round(100 * true)
    if view.bids:
        odds = tr(
            "Your cards and the bids so far put its chance of being true at {percent}%.", percent=percent
        )
    else:
        odds = tr("Your cards put its chance of being true at {percent}%.", percent=percent)
    return spaced(advice, odds)
