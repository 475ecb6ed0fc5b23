"""Measuring the rivals: each rung against the one below, how each temper shows, and what memory gains."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from bluffhouse.arena.contest import Contest
from bluffhouse.arena.players import Player
from bluffhouse.arena.referee import Record
from bluffhouse.arena.scores import Z
from bluffhouse.kit import AnyGame, Mind, Rival, Seat, shuffled, without
from bluffhouse.kit.rivals import Trait
from bluffhouse.kit.tells import Acquainted, Tells, merged, tallied

SEED = 2026
FIRST_LOOK = 30  # matches; each later look comes after half as many again
STOPPING_Z = 3  # stricter than the last look, since several looks give luck several chances
POSITIONS = 150
MEETINGS = 5  # the matches in which rivals get to know a player
SITTING = 12  # the matches that are measured after each such run of meetings

Position = tuple[Any, Sequence[Any], Sequence[Any]]  # a view, the facts seen and the legal moves


def estimate(values: Sequence[float]) -> list[float]:
    """The mean, and the reach of its 95% interval."""
    return [round(fmean(values), 4), round(Z * stdev(values) / sqrt(len(values)), 4)]


def _match(game: AnyGame, lower: str, upper: str, number: int) -> tuple[float, float, list[float]]:
    """At the smallest table, as on a ladder: how often a seat of the upper rival finished ahead of one of the
    lower, the upper's share of the win, and the seconds that its decisions took."""
    seats = shuffled([(lower, upper)[(number + n) % 2] for n in range(game.seats[0])], Random(number))
    record = Contest(game.key, seats, seed=SEED).play(number)
    is_upper = [seats[player] == upper for player in record.order]
    places = list(zip(record.standings.places, is_upper, strict=True))
    ahead = fmean((a < b) + (a == b) / 2 for a, up in places if up for b, other in places if not other)
    won = fmean(is_upper[seat] for seat in record.standings.winners)
    return ahead, won, [turn.seconds or 0 for turn in record.turns if is_upper[turn.seat]]


def step(game: AnyGame, lower: str, upper: str, most: int) -> dict[str, Any]:
    """Plays until the answer is plain, or for `most` matches."""
    played: list[tuple[float, float, list[float]]] = []
    look = FIRST_LOOK
    while True:
        played += [_match(game, lower, upper, number) for number in range(len(played), min(look, most))]
        ahead, wins, times = zip(*played, strict=True)
        mean, reach = estimate(ahead)
        if len(played) == most or abs(mean - 0.5) > STOPPING_Z * reach / Z:
            break
        look += look // 4 * 2
    seconds = sorted(each for match in times for each in match)
    p99 = round(1000 * seconds[int(0.99 * len(seconds))], 1)
    return {"matches": len(played), "ahead": [mean, reach], "wins": estimate(wins), "p99_ms": p99}


def positions(game: AnyGame, matches: int) -> Iterator[Position]:
    """Every decision of some matches between medium seats."""
    for record in map(Contest(game.key, ["medium"] * game.usual_seats, seed=SEED).play, range(matches)):
        events = list(record.opening)
        for turn in record.turns:
            if turn.seconds is not None and (ask := turn.before.ask(turn.seat)):
                seen = [event.fact for event in events if event.reaches(turn.seat)]
                yield turn.before.view(turn.seat), seen, ask.moves
            events += turn.events


@cache
def _mixed_positions(game: AnyGame, matches: int) -> Sequence[Position]:
    return shuffled(positions(game, matches), Random(SEED))


def leaning(
    game: AnyGame, rival: Rival, trait: Trait, matches: int = 12, most: int = POSITIONS
) -> list[float]:
    """How often the move that its level finds has a trait, how often the move that it makes does, and in how
    many positions it could have. Nothing, if the game has no room for the trait."""
    play, rng = game.played_by(rival), Random(SEED)
    assert play.temper
    shows, shown = play.temper.shows, []
    for view, seen, legal in _mixed_positions(game, matches):
        if len({shows(view, seen, move).get(trait) for move in legal} - {None}) == 2:
            both = [shows(view, seen, move).get(trait) for move in play.thoughts(view, seen, legal, 1, rng)]
            shown.append(both)
        if len(shown) == most:
            break
    columns = [[each for each in column if each is not None] for column in zip(*shown, strict=True)]
    return [*(round(fmean(column), 3) for column in columns), len(shown)] if shown else []


@dataclass(frozen=True)
class Knowing:
    """A rival that knows some seats' tells."""

    game: AnyGame
    rival: Rival
    tells: Mapping[Seat, Tells]

    def __call__(self, view: Any, seen: Sequence[Any], legal: Sequence[Any], rng: Random) -> Any:
        return self.game.choose(view, Acquainted(seen, self.tells), legal, Mind.of(self.rival), rng)


def _meeting(
    game: AnyGame, rival: Rival, player: Player | str, tells: Tells, number: int
) -> tuple[Record, Seat]:
    seat = number % game.usual_seats
    others = [Knowing(game, rival, {seat: tells})] * (game.usual_seats - 1)
    return Contest(game.key, [player, *others], seed=SEED).play(number), seat


def learnt(game: AnyGame, rival: Rival, player: Player | str, numbers: range) -> Tells:
    tells: Tells = {}
    for number in numbers:
        record, seat = _meeting(game, rival, player, tells, number)
        events = [*record.opening, *(event for turn in record.turns for event in turn.events)]
        facts = [event.fact for event in events if event.reaches(None)]
        tells = merged(tells, tallied(game.sightings(facts)).get(seat, {}))
    return tells


def memory(game: AnyGame, rival: Rival, player: Player | str, sittings: int) -> dict[str, Any]:
    """The share of rivals that a player finishes ahead of on the same deals, as a stranger and once known."""

    def ahead(tells: Tells, number: int) -> float:
        record, seat = _meeting(game, rival, player, tells, number)
        places = record.standings.places
        return fmean(
            (places[seat] < place) + (places[seat] == place) / 2 for place in without(places, places[seat])
        )

    pairs = []
    for first in range(0, sittings * (MEETINGS + SITTING), MEETINGS + SITTING):
        tells = learnt(game, rival, player, range(first, first + MEETINGS))
        pairs += [
            (ahead({}, n), ahead(tells, n)) for n in range(first + MEETINGS, first + MEETINGS + SITTING)
        ]
    stranger, known = (round(fmean(column), 4) for column in zip(*pairs, strict=True))
    return {
        "matches": len(pairs),
        "stranger": stranger,
        "known": known,
        "change": estimate([b - a for a, b in pairs]),
    }
