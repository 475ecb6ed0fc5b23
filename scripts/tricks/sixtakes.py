"""Tricks for 6 Takes: a way to price the cards, and leanings, in bullheads, that are set against it."""

from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean

import numpy as np

from bluffhouse.arena import Record
from bluffhouse.games.sixtakes.ai import instinct, search
from bluffhouse.games.sixtakes.ai.simulation import Tables
from bluffhouse.games.sixtakes.cards import FULL_ROW, HAND_SIZE, bullheads, cheapest, penalty, row_for
from bluffhouse.games.sixtakes.model import Fact, Move, Pick, Take, View
from bluffhouse.kit import Seat
from scripts.tricks.family import Between, Family, OneOf, Trick
from scripts.tricks.recall import recalled

PHASES = ("early", "late")
KINDS = ("high", "extreme", "snug", "too_low", "fifth", "sixth", "costly")  # of card
CHANCE_A_HEAD = 0.025  # of winning

BOX: dict[str, Between | OneOf] = {
    "base": OneOf("search", "instinct"),
    "effort": OneOf(1, 3),
    "aim": OneOf("win", "margin", "thrift"),
    "later": Between(0.3, 1.3, 1),  # the weight of the turns after this one
    "instinct": Between(0, 1, 0),  # the weight of the rule of thumb, beside the search
    **{f"{phase}_{kind}": Between(-2, 2, 0) for phase in PHASES for kind in KINDS},
    "cheap_row": Between(-0.5, 2, 0),
    "noise": Between(0, 1.5, 0),
    "pose": Between(-4, 4, 0),  # a liking for extreme cards in the first round alone, to mislead hard
}

_play_out = recalled(search.play_out, kept=1000)  # each answer is large


def play(trick: Trick, view: View, seen: Sequence[Fact], legal: Sequence[Move], rng: Random) -> Move:
    if len(legal) == 1:
        return legal[0]
    luck, worths = Random(hash(rng.getstate()[1])), np.array([_lean(trick, view, move) for move in legal])
    if trick["base"] == "search":
        worths += _searched(trick, view, seen, legal, rng) + trick["instinct"] * _thumbed(view, legal)
    else:
        worths += _thumbed(view, legal)
    return legal[int(np.argmax([luck.gauss(worth, trick["noise"]) for worth in worths]))]


def _searched(
    trick: Trick, view: View, seen: Sequence[Fact], legal: Sequence[Move], rng: Random
) -> np.ndarray:
    now, taken = _play_out(view, seen, legal, trick["effort"], rng)
    weighed = now + trick["later"] * (taken - now)
    if trick["aim"] == "win":
        return np.asarray(search.prospects(view, weighed).mean(1) / CHANCE_A_HEAD)
    return np.asarray(
        -(search.deficits(view, weighed) if trick["aim"] == "margin" else weighed[view.seat]).mean(1)
    )


def _thumbed(view: View, legal: Sequence[Move]) -> np.ndarray:
    if view.revealed:
        return -np.array([penalty(view.rows[move.row]) for move in legal if isinstance(move, Take)])
    cards = np.array([[move.card] for move in legal if isinstance(move, Pick)], np.int16)
    sense = instinct.at(view)
    risks = sense.risk(Tables.of([view.rows]), cards) / instinct.UNIT
    return (search.OWN_BOLDNESS * sense.awkwardness(cards) - risks).ravel()


def _lean(trick: Trick, view: View, move: Move) -> float:
    if isinstance(move, Take):
        return float(trick["cheap_row"] * (move.row == cheapest(view.rows)))
    index, height = row_for(move.card, view.rows), 2 * move.card / view.options.deck(view.seats)[-1] - 1
    row = () if index is None else view.rows[index]
    signs = {
        "high": height,
        "extreme": height**2,
        "snug": bool(row) and move.card - row[-1] <= view.seats,
        "too_low": not row,
        "fifth": len(row) == FULL_ROW - 1,
        "sixth": len(row) == FULL_ROW,
        "costly": (bullheads(move.card) - 1) / 4,
    }
    phase = PHASES[len(view.hand) <= HAND_SIZE // 2]
    pose = trick["pose"] * height**2 * (view.round == 1)
    return float(pose + sum(trick[f"{phase}_{kind}"] * signs[kind] for kind in KINDS))


def margin(record: Record, seat: Seat) -> float:
    """The bullheads by which the seat did better than the table's mean."""
    totals: Sequence[int] = record.end.state.totals
    return fmean(totals) - totals[seat]


FAMILY = Family(
    BOX,
    lambda trick: partial(play, trick),
    {
        "deep": {"effort": 3},
        "thumb": {"base": "instinct"},
        "dumper": {"early_too_low": 1, "early_extreme": 1},
        "squeezer": {"early_fifth": 1, "late_fifth": 1},
        "poser": {"pose": -2},
    },
    margin,
)
