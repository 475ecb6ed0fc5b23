"""What speaks for or against a move. Each reason is true whether or not its move is the best."""

from dataclasses import replace
from math import prod

from bluffhouse.games.coup.ai import habits
from bluffhouse.games.coup.ai.beliefs import Beliefs
from bluffhouse.games.coup.ai.habits import is_lie
from bluffhouse.games.coup.ai.rivals import challengers
from bluffhouse.games.coup.faces import CARDS
from bluffhouse.games.coup.model import (
    GAINS,
    MOST_STOLEN,
    Act,
    Block,
    Challenge,
    Claim,
    Judge,
    Keep,
    Lose,
    Move,
    Pass,
    Pick,
    Proof,
    Show,
    View,
)
from bluffhouse.kit import Seat, Words, replaced, tr, trn, without


def reason(beliefs: Beliefs, move: Move, worth: float) -> Words:
    view = beliefs.view
    match move:
        case Act() if is_lie(view, move):
            return _bluff(beliefs, move, view.claim_for(move.action))
        case Act():
            return _honest(beliefs, move)
        case Block(role) if view.act and is_lie(view, move):
            return _bluff(beliefs, view.act, Claim(beliefs.me, role, is_block=True))
        case Block():
            return tr("it is true, so a challenger would lose.")
        case Pass():
            return _allowing(beliefs)
        case Challenge():
            return tr(
                "the chance of a bluff is about {percent}%, and whoever is wrong loses a card.",
                percent=_falsehood(beliefs),
            )
    return _pick(view, move, _percent(worth))


def _percent(chance: float) -> int:
    return round(100 * chance)


def _falsehood(beliefs: Beliefs) -> int:
    assert beliefs.view.open_claim
    return _percent(1 - beliefs.truth(beliefs.view.open_claim))


def _bluff(beliefs: Beliefs, act: Act, claim: Claim | None) -> Words:
    assert claim
    risk = sum(challengers(beliefs, act, claim, 1).values())
    return tr("a bluff, with a {percent}% risk of challenge.", percent=_percent(risk))


def _blockable(beliefs: Beliefs, act: Act) -> int:
    """The chance that someone really holds a character that blocks it."""
    view = beliefs.view
    lacks = (
        1 - holds[view.roles.index(role)]
        for seat, holds in beliefs.holds.items()
        for role in view.blocks(act, seat)
    )
    return _percent(1 - prod(lacks))


def _honest(beliefs: Beliefs, act: Act) -> Words:
    view = beliefs.view
    target = beliefs.me if act.target is None else act.target
    purse = view.coins[beliefs.me] + GAINS.get(act.action, 0)
    match act.action:
        case "income":
            return tr("nobody can stop it, and it brings your coins to {coins}.", coins=purse)
        case "aid":
            return tr(
                "it brings your coins to {coins}, but a rival has a Duke about {percent}% of the time.",
                coins=purse,
                percent=_blockable(beliefs, act),
            )
        case "tax":
            return tr("you hold the Duke, so it safely brings your coins to {coins}.", coins=purse)
        case "steal":
            return trn(
                "true, for {n} coin, with a {percent}% risk of a real block.",
                "true, for {n} coins, with a {percent}% risk of a real block.",
                min(MOST_STOLEN, view.coins[target]),
                percent=_blockable(beliefs, act),
            )
        case "assassinate":
            return tr(
                "true, with a {percent}% risk of a real Contessa.",
                percent=_blockable(beliefs, act),
            )
        case "coup" if view.hidden(target) == 1:
            return tr("nobody can stop it, and it takes their last card.")
        case "coup":
            return trn(
                "nobody can stop it, and this rival has {n} coin.",
                "nobody can stop it, and this rival has {n} coins.",
                view.coins[target],
            )
        case "embezzle":
            return trn(
                "you hold no Duke, so it safely takes {n} coin.",
                "you hold no Duke, so it safely takes {n} coins.",
                view.treasury,
            )
        case "convert":
            return tr(
                "rivals who may attack you would go from {now} to {then}.",
                now=_attackers(view, beliefs.me),
                then=_attackers(_converted(view, target), beliefs.me),
            )
        case "interrogate":
            return tr("true: you see a card, but gain no coins.")
    return tr("a true claim: you may get better cards, but gain no coins this turn.")


def _converted(view: View, seat: Seat) -> View:
    return replace(view, sides=replaced(view.sides, seat, "moon" if view.sides[seat] == "sun" else "sun"))


def _attackers(view: View, seat: Seat) -> int:
    return sum(seat in view.enemies(rival) for rival in view.rivals(seat))


def _allowing(beliefs: Beliefs) -> Words:
    view, act = beliefs.view, beliefs.view.act
    assert act
    blocks = view.open_blocks(beliefs.me)
    if held := [role for role in blocks if role in view.hand]:
        return tr("it lets this happen, though your {card} could safely block it.", card=CARDS[held[0]].name)
    if act.action == "assassinate" and act.target == beliefs.me and len(view.stack) == 1:
        if len(view.hand) == 1:
            return tr("it gives up your last card without a fight.")
        return tr("you lose one card, where a wrong challenge or a false block could cost both.")
    if view.open_claim:
        return tr(
            "it risks no card, and the chance of a bluff is about {percent}%.", percent=_falsehood(beliefs)
        )
    return tr("it risks no card, and you hold nothing that blocks this.")


def _pick(view: View, move: Move, percent: int) -> Words:
    step = view.stack[-1]
    if move == habits.proof(view):
        return tr("that proves your claim, so the challenger loses a card.")
    if isinstance(step, Proof) and habits.proof(view):
        return tr("it gives up a card, though you could prove your claim.")
    match move:
        case Keep():
            return tr("with this hand, your chance of winning is about {percent}%.", percent=percent)
        case Judge(swap=True):
            return tr(
                "they get an unknown card, and your chance of winning is about {percent}%.", percent=percent
            )
        case Judge():
            return tr(
                "you know one of their cards, and your chance of winning is about {percent}%.",
                percent=percent,
            )
        case Show(role) | Lose(role) if rest := without(view.hand, role):
            card = CARDS[rest[0]].name
            if isinstance(step, Pick) and step.purpose == "show":
                return tr("your {card} stays secret, and safe from a swap.", card=card)
            return tr(
                "with {card} left, your chance of winning is about {percent}%.", card=card, percent=percent
            )
    return tr("you have no other choice.")
