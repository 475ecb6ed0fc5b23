"""Measure the AI seats, and write the results into docs/ai.md and docs/ai.svg.

    python -m scripts.ai_results              # everything
    python -m scripts.ai_results coup fox     # these games, keeping the other figures
    python -m scripts.ai_results --missing    # only what has no figure yet

Each figure is saved to docs/ai.json as it comes, so a run can be stopped and taken up again.
"""

import argparse
import json
import os
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

from bluffhouse.arena.contest import use_one_thread
from bluffhouse.games import GAMES
from bluffhouse.kit import LEVELS
from scripts.ai_contests import ROWS, SEED, Row
from scripts.ai_report import chart, page

DOCS = Path(__file__).parents[1] / "docs"
SAVED = DOCS / "ai.json"
STYLE_MATCHES = 300

# The imports inside these functions bring in numpy, which has to wait for `use_one_thread`.


def contest(row: Row, jobs: int) -> dict[str, Any]:
    scores = row.contest().run(row.matches, jobs=jobs)
    # An exploiter's own time is of no interest, but that of the hard seats which face it is.
    slowest = max(score.p99_ms for score in (scores[1:] if row.is_exploiter else scores[:1]))
    figures = asdict(scores[0]) | {"p99_ms": slowest}
    return {name: round(figures[name], 4) for name in ("win_rate", "low", "high", "p99_ms")}


def styles() -> dict[str, Any]:
    from scripts.colourbet_styles import measure

    return {level: measure(level, STYLE_MATCHES, SEED) for level in LEVELS}


def endgame() -> dict[str, float]:
    from tests.games.colourbet.test_endgame import best_response

    gains = (
        best_response(opener, second, True) + best_response(second, opener, False) - 1
        for opener, second in product((1, 2, 3), repeat=2)
    )
    return {"gain": max(gains), "1v1": best_response(1, 1, True), "2v2": best_response(2, 2, True)}


def word_finding() -> dict[str, float]:
    from bluffhouse.embeddings import ENGLISH
    from bluffhouse.games.chameleon.ai.meaning import IN_ENGLISH, Reader
    from tests.games.chameleon.test_embeddings import share_found, triples

    reader = Reader(ENGLISH.load(), IN_ENGLISH)
    plain, loose = list(triples("clues_held_out.txt")), list(triples("clues_for_tuning.txt"))
    return {
        "plain": share_found(reader, plain),
        "plain_cases": len(plain),
        "loose": share_found(reader, loose),
        "loose_cases": len(loose),
        "no_model": share_found(None, plain),
    }


def best_average() -> float:
    from bluffhouse.games.zombie.ai.plan import plan

    return plan(tuple(range(40))).value


def measurements(jobs: int) -> Iterator[tuple[str, Callable[[], Any]]]:
    """Each under a key that starts with its game."""
    yield from ((row.key, partial(contest, row, jobs)) for row in ROWS)
    yield "colourbet styles", styles
    yield "colourbet endgame", endgame
    yield "chameleon words", word_finding
    yield "zombie average", best_average


def saved() -> dict[str, Any]:
    return json.loads(SAVED.read_text("utf-8")) if SAVED.exists() else {}


def save(figures: dict[str, Any]) -> None:
    lines = (f"{json.dumps(key)}: {json.dumps(figures[key])}" for key, _ in measurements(1) if key in figures)
    SAVED.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--missing", action="store_true", help="keep every figure that is already saved")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="default: all cores")
    args = parser.parse_args()
    if unknown := set(args.games) - set(GAMES):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    if args.jobs < 1:
        parser.error("--jobs must be at least 1")
    use_one_thread()
    for key, measure in measurements(args.jobs):
        if key.split()[0] in (args.games or GAMES) and not (args.missing and key in saved()):
            figure = measure()
            save(saved() | {key: figure})
            print(key, figure, flush=True)
    (DOCS / "ai.md").write_text(page((DOCS / "ai.md").read_text("utf-8"), saved()), "utf-8")
    (DOCS / "ai.svg").write_text(chart(saved()), "utf-8")


if __name__ == "__main__":
    main()
