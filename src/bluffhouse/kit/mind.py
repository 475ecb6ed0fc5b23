"""How an AI seat plays."""

from dataclasses import dataclass
from typing import Literal, get_args

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


@dataclass(frozen=True)
class Mind:
    level: Level = "medium"
    style: str = ""  # one of the game's styles, where it has any
    effort: float = 1.0  # scales a search's count of iterations; it shrinks when the pool is behind
