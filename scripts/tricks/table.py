"""One trick against a table of rivals, and what its wins show."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from statistics import fmean, variance
from typing import Any

from bluffhouse.arena import Contest, Player, Record
from bluffhouse.arena.scores import Score, score
from bluffhouse.games import GAMES
from bluffhouse.kit import Level, Mind, Seat
from scripts.tricks.family import Family, Trick
from scripts.tricks.recall import recalled


@dataclass(frozen=True)
class Table:
    game: str
    seats: int
    options: str = ""  # OPTION=VALUE, with spaces between
    level: Level = "hard"
    effort: float = 1.0

    @property
    def name(self) -> str:
        level = [] if self.level == "hard" else [self.level]
        return "-".join([self.game, str(self.seats), *self.options.replace("=", "-").split(), *level])

    def lap(self, family: Family, trick: Trick, seed: str, deal: int) -> Iterator[tuple[Record, Seat]]:
        """One deal, played from every seat in turn, so that its luck cancels out."""
        options = dict(option.split("=") for option in self.options.split())
        number = int.from_bytes(hashlib.sha256(seed.encode()).digest()[:8])
        for place in range(self.seats):
            players = self._rivals(deal, (place + deal) % self.seats)
            players[place] = family.player(family.whole(trick))
            record = Contest(self.game, players, options, number).play(deal)
            yield record, record.order.index(place)

    def _rivals(self, deal: int, trickster: Seat) -> list[Player]:
        styles = GAMES[self.game].styles or ("",)
        minds = (Mind(self.level, styles[(deal + n) % len(styles)], self.effort) for n in range(self.seats))
        return [partial(_while_in, trickster, self.game, mind) for mind in minds]


def _while_in(trickster: Seat, game: str, mind: Mind, view: Any, *rest: Any) -> Any:
    """Easy takes over once the trick is out, since the rest of the match costs time and tells nothing."""
    return _choose(game, Mind("easy") if trickster in GAMES[game].eliminated(view) else mind, view, *rest)


@recalled
def _choose(game: str, mind: Mind, view: Any, seen: Sequence[Any], legal: Sequence[Any], rng: Random) -> Any:
    return GAMES[game].choose(view, seen, legal, mind, rng)


def estimate(laps: Sequence[float], seats: int) -> Score:
    """From the share won in each lap. The matches of a lap share a deal, so they count for as many
    unrelated matches as would leave the same spread."""
    rate, matches = fmean(laps), len(laps) * seats
    if len(set(laps)) > 1:
        matches = max(1, round(len(laps) * rate * (1 - rate) / variance(laps)))
    return score("", rate * matches, matches, ())
