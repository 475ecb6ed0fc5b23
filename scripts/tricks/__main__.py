"""Search for a trick that beats hard, confirm it on new deals, and record it in docs/tricks.

    python -m scripts.tricks coup --seats 4                # search, confirm and record
    python -m scripts.tricks coup --seats 4 --resume       # go on with a run that was stopped
    python -m scripts.tricks coup --seats 4 --again        # confirm the recorded trick again
    python -m scripts.tricks coup --seats 4 --try patient  # measure one of the family's starts
    python -m scripts.tricks --page                        # write the records into docs/ai.md

A search plays about seats x deals x population x (2 x generations + 2) matches.
"""

import argparse
import json
import time
from dataclasses import asdict, replace
from math import ceil
from pathlib import Path

from bluffhouse.arena import ArenaError
from bluffhouse.arena.contest import use_one_thread
from bluffhouse.games import GAMES
from bluffhouse.kit import LEVELS
from scripts.tricks.family import Family, family_of
from scripts.tricks.findings import DOCS, Finding, findings, page
from scripts.tricks.search import Progress, Search, confirm
from scripts.tricks.table import Table, estimate

UNFINISHED = Path(__file__).parents[2] / ".tricks_cache"
SEARCH_FLAGS = ("seed", "generations", "population", "deals", "effort")
USUAL_SEED, USUAL_MATCHES = 1, 1200


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m scripts.tricks", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add = parser.add_argument
    games = [game for game in GAMES if Path(__file__).with_name(f"{game}.py").exists()]
    add("game", nargs="?", choices=games)
    add("--seats", type=int, default=2)
    add("--set", action="append", default=[], metavar="OPTION=VALUE", help="may be repeated")
    add("--seed", type=int, help="give each search a new one")
    add("--generations", type=int, default=6)
    add("--population", type=int, default=16)
    add("--deals", type=int, default=8, help="for each trick in a first heat, each played from every seat")
    add("--effort", type=float, default=1.0, help="of the rivals in the search; they confirm at full effort")
    add("--matches", type=int, help=f"to confirm with (default {USUAL_MATCHES}, or as recorded)")
    add("--against", choices=LEVELS, default="hard", help="only what is found against hard is recorded")
    add("--resume", action="store_true", help="add to the stopped command; --matches may be raised")
    add("--record", action="store_true", help="with --try: record it, if it beats the recorded trick")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--again", action="store_true", help="confirm the recorded trick, and record the result")
    instead("--try", dest="trial", metavar="TRICK", help="a start's name, or values as JSON")
    instead("--page", action="store_true", help="only rewrite the table in docs/ai.md")
    return parser


class Run:
    def __init__(self, args: argparse.Namespace) -> None:
        self.args, self.family = args, family_of(args.game)
        self.table = Table(args.game, args.seats, " ".join(sorted(args.set)), args.against)
        self.known = [one for one in findings() if one.game == args.game]
        task = "again" if args.again else "trial" if args.trial else "search"
        self.file = UNFINISHED / f"{self.table.name}.{task}.json"
        self.stopped = None
        if args.resume and self.file.exists():
            self.stopped = Progress(**json.loads(self.file.read_text("utf-8")))

    def save(self, progress: Progress) -> None:
        UNFINISHED.mkdir(parents=True, exist_ok=True)
        draft = self.file.with_suffix(".draft")
        draft.write_text(json.dumps(asdict(progress)), "utf-8")
        draft.replace(self.file)

    def search(self) -> Progress:
        args = self.args
        table = replace(self.table, effort=args.effort)
        search = Search(self.family, table, args.seed, args.population, args.deals)
        progress = self.stopped or search.begin([one.trick for one in self.known])
        while not progress.laps and (progress.generations < args.generations or len(progress.survivors) > 1):
            is_final = progress.generations >= args.generations
            merit = search.final(progress) if is_final else search.breed(progress)
            self.save(progress)
            name = "Final" if is_final else f"Generation {progress.generations}"
            best = json.dumps(self.family.unusual(progress.survivors[0]))
            print(f"{name}, {time.process_time():.0f} s of CPU: merit {merit:.3f} for {best}", flush=True)
        return progress

    def confirm(self, progress: Progress, search: str) -> Finding:
        table, trick, laps = self.table, progress.survivors[0], progress.laps
        for deal in range(len(laps), ceil(self.args.matches / table.seats)):
            laps.append(confirm(self.family, table, trick, self.args.seed, deal))
            self.save(progress)
        score, matches = estimate(laps, table.seats), len(laps) * table.seats
        print(
            f"{table.name}, {time.process_time():.0f} s of CPU: wins {score.win_rate:.1%} of {matches} "
            f"({score.low:.1%} to {score.high:.1%}). A fair share is {1 / table.seats:.1%}."
        )
        where = table.game, table.seats, table.options
        figures = (round(figure, 4) for figure in (score.win_rate, score.low, score.high))
        return Finding(*where, trick, search, progress.searched, self.args.seed, matches, *figures)

    def recorded(self) -> Finding:
        for one in self.known:
            if (one.seats, one.options) == (self.table.seats, self.table.options):
                return one
        raise ArenaError(f"no trick is recorded for {self.table.name}")

    def go(self) -> None:
        args = self.args
        old = self.recorded() if args.again or args.record else None
        if args.seed is None:
            args.seed = old.seed if old else USUAL_SEED
        args.matches = args.matches or (old.matches if old else USUAL_MATCHES)
        if old and args.again:
            found = self.confirm(self.stopped or Progress([old.trick], searched=old.searched), old.search)
        elif args.trial:
            found = self.confirm(self.stopped or _trial(self.family, args.trial), "")
        else:
            flags = " ".join(f"--{flag} {getattr(args, flag)}" for flag in SEARCH_FLAGS)
            found = self.confirm(self.search(), flags)
        if args.trial:
            if not old or found.win_rate <= old.win_rate:
                return
            found = replace(found, search=f"--try {args.trial}", searched=old.searched)
        if args.against == "hard":
            found.save(self.table.name)


def _trial(family: Family, text: str) -> Progress:
    try:
        trick = family.starts[text] if text in family.starts else dict(json.loads(text))
    except (TypeError, ValueError):
        raise ArenaError(f"{text!r} is not a JSON object or one of: {', '.join(family.starts)}") from None
    if unknown := trick.keys() - family.box.keys():
        raise ArenaError(f"no such parameter: {', '.join(sorted(unknown))}")
    return Progress([trick])


def main(argv: list[str] | None = None) -> None:
    use_one_thread()
    command = parser()
    args = command.parse_args(argv)
    if args.page:
        (DOCS / "ai.md").write_text(page((DOCS / "ai.md").read_text("utf-8")), "utf-8")
        return
    if not args.game:
        command.error("name a game, or give --page")
    if any(option.count("=") != 1 for option in args.set):
        command.error("--set takes OPTION=VALUE")
    if min(args.seats, args.deals, args.effort, 1 if args.matches is None else args.matches) <= 0:
        command.error("--seats, --deals, --effort and --matches must be above 0")
    try:
        Run(args).go()
    except ArenaError as error:
        command.error(str(error))


if __name__ == "__main__":
    main()
