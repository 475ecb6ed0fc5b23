"""Superfight's AI seats.

Easy picks whatever takes its fancy and votes on a rough impression. Medium picks the strongest cards and
votes on the whole match-up. Hard builds against the champion or its next opponent, with what it has learnt
of the voters' tastes. Every level votes honestly, and none knows which seats are people.
"""

from collections.abc import Sequence
from random import Random

from bluffhouse.games.superfight.ai.arguments import fight_in
from bluffhouse.games.superfight.ai.boasting import boast
from bluffhouse.games.superfight.ai.hints import explain
from bluffhouse.games.superfight.ai.judging import lead, next_rival, power, tastes
from bluffhouse.games.superfight.ai.reading import workshop_in
from bluffhouse.games.superfight.ai.voting import vote
from bluffhouse.games.superfight.cards import Fighter
from bluffhouse.games.superfight.model import (
    Fact,
    Keep,
    Move,
    Pick,
    Rest,
    Swap,
    View,
    Vote,
)
from bluffhouse.kit import Level, Mind, replaced

__all__ = ["choose", "explain"]

# The spread of the whim that is added to a judgement, in the units of a trait's worth.
PICKING_WHIM: dict[Level, float] = {"easy": 5.0, "medium": 0.3, "hard": 0.1}
LATER_FIGHTS = 0.7  # the weight of all-round strength, which counts again if the fighter stays on


def choose(view: View, seen: Sequence[Fact], legal: Sequence[Move], mind: Mind, rng: Random) -> Move:
    if view.offer:
        return _build(view, seen, mind.level, rng)
    view = fight_in(view)
    if isinstance(legal[0], Vote):
        return vote(view, mind.level, rng)
    # A stand-in leaves the words of the person whose seat it has taken.
    own, other = view.own_first
    return Rest() if own.argument else boast(own.fighter, other.fighter, seen, rng)


def _build(view: View, seen: Sequence[Fact], level: Level, rng: Random) -> Move:
    view, rival = workshop_in(view, next_rival(view, seen))
    worth = tastes(seen, view.seat) if level == "hard" else None

    def merit(fighter: Fighter) -> float:
        judged = (
            lead(fighter, rival, worth) + LATER_FIGHTS * power(fighter, worth) if worth else power(fighter)
        )
        return judged + rng.gauss(0, PICKING_WHIM[level])

    if view.swapping:
        fighters: dict[Move, Fighter] = {Keep(): view.built}
        fighters |= {
            Swap(card.number, at): replaced(view.built, at, card) for card in view.offer for at in (1, 2)
        }
        return max(fighters, key=lambda move: merit(fighters[move]))
    characters = view.built or [card for card in view.offer if card.deck == "characters"]
    attributes = [card for card in view.offer if card.deck == "attributes"]
    best = max(((character, attribute) for character in characters for attribute in attributes), key=merit)
    card = best[len(view.built)]
    return Pick(card.deck, card.number)
