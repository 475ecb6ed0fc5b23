"""Bold attacks, sly claims characters that it lacks, wary challenges, and an aim picks the target."""

from collections.abc import Sequence

import numpy as np

from bluffhouse.games.coup.ai.priors import fit_of_liars
from bluffhouse.games.coup.cards import copies
from bluffhouse.games.coup.model import (
    MOST_STOLEN,
    Act,
    Block,
    Challenge,
    Claim,
    Declared,
    Fact,
    Move,
    Pass,
    View,
)
from bluffhouse.kit import Seat
from bluffhouse.kit.rivals import Trait
from bluffhouse.kit.tells import recalled

ATTACKS = ("coup", "assassinate", "steal")
PREFERRED = ("coup", "assassinate", "tax", "steal", "income")  # the actions of a second thought, best first
LYING, LIARS = np.array([0.03, 0.25, 0.7]), np.array([0.6, 0.28, 0.12])  # rates, and how common each is
USUALLY_CHALLENGES, CHALLENGES_WEIGHT = 0.15, 8


def whims(view: View, legal: Sequence[Move]) -> Sequence[Move]:
    """Not in picking a card, since even a beginner shows the one that wins a challenge."""
    return legal if not view.stack or Pass() in legal else ()


def shows(view: View, seen: Sequence[Fact], move: Move) -> dict[Trait, bool]:
    traits: dict[Trait, bool] = {}
    if isinstance(move, Act | Block):
        traits["sly"] = (claim := _claim(view, move)) is not None and not claim.fits(view.hand)
    if view.open_claim:
        traits["wary"] = move == Challenge()
    if isinstance(move, Act):
        traits["bold"] = move.action in ATTACKS
        if traits["bold"] and len(enemies := view.enemies(view.turn)) > 1:
            traits["leader"] = _might(view, move.target) == max(_might(view, seat) for seat in enemies)
            if (attacker := _last_attacker(view, seen)) in enemies:
                traits["grudge"] = move.target == attacker
    return traits


def _claim(view: View, move: Move) -> Claim | None:
    if isinstance(move, Block):
        return Claim(view.turn, move.role)
    return view.claim_for(move.action) if isinstance(move, Act) else None


def _might(view: View, seat: Seat | None) -> tuple[int, int]:
    assert seat is not None
    return view.hidden(seat), view.coins[seat]


def _last_attacker(view: View, seen: Sequence[Fact]) -> Seat | None:
    declared = (fact for fact in reversed(seen) if isinstance(fact, Declared))
    return next(
        (each.seat for each in declared if each.act.action in ATTACKS and each.act.target == view.seat), None
    )


def second_thoughts(view: View, seen: Sequence[Fact], legal: Sequence[Move], move: Move) -> list[Move]:
    credible = [option for option in legal if _is_credible(view, option)]
    if isinstance(move, Act):
        return [*_other_acts(view, [act for act in credible if isinstance(act, Act)], move)]
    if Pass() not in legal or not view.act:
        return []
    is_target = view.act.target == view.seat
    if (isinstance(move, Block) and move.role in view.hand) or (
        is_target and view.act.action == "assassinate"
    ):
        return []  # no temper gives up a true block, or gambles with two cards at once
    # A challenge is worth a thought when the claim is its own affair, or it holds that character itself.
    claim = view.open_claim
    has_cause = claim and (
        is_target or view.turn == view.seat or claim.role in view.hand or len(view.living) == 2
    )
    return [option for option in credible if has_cause or option != Challenge()]


def _other_acts(view: View, acts: Sequence[Act], chosen: Act) -> list[Act]:
    def is_sensible(act: Act) -> bool:
        if act.action == "steal" and act.target is not None and view.coins[act.target] < MOST_STOLEN:
            return False
        return act.action == chosen.action or (act.action in PREFERRED and chosen.action != "coup")

    def rank(act: Act) -> tuple[int, bool]:
        """The same action first. Otherwise it lies only if its temper asks for that."""
        is_lie = (claim := _claim(view, act)) is not None and not claim.fits(view.hand)
        order = -1 if act.action == chosen.action else PREFERRED.index(act.action)
        return (order >= 0 and is_lie) * len(PREFERRED) + order, act.target != chosen.target

    def is_dear_lie(act: Act) -> bool:
        return act.action == "assassinate" != chosen.action and "assassin" not in view.hand

    return sorted((act for act in acts if is_sensible(act) and not is_dear_lie(act)), key=rank)


def _is_credible(view: View, move: Move) -> bool:
    """It invents no claim with its last card, nor to a character of which at most one is left."""
    claim = _claim(view, move)
    if claim is None or claim.role is None or claim.fits(view.hand):
        return True
    return len(view.hand) > 1 and copies(len(view.lost)) - sum(view.lost, ()).count(claim.role) > 1


def counters(view: View, seen: Sequence[Fact]) -> dict[Trait, float]:
    """Challenge a known liar and believe the honest; tell the truth before those who challenge."""
    assert view.seat is not None
    challenging = max(
        recalled(seen, seat, "challenges").rate(USUALLY_CHALLENGES, CHALLENGES_WEIGHT)
        for seat in view.rivals(view.seat)
    )
    leanings: dict[Trait, float] = {"sly": 5 * (USUALLY_CHALLENGES - challenging)}
    if claim := view.open_claim:
        kinds = LIARS * fit_of_liars(seen, claim.seat, LYING)
        leanings["wary"] = 2 * float((kinds / kinds.sum() - LIARS) @ LYING)
    return leanings
