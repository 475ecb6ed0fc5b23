"""How a rival moves: at a level drawn by its skill, and then as its temper leans.

A game's `ai/temper.py` supplies these. Without that module its rivals differ only in level.

- `whims(view, legal)`: what a beginner might do without thinking.
- `shows(view, seen, move)`: each trait that is at stake, and whether this move has it.
- `second_thoughts(view, seen, legal, move)`: moves that are not much worse than this one, the best first.
- `counters(view, seen)`, if it likes: the leanings that answer the tells of those whom it is playing.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from types import ModuleType
from typing import Any

from bluffhouse.kit.mind import LEVELS, Level, Mind
from bluffhouse.kit.rivals import Rival, Trait


def drawn_level(skill: float, rng: Random) -> Level | None:
    """One of the two levels that a skill lies between. None is a lapse."""
    whole = int(skill) + (rng.random() < skill % 1)
    return LEVELS[whole - 1] if whole else None


@dataclass(frozen=True)
class RivalPlay:
    """A rival in one game, given that game's `ai` and `ai.temper` modules."""

    rival: Rival
    ai: ModuleType
    temper: ModuleType | None

    def thoughts(
        self, view: Any, seen: Sequence[Any], legal: Sequence[Any], effort: float, rng: Random
    ) -> tuple[Any, Any]:
        """The move that its level finds, and the move that it makes."""
        level = drawn_level(self.rival.skill, rng)  # first of all, so that no card can bear on it
        if level is None and self.temper and (whims := self.temper.whims(view, legal)):
            found = rng.choice(whims)
        else:
            found = self.ai.choose(view, seen, legal, Mind(level or "easy", effort=effort), rng)
        if not (temper := self.temper):
            return found, found
        leanings = self.rival.temper.leanings
        if level != "hard" and hasattr(temper, "counters"):  # hard takes tells as priors instead
            for trait, lean in temper.counters(view, seen).items():
                leanings[trait] = leanings.get(trait, 0) + lean
        moods = _moods(leanings, rng)

        def in_character(move: Any) -> int:
            shown = temper.shows(view, seen, move)
            return sum(sign for trait, sign in moods.items() if shown.get(trait))

        others = temper.second_thoughts(view, seen, legal, found) if moods else ()
        return found, max([found, *others], key=in_character)


def _moods(leanings: Mapping[Trait, float], rng: Random) -> dict[Trait, int]:
    """The traits that it seeks, as 1, or shuns, as -1, in this one decision."""
    return {trait: 1 if lean > 0 else -1 for trait, lean in leanings.items() if rng.random() < abs(lean)}
