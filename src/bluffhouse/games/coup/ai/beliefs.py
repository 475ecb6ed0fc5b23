"""What each seat probably holds, how readily it lies and how readily it challenges.

Every seat is taken to be one of a few kinds of liar. Its claims, and the claims it passed up, weigh
each pairing of a kind with a hand, and the cards still unseen give the hands their prior.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.coup.ai.priors import earlier_answers, fit_of_liars
from bluffhouse.games.coup.cards import HAND_SIZE, Hand, Role, copies
from bluffhouse.games.coup.model import (
    Act,
    Blocked,
    Challenged,
    Claim,
    Declared,
    Done,
    Fact,
    Judged,
    Lost,
    Passed,
    Settled,
    View,
)
from bluffhouse.kit import Seat

Floats: TypeAlias = NDArray[np.float64]

LYING = np.array([0.03, 0.25, 0.7])  # by kind: how often it claims a character that it wants and lacks
KINDS = np.array([0.6, 0.28, 0.12])
DOUBT = (0.05, 0.35)  # how often a stranger challenges a plain claim, and a stretched one
OWN_WEIGHT, TABLE_WEIGHT = 4, 12  # how many answers a guess about a seat, or the table, is worth
# How often someone who holds a character passes up the use of it.
SKIPS_TAX, SKIPS_AID_BLOCK, SKIPS_BLOCK = 0.15, 0.25, 0.06
THROWS_A_CHALLENGE = 0.02

# By number of cards: each possible hand, as a count of each character.
HANDS = {
    size: np.array([np.bincount(hand, minlength=5) for hand in combinations_with_replacement(range(5), size)])
    for size in (1, 2)
}

# The same hands as their first cards, and as their second.
_FIRST, _SECOND = np.array(list(combinations_with_replacement(range(5), 2))).T
_ALIKE = _FIRST == _SECOND


def deal_odds(pool: Floats, size: int) -> Floats:
    """The chance of each of `HANDS[size]` being dealt from so many of each character."""
    ways = pool if size == 1 else pool[_FIRST] * np.maximum(pool[_SECOND] - _ALIKE, 0) / (1 + _ALIKE)
    odds: Floats = ways / ways.sum()
    return odds


class Evidence(NamedTuple):
    """How one seat has used one character."""

    claims: int
    skips: float  # how likely a holder was to pass it up as often
    exposed: bool  # it failed to show one when challenged

    @property
    def if_holding(self) -> float:
        return self.skips * (THROWS_A_CHALLENGE if self.exposed else 1)

    @property
    def if_lacking(self) -> Floats:
        """By kind."""
        # Whoever has got away with a lie mostly repeats it, so later claims say little.
        lied: Floats = LYING ** (0.85 + 0.15 * self.claims if self.claims else 0)
        return lied * (1 - LYING) if self.skips < 1 else lied


@lru_cache(maxsize=2048)
def _likelihoods(evidence: tuple[Evidence, ...], size: int) -> Floats:
    holding = np.array([each.if_holding for each in evidence])
    lacking = np.array([each.if_lacking for each in evidence]).T
    weights: Floats = np.where(HANDS[size], holding, lacking[:, None, :]).prod(axis=2)
    return weights


class Story:
    """What one seat's play says about it."""

    def __init__(self, roles: Hand) -> None:
        self.roles = roles
        self.kinds = KINDS.copy()
        self.cards = HAND_SIZE
        self.challenges, self.answers = [0, 0], [0, 0]  # to plain claims, and to stretched ones
        self.lately: set[Role | None] = set()  # what it has claimed since its hand last changed
        self.claims: dict[Role, int] = {}
        self.skips: dict[Role, float] = {}  # how likely its play was, if it holds that character
        self.exposed: set[Role] = set()

    def stretches(self, claim: Claim) -> bool:
        """Whether a claim makes more characters than the seat has cards."""
        return claim.role is not None and len({*self.lately, claim.role} - {None}) > self.cards

    def claim(self, claim: Claim) -> None:
        self.lately.add(claim.role)
        if claim.role is None:
            self.skips["duke"] = min(self.skips.get("duke", 1), 0.3)
        elif claim.role != "contessa" or self.cards > 1:  # anyone at all claims her to save a last card
            self.claims[claim.role] = self.claims.get(claim.role, 0) + 1

    def skip(self, role: Role, likelihood: float) -> None:
        self.skips[role] = max(self.skips.get(role, 1) * likelihood, 0.02)

    def _evidence(self, role: Role) -> Evidence:
        return Evidence(min(self.claims.get(role, 0), 4), self.skips.get(role, 1), role in self.exposed)

    def forget(self, role: Role, held: float) -> None:
        """Keep what a character's story says about the teller, once it says nothing about the hand."""
        self.exposed.discard(role)
        if role in self.claims or role in self.skips:
            evidence = self._evidence(role)
            self.kinds *= held * evidence.if_holding + (1 - held) * evidence.if_lacking
            self.kinds /= self.kinds.sum()
            self.claims.pop(role, None)
            self.skips.pop(role, None)

    def start_afresh(self) -> None:
        self.lately.clear()
        for role in self.roles:
            self.forget(role, held=0.35)

    def likelihoods(self, size: int) -> Floats:
        """By kind and hand."""
        weights: Floats = _likelihoods(tuple(map(self._evidence, self.roles)), size) * self.kinds[:, None]
        return weights


def _stories(view: View, seen: Sequence[Fact]) -> list[Story]:
    stories = [Story(view.roles) for _ in view.lost]
    for seat, story in enumerate(stories):
        story.kinds *= (fit := fit_of_liars(seen, seat, LYING)) / (story.kinds @ fit)
        story.challenges[0], story.answers[0] = earlier_answers(seen, seat)
    for fact in seen:
        match fact:
            case Passed(seat, unchallenged, unused):
                if unchallenged:
                    stories[seat].answers[stories[unchallenged.seat].stretches(unchallenged)] += 1
                for role in unused:
                    stories[seat].skip(role, SKIPS_AID_BLOCK if role == "duke" else SKIPS_BLOCK)
            case Declared(seat, Act("income" | "aid")):
                stories[seat].skip("duke", SKIPS_TAX)
            case Declared(claim=Claim() as claim) | Blocked(claim):
                stories[claim.seat].claim(claim)
            case Challenged(seat, claim):
                stretched = stories[claim.seat].stretches(claim)
                stories[seat].answers[stretched] += 1
                stories[seat].challenges[stretched] += 1
            case Settled(_, claim, proof):
                _settle(stories[claim.seat], claim, proof)
            case Lost(seat, role):
                stories[seat].forget(role, held=1)
                stories[seat].cards -= 1
                stories[seat].lately.clear()
            case Done(seat, Act("exchange")) | Judged(_, seat, swapped=True):
                stories[seat].start_afresh()
    return stories


def _settle(story: Story, claim: Claim, proof: Hand) -> None:
    story.lately.clear()
    if not proof and claim.role:
        story.forget(claim.role, held=0)
        story.exposed.add(claim.role)
    for role in proof:
        story.forget(role, held=1)
    if len(proof) == story.cards:
        story.start_afresh()
    elif proof:  # the new card may be one that it has done without so far
        story.exposed.clear()
        story.skips = {role: max(likelihood, 0.5) for role, likelihood in story.skips.items()}


class Beliefs:
    def __init__(self, view: View, seen: Sequence[Fact]) -> None:
        assert view.seat is not None
        self.view, self.me = view, view.seat
        self.stories = _stories(view, seen)
        self.unlost = copies(len(view.lost)) - self._count(sum(view.lost, ()))
        unseen = self.unlost - self._count(view.hand + view.drawn)
        weights = {seat: self._likelihoods(seat) for seat in view.rivals(self.me)}
        # A card that one rival probably holds is less likely to be another's.
        expected = {
            seat: self._weigh(w, unseen, seat).sum(0) @ self._hands(seat) for seat, w in weights.items()
        }
        held = np.sum(list(expected.values()), axis=0)
        self.holds: dict[Seat, tuple[float, ...]] = {}
        self.lying: dict[Seat, float] = {}
        for seat, weight in weights.items():
            joint = self._weigh(weight, np.maximum(unseen - held + expected[seat], 0.15 * unseen), seat)
            self.holds[seat] = tuple((joint.sum(0) @ (self._hands(seat) > 0)).tolist())
            self.lying[seat] = float(joint.sum(1) @ LYING)
        self.deck: Floats = np.maximum(unseen - held, 0.15 * unseen)

    def _count(self, cards: Hand) -> Floats:
        return np.array([cards.count(role) for role in self.view.roles], dtype=float)

    def _hands(self, seat: Seat) -> NDArray[np.int_]:
        return HANDS[self.view.hidden(seat)]

    def _likelihoods(self, seat: Seat) -> Floats:
        weights = self.stories[seat].likelihoods(self.view.hidden(seat))
        for peek in self.view.peeks:
            if peek.target == seat:
                weights *= self._hands(seat)[:, self.view.roles.index(peek.role)] > 0
        return weights

    def _weigh(self, likelihoods: Floats, pool: Floats, seat: Seat) -> Floats:
        joint = likelihoods * deal_odds(pool, self.view.hidden(seat))
        joint /= joint.sum()
        return joint

    def truth(self, claim: Claim) -> float:
        """The chance that a claim which a rival has made is true."""
        held = self.holds[claim.seat][self.view.roles.index(claim.role or "duke")]
        return held if claim.role else 1 - held

    def doubt(self, seat: Seat, stretched: bool) -> float:
        """How often a rival challenges. A table's habits say something about each seat's."""
        story = self.stories[seat]
        others = [other for n, other in enumerate(self.stories) if n not in (seat, self.me)]
        challenges = sum(min(other.challenges[stretched], 2) for other in others)
        answers = sum(other.answers[stretched] for other in others)
        usual = (challenges + TABLE_WEIGHT * DOUBT[stretched]) / (answers + TABLE_WEIGHT)
        return (story.challenges[stretched] + OWN_WEIGHT * usual) / (story.answers[stretched] + OWN_WEIGHT)

    @cached_property
    def _own_image(self) -> Floats:
        joint = self._weigh(self.stories[self.me].likelihoods(len(self.view.hand)), self.unlost, self.me)
        image: Floats = joint.sum(0) @ (self._hands(self.me) > 0)
        return image

    def suspicion(self, role: Role | None) -> float:
        """How likely an onlooker would think it that this claim of ours is false."""
        held = float(self._own_image[self.view.roles.index(role or "duke")])
        if role in self.stories[self.me].claims:
            return 1 - held
        true = held if role else 1 - held
        lying = float(self.stories[self.me].kinds @ LYING)
        return (1 - true) * lying / (true + (1 - true) * lying)
