"""Finished tables, for every front end: their recordings, their reviews and each person's list of them."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Any

from bluffhouse import steady
from bluffhouse.games import GAMES
from bluffhouse.host.pool import Pool
from bluffhouse.host.worker import JobFailed
from bluffhouse.i18n import Voice
from bluffhouse.kit import HOUR, Heading, Line, Refusal, Scene, Seat, Words, join, spaced, tr
from bluffhouse.kit.verdicts import decisions
from bluffhouse.store import reviews
from bluffhouse.store.log import LogRow, decode
from bluffhouse.store.recent import Recent
from bluffhouse.store.store import Store
from bluffhouse.store.transaction import Prefetch, Transaction
from bluffhouse.table.afterwards import Purpose, Recording, require, steps_of, told
from bluffhouse.table.frames import Film, Positions, positions_before
from bluffhouse.table.model import Table
from bluffhouse.table.players import Actor
from bluffhouse.table.review import Review, percent, review
from bluffhouse.table.standings import MEDALS

REVIEWS_A_DAY = 30
GAMES_A_PAGE = 8
TREND = 6  # how many of a game's last accuracies are listed
STEPS_AT_ONCE = 20  # replayed between chances for other work
RECORDING_BYTES, POSITION_BYTES, STEP_BYTES = 32 * 2**20, 8 * 2**20, 2048


class Archive:
    def __init__(self, store: Store, pool: Pool) -> None:
        self._store, self._pool = store, pool
        self._recordings: Recent[Recording] = Recent(RECORDING_BYTES)
        self._positions: Recent[Positions] = Recent(POSITION_BYTES)
        self._reviewing: dict[
            str, tuple[str, asyncio.Task[Review]]
        ] = {}  # by person: the table, and the work

    async def recording(self, table: Table, purpose: Purpose) -> Recording:
        """The caller has checked that whoever asks could see the table."""
        require(table, purpose, steady.now())
        if recording := self._recordings.get(_key(table)):
            return recording
        rows, steps = await self._rows(table), []
        for step in steps_of(table, (entry for row in rows for entry in decode(table.game, [row]))):
            steps.append(step)
            if len(steps) % STEPS_AT_ONCE == 0:
                await asyncio.sleep(0)
        recording = Recording(steps)
        self._recordings.put(_key(table), recording, len(steps) * STEP_BYTES)
        return recording

    async def _rows(self, table: Table) -> list[LogRow]:
        if rows := await self._store.run(lambda tx: tx.log_rows(table), chore=True):
            return rows
        raise _gone()

    async def positions(self, table: Table, actor: Actor, made: Review) -> Positions:
        """Those that a review speaks of. A new review brings them along, which spares us the replay."""
        seat = table.seat_for(actor)
        if (kept := self._positions.get(_key(table, seat))) is not None:
            return kept
        return _positions(table, seat, made, await self.recording(table, "review"))

    async def stored_review(self, tx: Transaction, table: Table, actor: Actor) -> Review | None:
        """None if it has yet to be made. Raises a `Refusal` if it may be neither read nor made now."""
        require(table, "review", tx.now)
        table.seat_for(actor)
        if stored := await reviews.find(tx, table.id, actor.id):
            return stored
        if await reviews.count_since(tx, actor.id, tx.now - 24 * HOUR) >= REVIEWS_A_DAY:
            raise Refusal(
                tr("The limit is {limit} new reviews in 24 hours. Try again later.", limit=REVIEWS_A_DAY)
            )
        return None

    async def review(self, table: Table, actor: Actor) -> Review:
        """The actor's review, made in the background if need be. It is finished even if nobody waits."""
        if stored := await self._store.run(lambda tx: self.stored_review(tx, table, actor)):
            return stored
        return await asyncio.shield(self.begin_review(table, actor))

    def begin_review(self, table: Table, actor: Actor) -> asyncio.Task[Review]:
        """For a review that `stored_review` has allowed. A person has one made at a time."""
        if actor.id not in self._reviewing:
            self._reviewing[actor.id] = table.id, (work := asyncio.create_task(self._make(table, actor)))
            work.add_done_callback(partial(self._made, actor.id))
        table_id, work = self._reviewing[actor.id]
        if table_id != table.id:
            raise Refusal(tr("I am still reviewing another of your games. Try again in a moment."))
        return work

    def _made(self, person: str, work: asyncio.Task[Review]) -> None:
        del self._reviewing[person]
        if not work.cancelled():
            work.exception()  # it is for whoever still waits, and no fault if nobody does

    async def _make(self, table: Table, actor: Actor) -> Review:
        require(table, "review", steady.now())
        seat = table.seat_for(actor)
        try:
            made = await self._pool.in_background(_replay_and_review, table, await self._rows(table), seat)
        except JobFailed:
            raise Refusal(tr("Sorry, that game could not be reviewed.")) from None
        if isinstance(made, Refusal):
            raise made
        result, positions = made
        pack_bytes = len(table.pack.data) if table.pack else 0  # it comes back as a copy
        self._positions.put(_key(table, seat), positions, (len(positions) + 1) * STEP_BYTES + pack_bytes)

        async def keep(tx: Transaction) -> None:
            # Meanwhile the table may have been deleted, or the person forgotten.
            current = await tx.tables.get(table.id)
            if current is None or current.seat_of(actor.id) is None:
                raise _gone()
            if await reviews.find(tx, table.id, actor.id) is None:  # another worker may have made it too
                await reviews.add(tx, table.id, actor.id, result)

        await self._store.run(keep, Prefetch(tables=[table.id]))
        return result

    async def exported(self, table_id: str, person: str) -> dict[str, Any]:
        """What the export adds to one of a person's games: any truth that it tells, and their review."""

        async def read(tx: Transaction) -> tuple[Table | None, Review | None]:
            return (await tx.tables.peek([table_id])).get(table_id), await reviews.find(tx, table_id, person)

        table, stored = await self._store.run(read, chore=True)
        if table is None or (seat := table.seat_of(person)) is None:
            return {}
        voice = Voice(table.language, table.names, reader=seat)
        added: dict[str, Any] = {}
        if table.game.has_truth:
            with suppress(Refusal):
                truth = (await self.recording(table, "truth")).truth
                added["who_lied"] = [voice(line.words) for line in told(truth)]
        if stored:
            findings = [[voice(line) for line in (each.title, *each.lines)] for each in stored.findings]
            added["review"] = {
                "accuracy": stored.accuracy,
                "decisions": stored.decisions,
                "findings": findings,
            }
        return added


def _key(table: Table, seat: Seat | None = None) -> str:
    return f"{table.id} {table.revision} {seat}"  # forgetting someone rewrites even a finished log


def _replay_and_review(table: Table, rows: list[LogRow], seat: Seat) -> tuple[Review, Positions] | Refusal:
    try:
        recording = Recording(list(steps_of(table, decode(table.game, rows))))
    except Refusal as refusal:
        return Refusal(refusal.reason)  # raised, it would be logged as a fault
    made = review(table.game_key, decisions(seat, recording.steps))
    return made, _positions(table, seat, made, recording)


def _positions(table: Table, seat: Seat, made: Review, recording: Recording) -> Positions:
    return positions_before((each.step for each in made.findings), Film(recording, seat, len(table.players)))


def _gone() -> Refusal:
    return Refusal(tr("This table no longer exists."))


@dataclass(frozen=True)
class PastGames:
    games: list[tuple[Table, Words]]  # each with a line that tells it from the others
    has_more: bool


async def past_games(tx: Transaction, person: str, page: int) -> PastGames:
    """The page of that number, from 1, with the latest games first."""
    tables = await reviews.finished_tables(tx, person, (page - 1) * GAMES_A_PAGE, GAMES_A_PAGE + 1)
    games: list[tuple[Table, Words]] = []
    for table in tables[:GAMES_A_PAGE]:
        if (seat := table.seat_of(person)) is not None and table.match and table.match.standings:
            place = table.match.standings.places[seat]
            day = datetime.fromtimestamp(steady.to_wall(table.active_at), UTC).date().isoformat()
            result = spaced(MEDALS.get(place, ""), f"{place}/{len(table.players)}")
            games.append((table, join([spaced(table.game.symbol, table.game.title), result, day], " · ")))
    return PastGames(games, len(tables) > GAMES_A_PAGE)


async def trend(tx: Transaction, person: str) -> Scene:
    """Accuracies compare only within a game, so each has its own line."""
    reviewed = await reviews.accuracies(tx, person)
    lines = [
        Line(join([spaced(game.symbol, game.title), join(shares[-TREND:], " → ")], " · "))
        for key, game in GAMES.items()
        if (shares := [percent(each.share) for each in reviewed if each.game == key])
    ]
    return (Heading(tr("Accuracy in reviewed games")), *lines) if lines else ()
