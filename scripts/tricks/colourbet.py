"""Tricks for Colour Bet: a way to judge each move's risk, and leanings that are taken off that risk."""

from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np

from bluffhouse.arena import Record
from bluffhouse.games.colourbet.ai import endgame, hard
from bluffhouse.games.colourbet.ai.odds import Floats, chances
from bluffhouse.games.colourbet.ai.rivals import truths
from bluffhouse.games.colourbet.cards import COLOURS, matching
from bluffhouse.games.colourbet.model import Bid, Doubt, Doubted, Fact, Move, View
from bluffhouse.kit import Seat, next_seat
from scripts.tricks.family import Between, Family, OneOf, Trick

PHASES = ("early", "late")


def leaning(reach: float) -> Between:
    return Between(-reach, reach, 0)


BOX: dict[str, Between | OneOf] = {
    # Hard's risks, the chance that a bid is false by hard's reading, or that chance by its own cards
    "base": OneOf("risks", "reading", "odds"),
    "turn": Between(0.1, 0.9, 0.5),  # the share of the slots that are gone when the late phase begins
    **{f"{phase}_doubt": leaning(0.25) for phase in PHASES},
    **{f"{phase}_honesty": leaning(0.08) for phase in PHASES},  # for each card that matches a raise
    **{f"{phase}_honest_opening": leaning(0.06) for phase in PHASES},
    **{f"{phase}_jump": leaning(0.12) for phase in PHASES},
    "high_opening": leaning(0.05),
    "copy": leaning(0.15),  # the standing colour
    "repeat": leaning(0.15),  # a colour that it has bid in this hand
    "doubt_jumps": leaning(0.25),
    "doubt_the_strong": leaning(0.15),
    "squeeze_the_weak": leaning(0.1),  # jumping when the next player has few slots
    "last_slot_doubt": leaning(0.2),
    "mixing": Between(0.001, 0.04, hard.MIXING),
    "tables": OneOf(True, False),  # whether it plays the solved endgame
}


def play(trick: Trick, view: View, seen: Sequence[Fact], legal: Sequence[Move], rng: Random) -> Move:
    if len(legal) == 1:
        return legal[0]
    if trick["tables"] and endgame.is_solved(view) and (solved := endgame.choose(view, rng)):
        return solved
    phase = PHASES[1 - view.total / (view.options.slots * len(view.slots)) >= trick["turn"]]
    risk, lowest = _risks(trick["base"], view, seen), view.standing.number + 1 if view.standing else 1
    bids = risk.bids[:, lowest:]
    if (
        view.standing
        and risk.doubt - _doubt_lean(trick, phase, view) + rng.gauss(0, hard.MIXING) < bids.min()
    ):
        return Doubt()
    return hard.mixed(bids - _bid_leans(trick, phase, view, bids.shape[1]), lowest, rng, trick["mixing"])


def _risks(base: str, view: View, seen: Sequence[Fact]) -> hard.Risks:
    if base == "risks":
        return hard.guarded_risks(view, seen)
    held = [matching(view.hand, colour) for colour in COLOURS]
    true = truths(view, seen) if base == "reading" else chances(len(view.hand), view.total)[held]
    standing = view.standing or Bid(0, COLOURS[0])
    return hard.Risks(true[COLOURS.index(standing.colour), standing.number], 1 - true)


def _doubt_lean(trick: Trick, phase: str, view: View) -> float:
    numbers = [0, *(raised.bid.number for raised in view.bids)]
    signs = {
        f"{phase}_doubt": 1,
        "doubt_jumps": len(view.bids) > 1 and numbers[-1] > numbers[-2] + 1,
        "doubt_the_strong": np.sign(view.slots[view.bids[-1].seat] - len(view.hand)),
        "last_slot_doubt": len(view.hand) == 1,
    }
    return float(sum(trick[name] * sign for name, sign in signs.items()))


def _bid_leans(trick: Trick, phase: str, view: View, numbers: int) -> Floats:
    """[colour, number], from the lowest that may be bid."""
    assert view.seat is not None
    held, steps = np.array([[matching(view.hand, colour)] for colour in COLOURS]), np.arange(numbers)
    if not view.standing:
        height = np.minimum(steps, view.total // 3)
        return np.asarray(trick[f"{phase}_honest_opening"] * held + trick["high_opening"] * height)
    own = {raised.bid.colour for raised in view.bids if raised.seat == view.seat}
    following = next_seat(view.seat, len(view.slots), view.slots.__getitem__)
    signs = {
        f"{phase}_honesty": held,
        f"{phase}_jump": np.minimum(steps, 2),
        "copy": np.array([[colour == view.standing.colour] for colour in COLOURS]),
        "repeat": np.array([[colour in own] for colour in COLOURS]),
        "squeeze_the_weak": (steps > 0) * (view.slots[following] < len(view.hand)),
    }
    return np.asarray(sum(trick[name] * sign for name, sign in signs.items()))


def hands_saved(record: Record, seat: Seat) -> float:
    """How many fewer hands the seat lost than its share of those that it played."""
    facts = (event.fact for turn in record.turns for event in turn.events)
    doubts = (fact for fact in facts if isinstance(fact, Doubted) and fact.hands[seat])
    return sum(1 / sum(map(bool, doubt.hands)) - (doubt.loser == seat) for doubt in doubts)


FAMILY = Family(
    BOX,
    lambda trick: partial(play, trick),
    {
        "honest": {"base": "reading", "early_honest_opening": 0.04, "late_honest_opening": 0.04},
        "passive": {"early_doubt": -0.1, "early_jump": -0.12, "late_jump": -0.12, "copy": 0.05},
        "wary": {"early_doubt": 0.12, "late_doubt": 0.12, "early_jump": -0.06, "late_jump": -0.06},
        "wild": {"early_jump": 0.08, "late_jump": 0.08, "early_honesty": -0.04, "mixing": 0.03},
        "turncoat": {
            "early_honesty": 0.05,
            "early_honest_opening": 0.05,
            "late_honesty": -0.05,
            "late_honest_opening": -0.05,
        },
    },
    hands_saved,
)
