"""Tricks for Fox in the Forest: a way to value the moves, and leanings, in points, that are added."""

from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np

from bluffhouse.arena import Record
from bluffhouse.games.fox.ai import habits, memory, search
from bluffhouse.games.fox.cards import FOX, SWAN, TREASURE, TRICKS, WITCH, WOODCUTTER, lead_wins
from bluffhouse.games.fox.model import Fact, Keep, Move, Play, Swap, View
from bluffhouse.kit import Seat
from scripts.tricks.family import Between, Family, OneOf, Trick
from scripts.tricks.recall import recalled

PHASES = ("early", "late")
KINDS = ("lead_high", "lead_trump", "lead_long", "win", "follow_high", "swap")  # of move
POWERS = {SWAN: "swan", FOX: "fox", WOODCUTTER: "woodcutter", TREASURE: "treasure", WITCH: "witch"}
POINTS_A_LOG_ODD = 0.2

BOX: dict[str, Between | OneOf] = {
    "base": OneOf("search", "network"),
    "effort": OneOf(1, 2),
    "reading": OneOf(1, 0, 2),  # how much is read into hard's choices
    **{f"{phase}_{kind}": Between(-1, 1, 0) for phase in PHASES for kind in KINDS},
    **{f"spend_{power}": Between(-1, 1, 0) for power in POWERS.values()},
    "medium": Between(0, 1, 0),  # a liking for medium's move
    "feint": Between(0, 0.15, 0),  # a liking for the moves that hard least expects, which it then misreads
    "noise": Between(0, 0.5, 0),
}

_weigh = recalled(search.weigh)


def play(trick: Trick, view: View, seen: Sequence[Fact], legal: Sequence[Move], rng: Random) -> Move:
    if len(legal) == 1:
        return legal[0]
    luck, plain = Random(hash(rng.getstate()[1])), habits.careful(view, legal)
    deal = memory.imagine(view, memory.remember(view, seen), 1, np.random.default_rng(0))
    expected = dict(zip(legal, search.liking(view, deal, legal).tolist(), strict=True))
    if trick["base"] == "search":
        worths = _weigh(view, seen, legal, trick["effort"], rng, trick["reading"])
    else:
        worths = {move: POINTS_A_LOG_ODD * expected[move] for move in legal}

    def value(move: Move) -> float:
        lean = _lean(trick, view, move) + trick["medium"] * (move == plain) - trick["feint"] * expected[move]
        return luck.gauss(worths[move] + lean, trick["noise"])

    return max(worths, key=value)


def _lean(trick: Trick, view: View, move: Move) -> float:
    trump, signs, spent = view.decree.suit, {}, 0
    if isinstance(move, Swap | Keep):
        signs["swap"] = float(isinstance(move, Swap))
    elif isinstance(move, Play):
        card, height = move.card, move.card.rank / 11
        spent = trick[f"spend_{POWERS[card.rank]}"] if card.rank in POWERS else 0
        if view.task == "lead":
            length = sum(held.suit == card.suit for held in view.hand) / len(view.hand)
            signs = {"lead_high": height, "lead_trump": card.suit == trump, "lead_long": length}
        else:
            signs = {"follow_high": height, "win": not lead_wins(view.trick[0], card, trump)}
    phase = PHASES[sum(view.tricks) >= TRICKS // 2]
    return float(spent + sum(trick[f"{phase}_{kind}"] * sign for kind, sign in signs.items()))


def margin(record: Record, seat: Seat) -> float:
    scores: Sequence[int] = record.end.state.scores
    return scores[seat] - scores[1 - seat]


FAMILY = Family(
    BOX,
    lambda trick: partial(play, trick),
    {
        "sharp": {"effort": 2, "reading": 2},
        "feinter": {"feint": 0.1},
        "humble": {"early_win": -0.5, "early_lead_high": -0.5},
        "grabber": {"early_win": 0.5, "early_lead_trump": 0.5},
    },
    margin,
)
