"""How an AI weighs two fighters by their cards' traits."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import exp

from bluffhouse.games.superfight.cards import Card, Fighter
from bluffhouse.games.superfight.model import Fact, Verdict, View
from bluffhouse.games.superfight.traits import TRAITS
from bluffhouse.kit import Seat

WORTH = {key: trait.worth for key, trait in TRAITS.items()}
EDGE = 1.5  # for each trait that beats one of the other side's
DOUBT = 1.5  # the lead at which about three voters in four are convinced
LEARNING_RATE = 0.05  # slow, since a few votes are mostly whim
VERDICTS_REMEMBERED = 30


def traits_of(cards: Iterable[Card]) -> list[str]:
    return [trait for card in cards for trait in card.traits]


def power(cards: Iterable[Card], worth: Mapping[str, float] = WORTH) -> float:
    return sum(worth[trait] for trait in traits_of(cards))


def edges(own: Iterable[Card], other: Iterable[Card]) -> list[tuple[str, str]]:
    """Each of one side's traits that beats one of the other's, with the trait that it beats."""
    theirs = traits_of(other)
    mine = dict.fromkeys(traits_of(own))
    return [(trait, beaten) for trait in mine for beaten in TRAITS[trait].beats if beaten in theirs]


def lead(own: Fighter, other: Fighter, worth: Mapping[str, float] = WORTH) -> float:
    return power(own, worth) - power(other, worth) + EDGE * (len(edges(own, other)) - len(edges(other, own)))


def chance(advantage: float) -> float:
    """How likely a voter is to back the side that leads by so much."""
    return 1 / (1 + exp(-max(-30, advantage / DOUBT)))


def next_rival(view: View, seen: Sequence[Fact]) -> Fighter:
    """The fighter to build against: the champion or, in a bracket, the opponent's as it was last seen."""
    if not view.round:
        return view.own_first[1].fighter
    shown = (
        side
        for fact in reversed(seen)
        if isinstance(fact, Verdict) and not fact.decider
        for side in fact.sides
    )
    return next((side.fighter for side in shown if side.seat == view.opponent), ())


def tastes(seen: Sequence[Fact], own_seat: Seat | None) -> dict[str, float]:
    """What each trait seems to be worth to the others at this table, going by how they have voted."""
    worth = dict(WORTH)
    verdicts = [fact for fact in seen if isinstance(fact, Verdict)]
    for verdict in verdicts[-VERDICTS_REMEMBERED:]:
        first, second = verdict.sides
        votes = [vote for voter, vote in enumerate(verdict.votes) if vote is not None and voter != own_seat]
        if not votes:
            continue
        surprise = votes.count(first.seat) / len(votes) - chance(lead(first.fighter, second.fighter, worth))
        difference = Counter(traits_of(first.fighter))
        difference.subtract(traits_of(second.fighter))
        for trait, count in difference.items():
            worth[trait] += LEARNING_RATE * min(len(votes), 4) * surprise * count
    return worth
