"""How an AI seat plays."""

from dataclasses import dataclass
from typing import Literal, Self, get_args

from bluffhouse.kit.rivals import Rival

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


@dataclass(frozen=True)
class Mind:
    level: Level = "medium"
    style: str = ""  # one of the game's styles, where it has any
    effort: float = 1.0  # scales a search's count of iterations; it shrinks when the pool is behind
    rival: str = ""  # a key of `RIVALS`, whose skill and temper then take the place of level and style

    @classmethod
    def of(cls, rival: Rival) -> Self:
        """Its level is the highest that the rival always reaches, so a win against it is never overrated."""
        return cls(LEVELS[max(0, int(rival.skill) - 1)], rival=rival.key)
