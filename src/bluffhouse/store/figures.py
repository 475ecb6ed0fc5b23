"""People's results and chats' ratings, as rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from bluffhouse.store import schema
from bluffhouse.store.transaction import Transaction

SEASON_SIGN = "@"  # in the `game` of a season's rating, before its month

_results, _ratings = schema.results.c, schema.ratings.c


@dataclass(frozen=True)
class Result:
    person: str
    table_id: str
    at: float
    game: str
    opponents: str
    place: int
    seats: int
    caught: int
    called: int


@dataclass(frozen=True)
class Rating:
    chat: int
    game: str
    person: str
    name: str
    mu: float
    sigma: float
    games: int


async def add_results(tx: Transaction, results: Sequence[Result]) -> None:
    await tx.execute(schema.results.insert(), list(map(vars, results)), flush=False)


async def results_of(tx: Transaction, person: str) -> list[Result]:
    query = sa.select(schema.results).where(_results.person == person).order_by(_results.at)
    return [Result(*row) for row in await tx.execute(query)]


async def ratings_of(tx: Transaction, person: str) -> list[Rating]:
    return [
        Rating(*row) for row in await tx.execute(sa.select(schema.ratings).where(_ratings.person == person))
    ]


_LADDERS = sa.and_(
    _ratings.chat == sa.bindparam("chat"),
    _ratings.game.in_(sa.bindparam("games", expanding=True)),
    _ratings.person.in_(sa.bindparam("people", expanding=True)),
)
_LOCK_RATINGS = sa.select(schema.ratings).where(_LADDERS).with_for_update()
_DROP_RATINGS = schema.ratings.delete().where(_LADDERS)


async def lock_ratings(
    tx: Transaction, chat: int, games: Sequence[str], people: Sequence[str]
) -> list[Rating]:
    among = {"chat": chat, "games": games, "people": people}
    return [Rating(*row) for row in await tx.execute(_LOCK_RATINGS, among, flush=False)]


async def put_ratings(tx: Transaction, chat: int, ratings: Sequence[Rating]) -> None:
    """Each of the people must have a rating for each of the games."""
    games, people = {rating.game for rating in ratings}, {rating.person for rating in ratings}
    await tx.execute(_DROP_RATINGS, {"chat": chat, "games": [*games], "people": [*people]}, flush=False)
    await tx.execute(schema.ratings.insert(), list(map(vars, ratings)), flush=False)


async def best_ratings(tx: Transaction, chat: int, game: str, most: int) -> list[Rating]:
    query = sa.select(schema.ratings).where(_ratings.chat == chat, _ratings.game == game)
    best_first = query.order_by((_ratings.mu - 3 * _ratings.sigma).desc(), _ratings.person)
    return [Rating(*row) for row in await tx.execute(best_first.limit(most))]


async def drop_seasons_but(tx: Transaction, chat: int, suffix: str) -> None:
    past = sa.and_(_ratings.game.contains(SEASON_SIGN), ~_ratings.game.endswith(suffix))
    await tx.execute(schema.ratings.delete().where(_ratings.chat == chat, past), flush=False)


async def meetings(tx: Transaction, person: str, other: str) -> list[tuple[str, int, int]]:
    """Each game that both have a result of, with the two places."""
    theirs = schema.results.alias()
    together = sa.and_(theirs.c.table_id == _results.table_id, theirs.c.person == other)
    query = sa.select(_results.game, _results.place, theirs.c.place).join_from(
        schema.results, theirs, together
    )
    return [
        (game, own, rival) for game, own, rival in await tx.execute(query.where(_results.person == person))
    ]


async def move_chat(tx: Transaction, old: int, new: int) -> None:
    await tx.execute(schema.ratings.delete().where(_ratings.chat == new))
    await tx.execute(schema.ratings.update().where(_ratings.chat == old).values(chat=new))
