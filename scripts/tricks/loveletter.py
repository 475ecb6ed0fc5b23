"""Tricks for Love Letter: a way to value the plays, and leanings that are added to those values."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from bluffhouse.games.loveletter.ai import counting, search
from bluffhouse.games.loveletter.ai.reading import Reading
from bluffhouse.games.loveletter.cards import GUESSES, Role
from bluffhouse.games.loveletter.model import Fact, Play, View
from bluffhouse.kit import without
from scripts.tricks.family import Between, Family, OneOf, Trick
from scripts.tricks.recall import recalled

PHASES, CARDS = ("early", "late"), [role for role in Role if role != Role.PRINCESS]
RULE_OF_THUMB = 0.4  # brings medium's values near to chances of winning the round


def leaning(reach: float = 0.15) -> Between:
    return Between(-reach, reach, 0)


BOX: dict[str, Between | OneOf] = {
    "base": OneOf("search", "counting"),
    "effort": OneOf(1, 3),
    "trust": OneOf(1, 0, 0.5, 2, 3),  # how much is read into a rival's plays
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
    reading = Reading(view, seen, trick["trust"])
    odds, luck = reading.odds(), Random(hash(rng.getstate()[1]))
    if trick["base"] == "search":
        worths = _searched(view, seen, legal, trick["trust"], trick["effort"], rng)
    else:
        worths = {p: RULE_OF_THUMB * counting.worth(view, odds, p) + luck.random() / 1e6 for p in legal}
    best = max(worths, key=lambda p: worths[p] + _lean(trick, reading, p) + luck.gauss(0, trick["noise"]))
    if best.guess is None or best.target is None:
        return best
    chances, usual = odds[best.target], best.guess

    def appeal(guess: Role) -> float:
        chance = chances[guess] * (search.GUESS_NOISE if guess == usual else 1)
        return float(chance + trick["guess_own"] * (guess in view.hand) + trick["guess_high"] * guess / 8)

    return replace(best, guess=max(GUESSES, key=appeal))


@recalled
def _searched(
    view: View, seen: Sequence[Fact], legal: Sequence[Play], trust: float, effort: float, rng: Random
) -> dict[Play, float]:
    return search.weigh(Reading(view, seen, trust), legal, effort, rng)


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
    return float(sum(trick.get(name, 0) * sign for name, sign in signs.items()))


FAMILY = Family(
    BOX,
    lambda trick: partial(play, trick),
    {
        "medium": {"base": "counting", "trust": 0},
        "reader": {"base": "counting", "shed_seen": 0.15},
        "false_signs": {"guess_own": 0.1, "early_comtesse": 0.1, "low_baron": 0.1},
        "own_guess": {"guess_own": 0.12},
        "sharp": {"trust": 2, "effort": 3},
        "erratic": {"noise": 0.05},
    },
)
