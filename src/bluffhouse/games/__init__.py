"""The registry. Each key names a folder here whose package holds a `GAME`."""

from importlib import import_module

from bluffhouse.i18n import LANGUAGES, Voice
from bluffhouse.kit import AnyGame

KEYS = (
    "colourbet",
    "coup",
    "loveletter",
    "sixtakes",
    "fox",
    "chameleon",
    "zombie",
    "snitch",
    "superfight",
)

GAMES: dict[str, AnyGame] = {key: import_module(f"{__name__}.{key}").GAME for key in KEYS}


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def find_game(name: str) -> AnyGame | None:
    """The game with this key, alias or title in any of our languages, however it is spelt."""
    wanted = _letters(name)
    for language in LANGUAGES:
        for game in GAMES.values():
            if wanted in map(_letters, (game.key, Voice(language)(game.title), *game.aliases)):
                return game
    return None
