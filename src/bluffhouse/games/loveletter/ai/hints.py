"""A move and its reason, in words."""

from bluffhouse.games.loveletter.ai.counting import Odds
from bluffhouse.games.loveletter.cards import Role, playable
from bluffhouse.games.loveletter.faces import named, valued
from bluffhouse.games.loveletter.model import Play, View
from bluffhouse.kit import Who, Words, tr, without


def hint(view: View, odds: Odds, play: Play) -> Words:
    [kept] = without(view.hand, play.card)
    if kept not in playable(view.hand):
        return tr("Play the Comtesse: with the King or a Prince in your hand, you must.")
    if view.loses_princess(play):
        return tr("Every rival is protected, so either card costs you the Princess.")
    if play.card == Role.HANDMAID:
        return tr("Play the Handmaid: it keeps you and your {card} safe for a turn.", card=valued(kept))
    if play.target is None:
        return tr(
            "Play {card}: it does nothing now, and {kept} is the better card to keep.",
            card=named(play.card),
            kept=valued(kept),
        )
    if play.target == view.seat:
        return tr("Play the Prince on yourself: a fresh card should beat keeping {card}.", card=valued(kept))

    who, chances = Who(play.target), odds[play.target]

    def percent(*roles: Role) -> int:
        return round(100 * sum(chances[role] for role in roles))

    match play.card:
        case Role.GUARD if play.guess:
            return tr(
                "Play the Guard on {who} and guess {card}: a {percent} in 100 chance.",
                who=who,
                card=named(play.guess),
                percent=percent(play.guess),
            )
        case Role.SPY:
            return tr("Play the Spy on {who}: see their card, and keep {card}.", who=who, card=valued(kept))
        case Role.BARON:
            return tr(
                "Play the Baron on {who}: you win {wins} times in 100, and lose {losses}.",
                who=who,
                wins=percent(*(role for role in Role if role < kept)),
                losses=percent(*(role for role in Role if role > kept)),
            )
        case Role.PRINCE:
            return tr(
                "Play the Prince on {who}: they discard, and {percent} times in 100 are out.",
                who=who,
                percent=percent(Role.PRINCESS),
            )
    return tr(
        "Play the King on {who}: you get a higher card {percent} times in 100.",
        who=who,
        percent=percent(*(role for role in Role if role > kept)),
    )
