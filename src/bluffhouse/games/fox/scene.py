"""What Fox in the Forest looks like."""

from itertools import groupby

from bluffhouse.games.fox.cards import POINTS, TRICKS, lone_witch
from bluffhouse.games.fox.faces import POWERS, SUIT_NAMES, describe, face, short, spell
from bluffhouse.games.fox.facts import Chopped, Fact, Kept, Scored, Swapped, Trick
from bluffhouse.games.fox.rules import View
from bluffhouse.kit import (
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
    spaced,
    tr,
    trn,
)

WORTH = tr("Tricks → points: 0–3→6 · 4→1 · 5→2 · 6→3 · 7–9→6 · 10+→0")


def scene(view: View) -> Scene:
    roster = Roster((_place(view, 0), _place(view, 1)))
    if view.task == "over":
        return (*_last_trick(view), roster, *_tie_break(view))
    progress = tr(
        "Round {round} · trick {trick} of 13 · game to {target}",
        round=view.round,
        trick=sum(view.tricks) + 1,
        target=view.options.target,
    )
    trumps = tr("· {suit} are trumps", suit=SUIT_NAMES[view.decree.suit])
    decree = Cards((face(view.decree, powered=False),), tr("Decree"), trumps)
    return (Heading(progress), Line(WORTH), roster, *_last_trick(view), decree, *_trick(view))


def _place(view: View, seat: Seat) -> Place:
    won, score = view.tricks[seat], trn("{n} point", "{n} points", view.scores[seat])
    if view.task == "over":
        return Place(seat, score)
    tricks = trn("{n} trick, worth {points}", "{n} tricks, worth {points}", won, points=POINTS[won])
    return Place(seat, join([score, tricks], " · "))


def _tie_break(view: View) -> list[Block]:
    if view.scores[0] != view.scores[1]:
        return []
    winner = max((0, 1), key=lambda seat: POINTS[view.tricks[seat]])
    return [
        Line(
            tr("Level on points: {who} wins, for scoring more with the last round’s tricks.", who=Who(winner))
        )
    ]


def _trick(view: View) -> list[Block]:
    labels = tr("{who} led", who=Who(view.leader)), tr("{who} answered", who=Who(1 - view.leader))
    return [
        Cards(
            (face(card),), Bold(label), spaced("–", POWERS[card.rank].effect) if card.rank in POWERS else ""
        )
        for label, card in zip(labels, view.trick, strict=False)
    ]


def _last_trick(view: View) -> list[Block]:
    trick = view.last_trick
    if trick is None:
        return []
    winner = trick.winner
    best = trick.card_of(winner)
    cards = tuple(face(card, "marked" if card == best else "plain") for card in (trick.led, trick.answer))
    label = tr("Last trick") if any(view.tricks) else tr("Last round’s final trick")
    told = [_verdict(trick)]
    if trick.treasures:
        told.append(trn("💎 That earned {n} point.", "💎 That earned {n} points.", trick.treasures))
    if trick.next_leader != winner and 0 < sum(view.tricks) < TRICKS:
        told.append(tr("🦢 The Swan gave {who} the lead.", who=Who(trick.next_leader)))
    return [Cards(cards, label), Line(spaced(*told))]


def _verdict(trick: Trick) -> Words:
    best = trick.card_of(trick.winner)
    told: dict[str, Words] = {"who": Who(trick.winner), "card": short(best)}
    if best == lone_witch(trick.led, trick.answer) and best.suit != trick.trump:
        return tr("{who} won it: a lone {card} counts as a trump.", **told)
    if trick.led.suit == trick.answer.suit:
        return tr("{who} won it with the higher card, {card}.", **told)
    if best.suit == trick.trump:
        return tr("{who} won it with a trump, {card}.", **told)
    return tr("{who} won it: only {card} was of the suit led.", **told)


def hand(view: View) -> Scene:
    if not view.hand:
        return (Line(tr("You have played all your cards.")),)
    blocks: list[Block] = [Heading(tr("Your cards"))]
    blocks += [
        Cards(tuple(face(card, "marked" if card == view.drawn else "plain") for card in cards))
        for _, cards in groupby(view.hand, lambda card: card.suit)
    ]
    ranks = {card.rank for card in view.hand}
    blocks += [Line(describe(rank)) for rank in POWERS if rank in ranks]
    if view.drawn:
        blocks.append(Heading(tr("You drew {card}.", card=spell(view.drawn))))
    return tuple(blocks)


def narrate(fact: Fact) -> Words | None:
    """The scene already shows the cards of this trick and the last."""
    match fact:
        case Swapped(seat, taken, given):
            return tr(
                "🦊 {who} took {taken} and made {given} the decree.",
                who=Who(seat),
                taken=short(taken),
                given=short(given),
            )
        case Kept(seat):
            return tr("🦊 {who} left the decree as it was.", who=Who(seat))
        case Chopped(seat):
            return tr("🪓 {who} drew a card and put one under the pile.", who=Who(seat))
        case Scored(number, tricks):
            return spaced(Bold(tr("Round {round} is over.", round=number)), *map(_result, (0, 1), tricks))
    return None


def _result(seat: Seat, won: int) -> Words:
    if not POINTS[won]:
        return trn(
            "{who} was greedy: {n} trick scores nothing.",
            "{who} was greedy: {n} tricks score nothing.",
            won,
            who=Who(seat),
        )
    return trn(
        "{who} scored {points} for {n} trick.",
        "{who} scored {points} for {n} tricks.",
        won,
        who=Who(seat),
        points=POINTS[won],
    )
