"""What Coup looks like. The scene holds what is still in question; `news` tells how it ended."""

from dataclasses import replace
from functools import cache

from bluffhouse.games.coup.cards import Role
from bluffhouse.games.coup.faces import CARDS, SIDE_NAMES, named
from bluffhouse.games.coup.facts import Claim
from bluffhouse.games.coup.moves import Act
from bluffhouse.games.coup.state import BlockWindow, Pick, Proof, Step, View, Window
from bluffhouse.kit import (
    FACE_DOWN,
    Block,
    Card,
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


def scene(view: View) -> Scene:
    blocks: list[Block] = [Roster(tuple(_place(view, seat) for seat in range(len(view.coins))))]
    if view.sides:
        blocks.append(Line(trn("🏦 Treasury: {n} coin", "🏦 Treasury: {n} coins", view.treasury)))
    lines = [line for step in view.stack for line in _pending(view, step)]
    return (*blocks, *map(Line, lines[:-1]), *map(Heading, lines[-1:]))


@cache
def _lost(role: Role) -> Card:
    name = CARDS[role].name
    return replace(
        CARDS[role], text=join(("💀", name), ""), name=tr("{card}, lost", card=name), key="", state="spent"
    )


def _place(view: View, seat: Seat) -> Place:
    cards = (FACE_DOWN,) * view.hidden(seat) + tuple(map(_lost, view.lost[seat]))
    if not view.hidden(seat):
        return Place(seat, tr("out"), cards, out=True)
    coins = trn("{n} coin", "{n} coins", view.coins[seat])
    return Place(seat, join((SIDE_NAMES[view.sides[seat]], coins), " · ") if view.sides else coins, cards)


def _pending(view: View, step: Step) -> list[Words]:
    assert view.act
    actor = Who(view.turn)
    match step:
        case Window():
            return [_attempt(view, view.act)]
        case BlockWindow(claim):
            return [_block(claim)]
        case Proof(claim, challenger):
            challenge = tr("❗ {who} challenges {rival}!", who=Who(challenger), rival=Who(claim.seat))
            return [_block(claim), challenge] if claim.is_block else [challenge]
        case Pick(purpose="keep"):
            return [tr("{who} is exchanging cards with the deck.", who=actor)]
        case Pick(purpose="show" | "judge") if view.act.target is not None:
            return [tr("🔎 {who} is interrogating {target}.", who=actor, target=Who(view.act.target))]
    return []


def _attempt(view: View, act: Act) -> Words:
    who, target = Who(view.turn), Who(view.turn if act.target is None else act.target)
    match act.action:
        case "aid":
            return tr("{who} asks for 2 coins of foreign aid. A 🎩 Duke can block it.", who=who)
        case "tax":
            return tr("{who} claims 🎩 Duke, to take 3 coins in tax.", who=who)
        case "steal":
            return tr("{who} claims ⚓ Captain, to steal from {target}.", who=who, target=target)
        case "assassinate":
            return tr("{who} claims 🗡 Assassin, to make {target} lose a card.", who=who, target=target)
        case "interrogate":
            return tr("{who} claims 🔎 Inquisitor, to see one of {target}’s cards.", who=who, target=target)
        case "embezzle":
            return tr("{who} claims to have no 🎩 Duke, to take the treasury.", who=who)
    return tr("{who} claims {card}, to exchange cards with the deck.", who=who, card=named(view.roles[-1]))


def _block(claim: Claim) -> Words:
    assert claim.role
    return tr("🛡 {who} claims {card}, to block it.", who=Who(claim.seat), card=named(claim.role))


def hand(view: View) -> Scene:
    if not view.hand:
        return (Line(tr("You are out, so you hold no cards.")),)
    blocks: list[Block] = [Cards(tuple(CARDS[role] for role in view.hand), tr("Your cards"), layout="list")]
    if view.drawn:
        blocks.append(Cards(tuple(CARDS[role] for role in view.drawn), tr("You drew"), layout="list"))
    for target in dict.fromkeys(peek.target for peek in view.peeks if peek.inquisitor == view.seat):
        seen = (replace(CARDS[peek.role], key="") for peek in view.peeks if peek.target == target)
        blocks.append(Cards(tuple(seen), tr("{who} showed you", who=Who(target))))
    if shown := [
        spaced(Who(p.inquisitor), CARDS[p.role].symbol) for p in view.peeks if p.target == view.seat
    ]:
        blocks.append(Line(tr("Who has seen your cards: {list}", list=join(shown))))
    return tuple(blocks)
