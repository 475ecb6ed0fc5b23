"""One-trick players for the arena, such as `tests.games.snitch.tricks:late`."""

from bluffhouse.games.snitch.ai import levels
from bluffhouse.games.snitch.model import Pick, Promise, Size


def _trick(snitches_now, *, lies=False):
    def player(view, seen, legal, rng):
        if not view.contract:
            return Size(view.seats if "snitch" in view.hand and snitches_now(view, view.seats) else 2)
        loyal = levels.best_specialist(view, levels.plain_outlook(view))
        if view.promises[view.seat] is None:
            return Promise(levels.cover_story(view, rng) if lies or loyal is None else loyal)
        sells = "snitch" in view.hand and snitches_now(view, len(view.contract))
        return Pick("snitch" if sells or loyal is None else loyal)

    return player


def _last_chance(view):
    return view.hand.count("snitch") >= view.rounds_left


early = _trick(lambda view, size: True)
late = _trick(lambda view, size: _last_chance(view))
liar = _trick(lambda view, size: _last_chance(view), lies=True)
greedy = _trick(lambda view, size: size == view.seats or _last_chance(view))
contrary = _trick(lambda view, size: size == view.seats - 1 or _last_chance(view), lies=True)
