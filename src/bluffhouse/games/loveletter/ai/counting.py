"""Sound play by counting cards: what medium does, and what easy does with half its mind."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeAlias

from bluffhouse.games.loveletter.cards import Role
from bluffhouse.games.loveletter.model import Play, View
from bluffhouse.kit import Seat, without

Odds: TypeAlias = Mapping[Seat, Mapping[Role, float]]  # the chance of each card, for each rival still in

# What an effect is worth, where knocking a rival out is 1.
LOOK, SHELTER, BEING_OUT, BEING_KNOWN = 0.15, 0.3, -1.3, -0.25


def counted(view: View) -> Odds:
    """Each rival holds the card that was glimpsed, or else any hidden card with equal chance."""
    known, hidden = view.known, view.unseen
    hidden.subtract(known.values())
    total = hidden.total()
    return {
        seat: {role: float(role == known[seat]) if seat in known else hidden[role] / total for role in Role}
        for seat, held in enumerate(view.held)
        if held and seat != view.seat
    }


def best(view: View, odds: Odds, legal: Sequence[Play], rng: Random) -> Play:
    return max(legal, key=lambda play: (round(worth(view, odds, play), 6), rng.random()))


def worth(view: View, odds: Odds, play: Play) -> float:
    [kept] = without(view.hand, play.card)

    def holding(card: Role) -> float:
        """A high card matters more as the showdown nears."""
        return card / 8 * (2 if view.pile < len(odds) + 1 else 0.3)

    if view.loses_princess(play):
        return 10 * BEING_OUT
    if play.target is None:
        return holding(kept) + SHELTER * (play.card == Role.HANDMAID)
    if play.target == view.seat:
        return sum(holding(role) * copies for role, copies in view.unseen.items()) / view.unseen.total()
    chances = odds[play.target]
    match play.card:
        case Role.GUARD if play.guess:
            return holding(kept) + chances[play.guess]
        case Role.SPY:
            return holding(kept) + LOOK * (1 - max(chances.values()))
        case Role.BARON:
            duel = sum(p * ((kept > role) + BEING_OUT * (kept < role)) for role, p in chances.items())
            return holding(kept) + duel
        case Role.PRINCE:
            return holding(kept) + chances[Role.PRINCESS]
    return sum(holding(role) * p for role, p in chances.items()) + BEING_KNOWN
