"""Reasons for a move."""

from collections.abc import Sequence

from bluffhouse.games.fox.cards import lead_wins
from bluffhouse.games.fox.faces import SYMBOLS, short
from bluffhouse.games.fox.facts import Fact
from bluffhouse.games.fox.rules import Bury, Keep, Move, Play, Swap, View
from bluffhouse.kit import Words, tr


def explain(view: View, seen: Sequence[Fact], move: Move) -> Words:
    match move:
        case Play(card) if view.task == "lead":
            return tr("Lead {card}.", card=short(card))
        case Play(card) if lead_wins(view.trick[0], card, view.decree.suit):
            return tr("Play {card}: it loses this trick.", card=short(card))
        case Play(card):
            return tr("Play {card}: it wins this trick.", card=short(card))
        case Swap(card):
            return tr("Swap {card} in, with {suit} as trumps.", card=short(card), suit=SYMBOLS[card.suit])
        case Keep():
            return tr("Leave the decree.")
        case Bury(card):
            return tr("Put {card} under the pile.", card=short(card))
