"""Rewrite the table of options in docs/admins.md from the games themselves."""

import re
from pathlib import Path

from bluffhouse.games import GAMES
from bluffhouse.i18n import english

DOC = Path(__file__).parents[1] / "docs" / "admins.md"
HEADER = "| Game | Option | Meaning | Default | Values |"


def options_table() -> str:
    lines = [HEADER, "|---|---|---|---|---|"]
    for key, game in GAMES.items():
        defaults = game.options_type()
        for number, (name, option) in enumerate(defaults.described().items()):
            values = "a pack's name" if option.is_name else english(option.allowed())
            default = option.spell(getattr(defaults, name))
            title = "" if number else f"`{key}`"
            lines.append(f"| {title} | `{name}` | {english(option.label)} | {default} | {values} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    text = DOC.read_text(encoding="utf-8")
    DOC.write_text(re.sub(rf"{re.escape(HEADER)}\n(\|.*\n)*", options_table(), text), encoding="utf-8")
