"""Tricks for Coup: a way to play in the crowd and another in the duel, and rules that overrule each."""

from collections.abc import Sequence
from functools import partial
from random import Random

from bluffhouse.games.coup.ai import habits, hard, hints
from bluffhouse.games.coup.model import COSTS, Act, Block, Challenge, Fact, Move, Pass, View
from bluffhouse.kit import Mind, Seat
from scripts.tricks.family import Between, Family, OneOf, Trick

PHASES = ("crowd", "duel")
BY_PHASE: dict[str, Between | OneOf] = {
    "base": OneOf("habits", "hard", "lookahead"),
    "lies": OneOf("as_base", "last_card", "never"),
    "challenges": OneOf("as_base", "own_affairs", "last_card"),
    "bluff": Between(0, 1, 0),  # this and the next bend only the habits
    "doubt": Between(0, 0.6, 0),
    "staple": OneOf("income", "aid", "tax", "exchange"),
    "staple_under": OneOf(0, 3, 5, 6, 7, 10),  # coins
    "coup_at": OneOf(0, 7, 8, 10),  # coins; 0 leaves it to the base
}
BOX: dict[str, Between | OneOf] = {
    **{f"{phase}_{name}": span for phase in PHASES for name, span in BY_PHASE.items()},
    "aim": OneOf("as_base", "strongest", "weakest", "richest", "next", "previous"),
}


def play(trick: Trick, view: View, seen: Sequence[Fact], legal: Sequence[Move], rng: Random) -> Move:
    way = {name: trick[f"{PHASES[len(view.living) == 2]}_{name}"] for name in BY_PHASE}
    allowed = [move for move in legal if _allows(way, view, move)] or legal
    if not view.stack:
        coins, coups = view.coins[view.turn], [move for move in legal if _is_coup(move)]
        if Act(way["staple"]) in legal and coins < way["staple_under"]:
            return Act(way["staple"])
        allowed = coups if COSTS["coup"] <= way["coup_at"] <= coins else allowed
    if way["base"] == "hard":
        move = hard.choose(view, seen, allowed, rng)
    elif way["base"] == "lookahead":
        scored = hints.score(view, seen, allowed, Mind("hard"), rng)
        move = max(scored, key=lambda each: each.worth).move if scored else allowed[0]
    else:
        temper = habits.Temperament(way["bluff"], way["doubt"], wary=True)
        move = habits.choose(view, seen, allowed, temper, rng)
    return _aimed(trick["aim"], view, move, allowed) if move in allowed else Pass()


def _is_coup(move: Move) -> bool:
    return isinstance(move, Act) and move.action == "coup"


def _allows(way: Trick, view: View, move: Move) -> bool:
    if _is_coup(move):
        return bool(view.coins[view.turn] >= way["coup_at"])
    if move == Challenge():
        is_ours = view.act is not None and view.seat in (view.turn, view.act.target)
        wanted = {"as_base": True, "own_affairs": is_ours, "last_card": False}[way["challenges"]]
        return wanted or habits.is_fatal(view)
    if habits.is_lie(view, move) and way["lies"] != "as_base":
        return way["lies"] == "last_card" and isinstance(move, Block) and habits.is_fatal(view)
    return True


def _aimed(aim: str, view: View, move: Move, allowed: Sequence[Move]) -> Move:
    if aim == "as_base" or not isinstance(move, Act) or move.action not in ("coup", "assassinate"):
        return move

    def appeal(seat: Seat) -> tuple[int, ...]:
        cards, coins, wait = view.hidden(seat), view.coins[seat], (seat - view.turn) % len(view.coins)
        return {
            "strongest": (cards, coins),
            "weakest": (-cards, coins),
            "richest": (coins, cards),
            "next": (-wait,),
            "previous": (wait,),
        }[aim]

    targets = [seat for seat in view.living if Act(move.action, seat) in allowed]
    return Act(move.action, max(targets, key=appeal))


_PATIENT = {"crowd_staple_under": 6, "crowd_lies": "never", "crowd_challenges": "last_card"}
FAMILY = Family(
    BOX,
    lambda trick: partial(play, trick),
    {
        "patient": {**_PATIENT, "duel_lies": "never"},
        "patient_then_hard": {**_PATIENT, "duel_base": "hard"},
        "looking_ahead": {"crowd_base": "lookahead", "duel_base": "lookahead"},
        "meek_hard": {"crowd_base": "hard", "crowd_challenges": "last_card", "duel_base": "hard"},
        "hoarder": {**_PATIENT, "crowd_coup_at": 10, "aim": "strongest"},
        "false_duke": {"crowd_staple": "tax", "crowd_staple_under": 7},
    },
)
