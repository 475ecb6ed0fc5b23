"""What Love Letter looks like."""

from dataclasses import replace

from bluffhouse.games.loveletter.cards import AIMED, Role
from bluffhouse.games.loveletter.faces import FACES, SPENT, VALUED, named, valued
from bluffhouse.games.loveletter.model import Fact, Glimpse, Played, RoundBegan, Showdown, View
from bluffhouse.kit import (
    FACE_DOWN,
    Block,
    Bold,
    Cards,
    Heading,
    Line,
    Place,
    Roster,
    Scene,
    Seat,
    Who,
    Words,
    join,
    names,
    tr,
    trn,
)


def scene(view: View) -> Scene:
    roster = Roster(tuple(_place(view, seat) for seat in range(len(view.tokens))))
    if view.is_over:
        return (*_showdown(view), roster)
    progress: list[Words] = [
        Bold(tr("Round {number}", number=view.showdown.number + 1 if view.showdown else 1)),
        trn("{n} card left to draw", "{n} cards left to draw", view.pile) if view.pile else tr("last turn!"),
    ]
    exposed = Cards(tuple(FACES[role] for role in view.exposed), tr("Out of this round"))
    return (*_showdown(view), roster, Line(join(progress, " · ")), *([exposed] if view.exposed else []))


def _place(view: View, seat: Seat) -> Place:
    held = view.held[seat]
    status: list[Words] = [f"💌 {view.tokens[seat]}/{view.goal}"]
    if not held:
        status.append(tr("out"))
    elif seat in view.protected:
        status.append(Bold(tr("protected")))
    cards = (FACE_DOWN,) * (0 if view.is_over else held) + tuple(SPENT[role] for role in view.discards[seat])
    return Place(seat, join(status, " · "), cards, out=not held)


def _showdown(view: View) -> list[Block]:
    """How the last round ended or, in the first, what the rounds are for."""
    showdown = view.showdown
    if showdown is None:
        return [
            Line(trn("Win {n} round 💌 to win the game.", "Win {n} rounds 💌 to win the game.", view.goal))
        ]
    verdict = _verdict(showdown)
    # The cards stay up for about a lap of the next round; the verdict stays throughout.
    if not view.is_over and sum(map(len, view.discards)) > len(view.tokens):
        return [Line(verdict)]
    tied = showdown.highest if len(showdown.highest) > 1 else ()
    blocks: list[Block] = [Heading(verdict)]
    for each in showdown.survivors:
        card = replace(VALUED[each.card], state="marked" if each.seat in showdown.winners else "plain")
        note = tr("and discards worth {sum}", sum=each.discarded) if each in tied else ""
        blocks.append(Cards((card,), tr("{who} ended it with", who=Who(each.seat)), note))
    if showdown.aside:
        blocks.append(
            Cards((VALUED[showdown.aside],), tr("Set aside in round {number}", number=showdown.number))
        )
    return blocks


def _verdict(showdown: Showdown) -> Words:
    who, number = names(showdown.winners), showdown.number
    if len(showdown.survivors) == 1:
        return tr("💌 {who} won round {number} as the last one left.", who=who, number=number)
    if len(showdown.highest) == 1:
        return tr("💌 {who} won round {number} with the highest card.", who=who, number=number)
    if len(showdown.winners) == 1:
        return tr("💌 {who} won round {number}: equal cards, but higher discards.", who=who, number=number)
    return tr("💌 Round {number} was a tie. A token each for: {names}.", names=who, number=number)


def hand(view: View) -> Scene:
    cards = tuple(replace(VALUED[role], key=role.key) for role in view.hand)
    held: Block = Cards(cards, trn("Your card", "Your cards", len(cards)), layout="list")
    if not cards:
        held = Line(tr("You are out until the next round."))
    return (held, *(Line(_recall(glimpse)) for glimpse in view.glimpses))


def _recall(glimpse: Glimpse) -> Words:
    told = {"through": named(glimpse.through), "who": Who(glimpse.holder), "card": valued(glimpse.card)}
    if glimpse.current:
        return Bold(tr("{through} showed you: {who} holds {card}.", **told))
    return tr("{through} showed you: {who} held {card}, but that may have changed.", **told)


def narrate(fact: Fact) -> Words | None:
    if isinstance(fact, RoundBegan) and fact.number > 1:
        return Bold(tr("Round {number} is dealt.", number=fact.number))
    return _tell(fact) if isinstance(fact, Played) else None


def _tell(played: Played) -> Words:
    return join([named(played.play.card), _effect(played)], ": ")


def _effect(played: Played) -> Words:
    play, who = played.play, Who(played.seat)
    card = valued(played.shown) if played.shown else ""
    if play.target is None:
        if play.card in AIMED:
            return tr("{who} had nobody to target, so nothing happened.", who=who)
        if play.card == Role.HANDMAID:
            return tr("{who} is safe until their next turn.", who=who)
        if play.card == Role.COMTESSE:
            return tr("{who} played her, with no effect.", who=who)
        return tr("{who} threw her away and is out, holding {card}.", who=who, card=card)

    both = {"who": who, "target": Who(play.target)}
    match play.card:
        case Role.GUARD if played.shown:
            return tr("{who} guessed {card}. Right! {target} is out.", **both, card=card)
        case Role.GUARD if play.guess:
            return tr("{who} guessed that {target} holds {card}. Wrong.", **both, card=named(play.guess))
        case Role.SPY:
            return tr("{who} looked at {target}’s card.", **both)
        case Role.BARON if played.loser is None:
            return tr("{who} compared cards with {target}. They are equal.", **both)
        case Role.BARON if played.loser == played.seat:
            return tr("{who} compared cards with {target}, and is out with {card}.", **both, card=card)
        case Role.BARON:
            return tr("{who} compared cards with {target}, who is out with {card}.", **both, card=card)
        case Role.KING:
            return tr("{who} swapped cards with {target}.", **both)
    if play.target == played.seat:
        if played.loser is None:
            return tr("{who} discarded their own {card} and drew again.", who=who, card=card)
        return tr("{who} discarded their own {card} and is out.", who=who, card=card)
    if played.loser is None:
        return tr("{who} made {target} discard {card} and draw again.", **both, card=card)
    return tr("{who} made {target} discard {card}. {target} is out.", **both, card=card)
