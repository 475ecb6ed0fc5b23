"""Snitch's AI seats. Each promises a specialist first, and picks when it is asked again.

No level searches, so a mind's effort changes only how a move is scored.
"""

from collections.abc import Sequence
from random import Random

from bluffhouse.games.snitch.ai import hard, levels
from bluffhouse.games.snitch.ai.hints import explain, score
from bluffhouse.games.snitch.model import Fact, Move, Pick, Promise, Size, View
from bluffhouse.kit import Mind

__all__ = ["choose", "explain", "score"]


def choose(view: View, seen: Sequence[Fact], legal: Sequence[Move], mind: Mind, rng: Random) -> Move:
    if not view.contract:
        return _size(view, seen, mind, rng)
    if view.promises[levels.own_seat(view)] is None:
        return _promise(view, seen, mind, rng)
    return _pick(view, seen, mind, rng)


def _size(view: View, seen: Sequence[Fact], mind: Mind, rng: Random) -> Size:
    match mind.level:
        case "easy":
            return Size(rng.choice(levels.sizes(view)))
        case "medium":
            return Size(levels.medium_size(view, rng))
        case "hard":
            return hard.drawn(hard.size_mix(view, seen), rng)


def _promise(view: View, seen: Sequence[Fact], mind: Mind, rng: Random) -> Promise:
    match mind.level:
        case "easy":
            honest = levels.easy_specialist(view, rng)
        case "medium":
            honest = levels.best_specialist(view, levels.plain_outlook(view))
        case "hard":
            return hard.drawn(hard.promise_mix(view, seen), rng)
    return Promise(honest or levels.cover_story(view, rng))


def _pick(view: View, seen: Sequence[Fact], mind: Mind, rng: Random) -> Pick:
    match mind.level:
        case "easy":
            return Pick(levels.easy_pick(view, rng))
        case "medium":
            return Pick(levels.medium_pick(view, rng))
        case "hard":
            return hard.drawn(hard.pick_mix(view, seen), rng)
