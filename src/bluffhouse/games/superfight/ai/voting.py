"""An AI's vote, and the reason that it gives, which is whatever weighed most on that side."""

from dataclasses import replace
from random import Random

from bluffhouse.games.superfight.ai.arguments import sway
from bluffhouse.games.superfight.ai.judging import EDGE, WORTH, edges, lead, power, traits_of
from bluffhouse.games.superfight.cards import Fighter
from bluffhouse.games.superfight.model import Argue, Reason, Side, View, Vote
from bluffhouse.games.superfight.reasons import LINES
from bluffhouse.kit import Level, Seat

# The spread of the whim that is added to a judgement, in the units of a trait's worth.
WHIM: dict[Level, float] = {"easy": 4.0, "medium": 2.0, "hard": 1.5}
TELLING = 1.0  # the sway at which an argument is given as the reason


def vote(view: View, level: Level, rng: Random) -> Vote:
    first, second = view.sides
    swayed = sway(first, second) - sway(second, first)
    ahead = _on_paper(first.fighter, second.fighter, level) + swayed + rng.gauss(0, WHIM[level])
    return vote_for((first if ahead > 0 else second).seat, view, level, rng)


def vote_for(seat: Seat, view: View, level: Level, rng: Random) -> Vote:
    backed, other = sorted(view.sides, key=lambda side: side.seat != seat)
    said = [voted.reason for voted in view.reasoned if voted.reason]
    wordings = {
        replace(reason, line=line): weight
        for reason, weight in _reasons(backed, other, level).items()
        for line in range(LINES)
    }

    def merit(reason: Reason) -> float:
        echoes = sum((old.ground, old.line) == (reason.ground, reason.line) for old in said)
        return wordings[reason] + rng.random() - 3 * echoes

    return Vote(backed.seat, max(wordings, key=merit))


def _on_paper(own: Fighter, other: Fighter, level: Level) -> float:
    return power(own) - power(other) if level == "easy" else lead(own, other)


def _reasons(backed: Side, other: Side, level: Level) -> dict[Reason, float]:
    """Those that are true of this vote, each with its weight."""
    if (swayed := sway(backed, other) - sway(other, backed)) >= TELLING:
        return {Reason("argument"): swayed}
    mine, theirs = traits_of(backed.fighter), traits_of(other.fighter)
    reasons = {Reason("hunch"): 0.0 if _on_paper(backed.fighter, other.fighter, level) > 0 else EDGE}
    for trait in dict.fromkeys((*mine, *theirs)):
        surplus = mine.count(trait) - theirs.count(trait)
        if surplus * WORTH[trait] > 0:
            reason = Reason("strength", mine=trait) if surplus > 0 else Reason("weakness", theirs=trait)
            reasons[reason] = min(EDGE, surplus * WORTH[trait])
    if level != "easy":
        reasons |= {Reason("edge", *edge): EDGE for edge in edges(backed.fighter, other.fighter)}
    if isinstance(other.argument, Argue) and not sway(other, backed):
        reasons[Reason("unmoved")] = EDGE
    return reasons
