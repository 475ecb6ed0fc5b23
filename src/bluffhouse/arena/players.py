"""Who can take a seat in the arena."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any, TypeAlias, cast

from bluffhouse.kit import LEVELS, RIVALS, AnyGame, Mind

# (view, facts seen, legal moves, rng) -> move
Player: TypeAlias = Callable[[Any, Sequence[Any], Sequence[Any], Random], Any]


class ArenaError(Exception):
    """A contest that cannot be played, with the reason in one line."""


def one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())


def at_random(view: Any, seen: Sequence[Any], legal: Sequence[Any], rng: Random) -> Any:
    return rng.choice(legal)


@dataclass(frozen=True)
class BuiltIn:
    game: AnyGame
    mind: Mind

    def __post_init__(self) -> None:
        import_module(f"{type(self.game).__module__}.ai")  # now, so that it is not timed as thinking

    def __call__(self, view: Any, seen: Sequence[Any], legal: Sequence[Any], rng: Random) -> Any:
        return self.game.choose(view, seen, legal, self.mind, rng)


def name_of(seat: str | Player) -> str:
    return seat if isinstance(seat, str) else getattr(seat, "__name__", type(seat).__name__)


def player_for(game: AnyGame, seat: str | Player, dealt: int) -> Player:
    """The player that a seat names. A plain level takes the style that is `dealt` places round."""
    if not isinstance(seat, str):
        return seat
    if seat == "random":
        return at_random
    if seat in RIVALS:
        return BuiltIn(game, Mind.of(RIVALS[seat]))
    first, colon, second = seat.partition(":")
    if first in LEVELS:
        if colon and second not in game.styles:
            known = f"Styles: {', '.join(game.styles)}." if game.styles else "It has no styles."
            raise ArenaError(f"{game.key} has no style {second!r}. {known}")
        style = second or (game.styles[dealt % len(game.styles)] if game.styles else "")
        return BuiltIn(game, Mind(first, style))
    if first and second:
        return _imported(first, second)
    raise ArenaError(
        f"{seat!r} is not a player. A seat is random, {', '.join(LEVELS)}, level:style or module:name, "
        f"or a rival: {', '.join(RIVALS)}."
    )


def _imported(module: str, name: str) -> Player:
    # An installed command does not look in the working directory by itself.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        player = getattr(import_module(module), name, None)
    except (Exception, SystemExit) as error:
        raise ArenaError(f"cannot import {module!r} for {module}:{name}: {one_line(error)}") from error
    if not callable(player):
        raise ArenaError(f"the module {module!r} has no function {name!r}")
    return cast(Player, player)
