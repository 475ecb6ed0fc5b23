"""The best trick found at each table, kept in docs/tricks and shown in docs/ai.md."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from bluffhouse.games import GAMES
from bluffhouse.i18n import english
from scripts.tricks.family import Trick

DOCS = Path(__file__).parents[2] / "docs"
ALLOWANCE = 0.03  # above the fair share


@dataclass(frozen=True)
class Finding:
    game: str
    seats: int
    options: str
    trick: Trick
    search: str  # the arguments that found it
    searched: int  # matches
    seed: int  # of the confirmation, as is all that follows
    matches: int
    win_rate: float
    low: float
    high: float

    def save(self, name: str) -> None:
        (DOCS / "tricks").mkdir(exist_ok=True)
        (DOCS / "tricks" / f"{name}.json").write_text(json.dumps(asdict(self), indent=1) + "\n", "utf-8")

    @property
    def verdict(self) -> str:
        bound = 1 / self.seats + ALLOWANCE
        if self.win_rate > bound:
            return f"{bound:.1%}: **missed**"
        return f"{bound:.1%}" + (" †" if self.high > bound else "")


def findings() -> list[Finding]:
    found = [Finding(**json.loads(path.read_text("utf-8"))) for path in (DOCS / "tricks").glob("*.json")]
    return sorted(found, key=lambda one: (list(GAMES).index(one.game), one.seats, one.options))


def _rows() -> Iterator[str]:
    yield "| Game | Seats | Options | Matches searched | New matches | Wins | 95% interval | At most |"
    yield "|---|--:|---|--:|--:|--:|--:|---|"
    for one in findings():
        cells = (
            english(GAMES[one.game].title),
            one.seats,
            one.options and f"`{one.options}`",
            f"{one.searched:,}",
            f"{one.matches:,}",
            f"{one.win_rate:.1%}",
            f"{100 * one.low:.1f} to {100 * one.high:.1f}",
            one.verdict,
        )
        yield f"| {' | '.join(map(str, cells))} |"


def page(text: str) -> str:
    """The page, with the table rewritten between its two markers."""
    start, end = "<!-- tricks -->", "<!-- /tricks -->"
    return "\n".join([text[: text.index(start)] + start, *_rows(), text[text.index(end) :]])
