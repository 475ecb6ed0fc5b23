"""Measure the named rivals, and write the results into docs/rival-figures.md.

    python -m scripts.rival_figures              # everything
    python -m scripts.rival_figures coup fox     # these games, keeping the other figures
    python -m scripts.rival_figures --missing    # only what has no figure yet

Each figure is saved to docs/rival-figures.json as it comes, so a run can be stopped and taken up again.
"""

import argparse
import json
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from bluffhouse.arena.contest import use_one_thread
from bluffhouse.games import GAMES
from bluffhouse.kit import LEVELS, RIVALS
from scripts.ai_report import title
from scripts.rival_contests import leaning, memory, step

PAGE = Path(__file__).parents[1] / "docs" / "rival-figures.md"
SAVED = PAGE.with_suffix(".json")
# The most matches for one step of a ladder: where hard never thinks, and where it does.
MOST_MATCHES = {
    "colourbet": (800, 600),
    "coup": (800, 220),
    "loveletter": (500, 200),
    "sixtakes": (400, 100),
    "fox": (400, 150),
    "zombie": (1000, 1500),
    "chameleon": (300, 200),
    "snitch": (500, 150),
    "superfight": (600, 1000),
}
# A game, a rival, a player with a fixed habit, and the number of sittings.
HABITS = (
    ("colourbet", "alba", "always_bluff", 12),
    ("colourbet", "ardea", "always_bluff", 4),
    ("coup", "alba", "always_duke", 6),
)
TRAITS = {"bold": "Bold", "sly": "Sly", "wary": "Wary", "leader": "At the leader", "grudge": "Grudge"}

Figures = Mapping[str, Any]


def measures(key: str) -> Iterator[tuple[str, Callable[[], Any]]]:
    game = GAMES[key]
    for lower, upper in pairwise(game.ladder):
        most = MOST_MATCHES[key][upper.skill > 2]
        yield f"{key} step {lower.key} {upper.key}", partial(step, game, lower.key, upper.key, most)
    for rival in RIVALS.values():
        for trait in rival.temper.leanings:
            yield f"{key} temper {rival.key} {trait}", partial(leaning, game, rival, trait)
    for _, name, habit, sittings in (row for row in HABITS if row[0] == key):
        player = habit if habit in LEVELS else f"bluffhouse.games.{key}.exploiters:{habit}"
        yield f"{key} memory {name} {habit}", partial(memory, game, RIVALS[name], player, sittings)


def _interval(mean: float, reach: float) -> str:
    return f"{mean:.0%} ({100 * max(0, mean - reach):.0f} to {100 * min(1, mean + reach):.0f})"


def ladders(figures: Figures) -> Iterator[str]:
    yield "| Game | Step | Matches | Finishes ahead | Wins | Separated | p99, ms |"
    yield "|---|---|--:|--:|--:|---|--:|"
    for key, game in GAMES.items():
        for lower, upper in pairwise(game.ladder):
            if found := figures.get(f"{key} step {lower.key} {upper.key}"):
                mean, reach = found["ahead"]
                cells = (
                    title(key),
                    f"{upper.name} over {lower.name}",
                    f"{found['matches']:,}",
                    _interval(mean, reach),
                    _interval(*found["wins"]),
                    "yes" if mean - reach > 0.5 else "**no**",
                    f"{found['p99_ms']:.0f}",
                )
                yield f"| {' | '.join(cells)} |"


def tempers(figures: Figures) -> Iterator[str]:
    yield f"| Rival | Leaning | {' | '.join(map(title, GAMES))} |\n|---|---|{'--:|' * len(GAMES)}"
    for rival in RIVALS.values():
        for trait, lean in rival.temper.leanings.items():
            shares = (figures.get(f"{key} temper {rival.key} {trait}") for key in GAMES)
            cells = (f"{100 * each[0]:.0f} → {100 * each[1]:.0f}" if each else "" for each in shares)
            yield f"| {rival.name} | {TRAITS[trait]} {lean:+} | {' | '.join(cells)} |"


def memories(figures: Figures) -> Iterator[str]:
    yield "| Game | Rivals | Player | Matches | As a stranger | Once known | Change, in points |"
    yield "|---|---|---|--:|--:|--:|--:|"
    for key, name, habit, _ in HABITS:
        if found := figures.get(f"{key} memory {name} {habit}"):
            change, reach = (100 * each for each in found["change"])
            yield (
                f"| {title(key)} | {RIVALS[name].name} | `{habit}` | {found['matches']} "
                f"| {found['stranger']:.0%} | {found['known']:.0%} "
                f"| {change:+.0f} ({change - reach:+.0f} to {change + reach:+.0f}) |"
            )


def page(text: str, figures: Figures) -> str:
    """The page, with each table rewritten between its two markers."""
    for table in ladders, tempers, memories:
        start, end = f"<!-- {table.__name__} -->", f"<!-- /{table.__name__} -->"
        text = "\n".join([text[: text.index(start)] + start, *table(figures), text[text.index(end) :]])
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--missing", action="store_true", help="keep the figures that are saved")
    parser.add_argument("--only", choices=("step", "temper", "memory"), help="measure one kind of figure")
    asked = parser.parse_args()
    if unknown := set(asked.games) - set(GAMES):
        parser.error(f"there is no game {min(unknown)!r}. Games: {', '.join(GAMES)}.")
    use_one_thread()
    wanted = {name for key in GAMES for name, _ in measures(key)}
    saved = json.loads(SAVED.read_text()) if SAVED.exists() else {}
    figures = {name: figure for name, figure in saved.items() if name in wanted}
    for name, measure in (each for key in asked.games or GAMES for each in measures(key)):
        if not (asked.missing and name in figures) and asked.only in (None, name.split()[1]):
            figures[name] = measure()
            print(name, figures[name], flush=True)
            lines = (f"{json.dumps(name)}: {json.dumps(figures[name])}" for name in sorted(figures))
            SAVED.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    PAGE.write_text(page(PAGE.read_text(encoding="utf-8"), figures), encoding="utf-8")


if __name__ == "__main__":
    main()
