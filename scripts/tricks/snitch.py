"""Tricks for Snitch: a base for the odds of snitching, leanings that are added to them, and rules for
sizes, promises and specialists."""

from collections.abc import Sequence
from random import Random

import numpy as np

from bluffhouse.arena import Record
from bluffhouse.games.snitch.ai import hard, levels
from bluffhouse.games.snitch.ai.odds import steady_pace
from bluffhouse.games.snitch.cards import SPECIALISTS, Face
from bluffhouse.games.snitch.model import Fact, Move, Pick, Promise, Size, View
from bluffhouse.games.snitch.rules import SMALLEST_CONTRACT
from bluffhouse.kit import Seat
from scripts.tricks.family import Between, Family, OneOf, Trick, share

PHASES = ("early", "late")
WORDS = ("honest", "cover", "no help", "any")
SIZES = ("hard", "medium", "smallest", "largest", "one short")


def leaning(reach: float = 4) -> Between:
    return Between(-reach, reach, 0)


BOX: dict[str, Between | OneOf] = {
    "base": OneOf("hard", "medium", "pace"),
    "firmness": Between(0, 4, 1),  # how far it follows the base
    "turn": OneOf(5, 2, 3, 4, 6, 7),  # the round in which the late phase begins
    **{f"{phase}_snitch": leaning() for phase in PHASES},  # in log odds, as are the next
    "full": leaning(8),  # a heist that needs everyone
    "one_short": leaning(8),
    "doomed": leaning(8),
    "alone": leaning(8),  # for the chance that no rival snitches
    "behind": leaning(),
    "leading": leaning(),  # on a heist of its own choosing
    "revenge": leaning(),
    **{f"{phase}_promise": OneOf("hard", *WORDS, "silent") for phase in PHASES},
    "last_word": OneOf("none", "hard", *WORDS),  # a second promise, once all have spoken
    **{f"{phase}_specialist": OneOf("hard", "best", "promised", "sabotage") for phase in PHASES},
    "size_with_more_snitches": OneOf(*SIZES),
    "size_with_fewer": OneOf(*SIZES),
}


class Trickster:
    def __init__(self, trick: Trick) -> None:
        self.trick, self.spoke_last_in = trick, 0

    def __call__(self, view: View, seen: Sequence[Fact], legal: Sequence[Move], rng: Random) -> Move:
        trick, own = self.trick, levels.own_seat(view)
        if not view.contract:
            has_more = view.snitches[own] * view.seats > sum(view.snitches)
            return _size(trick["size_with_more_snitches" if has_more else "size_with_fewer"], view, seen, rng)
        phase, said = PHASES[view.round >= trick["turn"]], view.promises[own]
        if not said and trick[f"{phase}_promise"] != "silent":
            return _promise(trick[f"{phase}_promise"], view, seen, rng)
        if said and trick["last_word"] != "none" and self.spoke_last_in != view.round:
            self.spoke_last_in = view.round
            if (promise := _promise(trick["last_word"], view, seen, rng)) in legal:
                return promise
        return Pick(_pick(trick, phase, view, seen, rng))


def _size(rule: str, view: View, seen: Sequence[Fact], rng: Random) -> Move:
    if rule == "hard":
        return hard.drawn(hard.size_mix(view, seen), rng)
    fixed = {"smallest": SMALLEST_CONTRACT, "largest": view.seats, "one short": view.seats - 1}
    return Size(fixed.get(rule) or levels.medium_size(view, rng))


def _promise(rule: str, view: View, seen: Sequence[Fact], rng: Random) -> Move:
    match rule:
        case "hard":
            return hard.drawn(hard.promise_mix(view, seen), rng)
        case "honest" if best := levels.best_specialist(view, levels.plain_outlook(view)):
            return Promise(best)
        case "no help" if spare := [face for face in SPECIALISTS if face not in view.contract]:
            return Promise(rng.choice(spare))
        case "any":
            return Promise(rng.choice(SPECIALISTS))
    return Promise(levels.cover_story(view, rng))


def _pick(trick: Trick, phase: str, view: View, seen: Sequence[Fact], rng: Random) -> Face:
    if not (held := levels.held(view)):
        return "snitch"
    own, odds, last = levels.own_seat(view), levels.plain_outlook(view), view.last_heist
    mix = {move.card: chance for move, chance in hard.pick_mix(view, seen).items()}
    if "snitch" in view.hand:
        chance = {
            "hard": mix["snitch"],
            "medium": levels.medium_pick(view, rng) == "snitch",
            "pace": steady_pace(view.snitches[own], view.rounds_left),
        }[trick["base"]]
        signs = {
            f"{phase}_snitch": 1,
            "full": len(view.contract) == view.seats,
            "one_short": len(view.contract) == view.seats - 1,
            "doomed": 0.25 - odds.success["snitch"],
            "alone": odds.no_rival_snitches - 0.3,
            "behind": np.tanh((max(view.coins) - view.coins[own] - 2) / 3),
            "leading": view.leader == own,
            "revenge": bool(last and last.payouts[own] < 0),
        }
        urge = trick["firmness"] * np.log((chance + 1e-4) / (1.0001 - chance))
        urge += sum(trick[name] * sign for name, sign in signs.items())
        if rng.random() < 1 / (1 + np.exp(-urge)):
            return "snitch"
    match trick[f"{phase}_specialist"]:
        case "hard":
            return max(held, key=mix.__getitem__)
        case "promised" if (said := view.promises[own]) and said in held:
            return said
        case "sabotage":
            return min(held, key=odds.success.__getitem__)
    return levels.best_specialist(view, odds) or "snitch"


def near_win(record: Record, seat: Seat) -> float:
    """The share of the win, and a little for each coin ahead of the best rival."""
    coins = list(record.end.state.coins)
    margin = coins.pop(seat) - max(coins)
    return float(share(record, seat) + np.tanh(margin / 3)) / 2


FAMILY = Family(
    BOX,
    Trickster,
    {
        "firm": {"firmness": 4},
        "last_word": {"last_word": "hard"},
        "greedy": {"base": "pace", "early_snitch": -4, "late_snitch": -3, "full": 8},
        "patient": {"early_snitch": -4, "early_promise": "honest", "late_promise": "honest"},
        "passive": {"early_promise": "no help", "late_promise": "no help", "size_with_fewer": "smallest"},
        "wild": {"early_snitch": 3, "early_promise": "any", "late_promise": "any"},
        "turncoat": {"early_snitch": -3, "early_promise": "honest", "late_promise": "cover"},
        "saboteur": {"early_promise": "cover", "early_specialist": "sabotage"},
    },
    near_win,
)
