"""A group's ratings, by OpenSkill's Plackett-Luce model."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from openskill.models import PlackettLuce, PlackettLuceRating

from bluffhouse import steady
from bluffhouse.kit import AnyGame, Bold, Heading, Line, Scene, Seat, Words, join, spaced, tr, trn
from bluffhouse.store import figures, nights
from bluffhouse.store.figures import Rating
from bluffhouse.store.records import Chat
from bluffhouse.store.transaction import Transaction
from bluffhouse.table.labels import told_apart
from bluffhouse.table.model import Table
from bluffhouse.table.players import ways_to_name

ALL_GAMES = ""  # the `game` of a chat's overall rating
LEADERS_SHOWN, SEASON_LEADERS_SHOWN = 10, 5

_model = PlackettLuce()


async def rate(
    tx: Transaction, table: Table, chat: int, places: Mapping[Seat, int], quitters: Sequence[Seat]
) -> None:
    """A game counts for itself and overall, each for all time and for this month's season."""
    season = await _season(tx, chat)
    await figures.drop_seasons_but(tx, chat, season)
    ladders = [game + span for game in (table.game_key, ALL_GAMES) for span in ("", season)]
    stored = await figures.lock_ratings(tx, chat, ladders, list(table.rated.values()))
    changed = []
    for ladder in ladders:
        before = {rating.person: rating for rating in stored if rating.game == ladder}
        changed += _rated(table, chat, ladder, before, places, quitters)
    await figures.put_ratings(tx, chat, changed)


async def _season(tx: Transaction, chat: int) -> str:
    """This month in the chat's time zone, as it follows the `game` of a rating."""
    settings = (await tx.chats.peek([chat])).get(chat, Chat(chat))
    today = datetime.fromtimestamp(steady.to_wall(tx.now), ZoneInfo(settings.timezone))
    return f"{figures.SEASON_SIGN}{today:%Y-%m}"


def _rated(
    table: Table,
    chat: int,
    game: str,
    stored: Mapping[str, Rating],
    places: Mapping[Seat, int],
    quitters: Sequence[Seat],
) -> list[Rating]:
    persons = table.rated

    def rated(ranks: Mapping[Seat, int]) -> dict[Seat, PlackettLuceRating]:
        rows = [stored.get(persons[seat]) for seat in ranks]
        teams = [[_model.rating(row.mu, row.sigma) if row else _model.rating()] for row in rows]
        return {
            seat: team[0] for seat, team in zip(ranks, _model.rate(teams, list(ranks.values())), strict=True)
        }

    last = len(table.players) + 1
    ranks = {seat: last if seat in quitters else places.get(seat, 1) for seat in persons}
    after = {seat: rating for seat, rating in rated(ranks).items() if seat in places}
    # Any tie softens last place, so each quitter is last alone, behind the others in strict order.
    skill = {seat: stored[person].mu if person in stored else _model.mu for seat, person in persons.items()}
    order = sorted(persons, key=lambda seat: (ranks[seat], -skill[seat]))
    strict = {seat: rank for rank, seat in enumerate(order, 1)}
    after |= {seat: rated({**strict, seat: last})[seat] for seat in quitters}
    games = {seat: 1 + (stored[person].games if person in stored else 0) for seat, person in persons.items()}
    return [
        Rating(chat, game, persons[seat], table.players[seat].name, rating.mu, rating.sigma, games[seat])
        for seat, rating in after.items()
    ]


def points(mu: float, sigma: float) -> int:
    """A cautious estimate of skill, scaled so that a newcomer has 1000."""
    return round(1000 + 20 * (mu - 3 * sigma))


async def leaders(tx: Transaction, chat: int, game: AnyGame | None) -> Scene:
    key, season = game.key if game else ALL_GAMES, await _season(tx, chat)
    ever = await figures.best_ratings(tx, chat, key, LEADERS_SHOWN)
    this_month = await figures.best_ratings(tx, chat, key + season, SEASON_LEADERS_SHOWN)
    champions = [] if game else (await nights.champions(tx, chat))[:SEASON_LEADERS_SHOWN]
    title = Heading(tr("🏆 The best at {game}", game=game.title) if game else tr("🏆 The best here"))
    if not (ever or champions):
        return (title, Line(tr("Nobody is rated yet. A finished game between people counts.")))
    rated = {row.person: row.name for row in (*this_month, *ever)}
    names = await _labels(tx, {each.person: each.name for each in champions} | rated)

    def ladder(rows: Sequence[Rating]) -> list[Words]:
        return [
            join(
                [names[row.person], Bold(points(row.mu, row.sigma)), trn("{n} game", "{n} games", row.games)],
                " · ",
            )
            for row in rows
        ]

    wins = [join([names[each.person], Bold(each.nights)], " · ") for each in champions]
    explanation = tr(
        "A rating starts at 1000. It rises when you finish above other people, most of all above stronger "
        "ones, and as more games make it surer. Each month’s season starts afresh."
    )
    return (
        title,
        *_ranked(tr("This month"), ladder(this_month)),
        *_ranked(tr("All time"), ladder(ever)),
        *_ranked(tr("Nights won"), wins),
        Line(explanation),
    )


def _ranked(heading: Words, entries: Sequence[Words]) -> Scene:
    lines = [Line(spaced(f"{rank}.", entry)) for rank, entry in enumerate(entries, 1)]
    return (Heading(heading), *lines) if lines else ()


async def _labels(tx: Transaction, names: Mapping[str, str]) -> dict[str, str]:
    """Namesakes who have never shared a table meet here."""
    known = await tx.people.peek(names)
    ways = {p.id: ways_to_name(p.name, p.surname, p.username) for p in known.values() if p.name}
    labels = told_apart([(name, *ways.get(person, ())) for person, name in names.items()])
    return dict(zip(names, labels, strict=True))
