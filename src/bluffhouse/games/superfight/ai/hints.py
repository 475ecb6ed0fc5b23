"""A move and the reason for it, in few words."""

from collections.abc import Sequence

from bluffhouse.games.superfight.ai.arguments import fight_in
from bluffhouse.games.superfight.ai.judging import edges, lead, next_rival, traits_of
from bluffhouse.games.superfight.ai.reading import workshop_in
from bluffhouse.games.superfight.cards import Card, Fighter
from bluffhouse.games.superfight.faces import quote
from bluffhouse.games.superfight.model import Boast, Fact, Keep, Move, Pick, Swap, View, Vote
from bluffhouse.games.superfight.traits import TRAITS
from bluffhouse.kit import Command, Who, Words, tr


def explain(view: View, seen: Sequence[Fact], move: Move) -> Words:
    view, next_up = workshop_in(view, next_rival(view, seen)) if view.offer else (fight_in(view), ())
    own, other = view.own_first[:2]
    match move:
        case Pick():
            card = next(card for card in view.offer if Pick(card.deck, card.number) == move)
            return _why_pick(card, next_up)
        case Swap(number, position):
            card = next(card for card in view.offer if card.number == number)
            return _why_swap(view.built[position], card, next_up)
        case Keep():
            return tr("Keep both: none of the three looks any stronger.")
        case Vote():
            backed, rival = (own, other) if own.seat == move.seat else (other, own)
            who = Who(backed.seat)
            if lead(backed.fighter, rival.fighter) < 1:
                return tr("Vote for {who}, on a hunch: the cards alone do not settle it.", who=who)
            best = max(backed.fighter, key=lambda card: lead((card,), rival.fighter))
            return tr("Vote for {who}: “{card}” tips this fight.", who=who, card=quote(best))
        case Boast():
            return tr(
                "Use {command} to say, in your own words, how “{mine}” beats “{theirs}”.",
                command=Command("argue"),
                mine=quote(own.fighter[move.own]),
                theirs=quote(other.fighter[move.other]),
            )
    return tr("Rest your case: your argument is on the board, and the count is waiting for you.")


def _why_swap(old: Card, new: Card, rival: Fighter) -> Words:
    if found := edges([new], rival):
        mine, theirs = (TRAITS[trait].name for trait in found[0])
        return tr(
            "Swap “{old}” for “{new}”: in your next fight, {mine} beats {theirs}.",
            old=quote(old),
            new=quote(new),
            mine=mine,
            theirs=theirs,
        )
    return tr("Swap “{old}” for “{new}”, which counts for more in a fight.", old=quote(old), new=quote(new))


def _why_pick(card: Card, champion: Fighter) -> Words:
    if found := edges([card], champion):
        mine, theirs = (TRAITS[trait].name for trait in found[0])
        return tr(
            "Pick “{card}”: against this champion, {mine} beats {theirs}.",
            card=quote(card),
            mine=mine,
            theirs=theirs,
        )
    if strengths := [TRAITS[trait] for trait in traits_of([card]) if TRAITS[trait].worth > 0]:
        best = max(strengths, key=lambda trait: trait.worth)
        return tr("Pick “{card}”: {trait} counts in any fight.", card=quote(card), trait=best.name)
    return tr("Pick “{card}”: none of the three looks any stronger.", card=quote(card))
