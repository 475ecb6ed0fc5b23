"""Tricks for Love Letter: a way to value the plays, and leanings that are added to those values."""

from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np

from bluffhouse.games.loveletter.ai import counting, search
from bluffhouse.games.loveletter.ai.reading import Reading
from bluffhouse.games.loveletter.cards import Role
from bluffhouse.games.loveletter.model import Fact, Play, View
from bluffhouse.kit import without
from scripts.tricks.family import Between, Family, OneOf, Trick

PHASES, CARDS = ("early", "late"), [role for role in Role if role != Role.PRINCESS]
PLAYOUTS = search.PLAYOUTS
RULE_OF_THUMB = 0.4  # brings medium's values near to chances of winning the round


def leaning(reach: float = 0.2) -> Between:
    return Between(-reach, reach, 0)


BOX: dict[str, Between | OneOf] = {
    "base": OneOf("search", "reading", "counting"),
    **{f"{phase}_{card.key}": leaning() for phase in PHASES for card in CARDS},
    "keep_high": leaning(0.3),
    "shed_seen": leaning(0.3),  # playing a card while a rival knows one of the two
    "guess_own": leaning(),  # naming the card that is kept, which hard takes to be unlikely
    "guess_high": leaning(),
    "low_baron": leaning(0.3),  # a duel with a low card, which hard takes for a high one
    "prince_self": leaning(),
    "hit_leader": leaning(),
    "hit_next": leaning(),
    "hit_watcher": leaning(),
    "noise": Between(0, 0.1, 0),
}


def play(trick: Trick, view: View, seen: Sequence[Fact], legal: Sequence[Play], rng: Random) -> Play:
    reading = Reading(view, seen)
    odds = counting.counted(view) if trick["base"] == "counting" else reading.odds()
    options = _options(trick, reading, odds, legal)
    if len(options) == 1:
        return options[0]
    if trick["base"] == "search":
        chance = np.random.default_rng(rng.getrandbits(64))
        wins = search.round_winners(reading, options, PLAYOUTS // len(options), chance)
        worths = wins[reading.me].mean(1).tolist()
    else:
        worths = [RULE_OF_THUMB * counting._worth(view, odds, option) for option in options]
    values = [
        worth + _lean(trick, reading, option) + rng.gauss(0, trick["noise"] + 1e-9)
        for worth, option in zip(worths, options, strict=True)
    ]
    return options[values.index(max(values))]


def _options(trick: Trick, reading: Reading, odds: counting.Odds, legal: Sequence[Play]) -> list[Play]:
    """With one guess for each rival."""
    view = reading.view
    options = [play for play in legal if not play.guess and not view.loses_princess(play)]
    for seat, chances in odds.items():
        guesses = {
            p: chances[p.guess]
            + trick["guess_own"] * (p.guess in view.hand)
            + trick["guess_high"] * p.guess / 8
            for p in legal
            if p.guess and p.target == seat
        }
        options += [max(guesses, key=guesses.__getitem__)] if guesses else []
    return options or [legal[0]]


def _lean(trick: Trick, reading: Reading, play: Play) -> float:
    view, me, target = reading.view, reading.me, play.target
    [kept] = without(view.hand, play.card)
    phase = PHASES[view.pile <= 2 * len(reading.rivals) + 1]
    signs = {
        f"{phase}_{play.card.key}": 1.0,
        "keep_high": kept / 8,
        "shed_seen": reading.watches[reading.rivals, me].any() and play.card == view.hand[0],
        "low_baron": play.card == Role.BARON and kept <= Role.HANDMAID,
        "prince_self": target == me,
    }
    if target is not None and target != me:
        signs["hit_leader"] = view.tokens[target] / view.goal
        signs["hit_next"] = target == min(reading.rivals, key=lambda seat: (seat - me) % len(view.held))
        signs["hit_watcher"] = reading.watches[target, me]
    return float(sum(trick[name] * sign for name, sign in signs.items()))


FAMILY = Family(
    BOX,
    lambda trick: partial(play, trick),
    {
        "medium": {"base": "counting"},
        "reader": {"base": "reading", "shed_seen": 0.15},
        "false_signs": {"guess_own": 0.1, "early_comtesse": 0.1, "low_baron": 0.1},
        "erratic": {"noise": 0.05},
    },
)
