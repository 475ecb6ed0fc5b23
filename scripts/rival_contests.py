"""Measuring the rivals: how well each does, how it plays, and what it gains by remembering."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from bluffhouse.arena.contest import Contest
from bluffhouse.arena.referee import Record
from bluffhouse.arena.scores import Z
from bluffhouse.kit import AnyGame, Mind

SEED = 2026


def estimate(values: Sequence[float]) -> list[float]:
    """The mean, and the reach of its 95% interval."""
    return [round(fmean(values), 4), round(Z * stdev(values) / sqrt(len(values)), 4)]


def outplaced(record: Record, player: int) -> float:
    """The share of the other seats that a player finished ahead of. A tie counts half."""
    places = record.standings.places
    own = places[record.order.index(player)]
    return (sum((own < place) + (own == place) / 2 for place in places) - 0.5) / (len(places) - 1)


def won(record: Record, player: int) -> float:
    winners = record.standings.winners
    return (record.order.index(player) in winners) / len(winners)


@dataclass
class Watched:
    """An arena player whose traits are counted."""

    game: AnyGame
    mind: Mind
    times: Counter[str] = field(default_factory=Counter)
    chances: Counter[str] = field(default_factory=Counter)

    def __call__(self, view: Any, seen: Sequence[Any], legal: Sequence[Any], rng: Random) -> Any:
        move = self.game.choose(view, seen, legal, self.mind, rng)
        for trait, shown in self.game.temper.shows(view, seen, move).items() if self.game.temper else ():
            self.times[trait] += shown
            self.chances[trait] += 1
        return move


def against_medium(game: AnyGame, mind: Mind, matches: int, seed: int = SEED) -> dict[str, Any]:
    """One seat among medium ones. Every mind meets the same deals, from each seat in turn."""
    player = Watched(game, mind)
    contest = Contest(game.key, [player, *["medium"] * (game.usual_seats - 1)], seed=seed)
    places, wins, seconds = [], [], []
    for record in map(contest.play, range(matches)):
        places.append(outplaced(record, 0))
        wins.append(won(record, 0))
        seconds += [turn.seconds or 0 for turn in record.turns if record.order[turn.seat] == 0]
    return {
        "matches": matches,
        "outplaced": estimate(places),
        "wins": estimate(wins),
        "p99_ms": round(1000 * sorted(seconds)[int(0.99 * len(seconds))], 1),
        "traits": {trait: [player.times[trait], chances] for trait, chances in player.chances.items()},
    }
