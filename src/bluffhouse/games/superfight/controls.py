"""Picking cards, arguing and voting."""

from collections.abc import Sequence

from bluffhouse.games.superfight.model import LONGEST_ARGUMENT, Argue, Move, Pick, View, Vote
from bluffhouse.games.superfight.scene import key_of, mark
from bluffhouse.kit import Choice, Menu, Refusal, Who, Words, rows, shorten, tidy, tr, utf16_length

LONGEST_LABEL = 32
REST = "rest"


def menu(view: View, moves: Sequence[Move]) -> Menu[Move]:
    return Menu(rows((_choice(view, move) for move in moves), 1))


def _choice(view: View, move: Move) -> Choice[Move]:
    if isinstance(move, Pick):
        number, card = next(
            (n, card) for n, card in enumerate(view.offer, 1) if Pick(card.deck, card.number) == move
        )
        return Choice(key_of(card), shorten(f"{number}. {card.text}", LONGEST_LABEL), move, card=key_of(card))
    if isinstance(move, Vote):
        label = tr("{corner} Vote for {who}", corner=mark(view, move.seat), who=Who(move.seat))
        return Choice(f"v{move.seat}", label, move)
    return Choice(REST, tr("🎤 I rest my case"), move)


def parse(view: View, text: str) -> Move:
    argument = tidy(text)
    if not argument:
        raise Refusal(tr("Say why your fighter wins, such as: /argue Mine can fly, and yours is cheese."))
    if (length := utf16_length(argument)) > LONGEST_ARGUMENT:
        raise Refusal(
            tr(
                "That argument is too long for the board. Its length is {length}, and the limit is {limit}.",
                length=length,
                limit=LONGEST_ARGUMENT,
            )
        )
    return Argue(argument)


def why_not(view: View, keys: Sequence[str]) -> Words | None:
    if view.building:
        if view.built:
            return tr("Your character is chosen. Now pick an attribute.")
        return tr("Pick your character first.")
    fighting = any(side.seat == view.seat for side in view.sides)
    if keys[0] != REST:
        return tr("You are in this fight, so you cannot vote. Argue for your fighter!") if fighting else None
    if fighting:
        return tr("You have rested your case. It is up to the voters now.")
    return tr("That button is for the two who are fighting. Vote for one of them.")
