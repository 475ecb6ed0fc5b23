"""What a person's export holds, and who may ask for one. A feature adds to `SECTIONS` or `LISTS`."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from functools import partial
from typing import Any, TypeAlias, TypeVar

from bluffhouse.host import daily_results, moving, night_data
from bluffhouse.host.host import Host
from bluffhouse.host.long_jobs import LongJob
from bluffhouse.host.privacy import chats_naming
from bluffhouse.i18n import Voice
from bluffhouse.kit import Refusal, Seat, public, tr
from bluffhouse.kit.log import Entry, facts_seen, known_to
from bluffhouse.store import figures, long_jobs, personal
from bluffhouse.store.personal import Position
from bluffhouse.store.transaction import Transaction
from bluffhouse.table import gallery
from bluffhouse.table.history import history
from bluffhouse.table.model import Table
from bluffhouse.table.notices import Notice

GAP = 60  # seconds, since an export reads every game that a person has played

T = TypeVar("T")
Json: TypeAlias = dict[str, Any]
Section: TypeAlias = Callable[[Transaction, str], Awaitable[Any]]
Listing: TypeAlias = Callable[[Host, str, Position], AsyncIterator[tuple[Position, Any]]]
Bookmark: TypeAlias = tuple[str, Position]  # a list's name, and the last of its items that has been sent


@dataclass(frozen=True)
class SendExport(LongJob):
    """To a Telegram user's private chat."""

    kind = "export"
    person: str
    language: str
    topic: int | None = None
    part: int = 1
    bookmark: Bookmark | None = None
    halvings: int = 0  # of a part's size, one for each upload that has failed
    failures: int = 0  # in a row


async def require_gap(tx: Transaction, person: str) -> None:
    if await long_jobs.is_pending(tx, SendExport.kind, person):
        raise Refusal(tr("I am still sending your data. It will arrive in our private chat."))
    if tx.now - (await tx.person(person)).exported_at < GAP:
        raise Refusal(tr("I have just sent your data. You can ask again in a minute."))


async def admit(tx: Transaction, person: str) -> None:
    """Every export begins here, whichever front end it leaves by."""
    await require_gap(tx, person)
    tx.people.put(person, replace(await tx.person(person), exported_at=tx.now))


async def order_export(host: Host, tx: Transaction, sending: SendExport) -> None:
    await admit(tx, sending.person)
    await host.long_jobs.order(tx, sending.person, sending)


async def paged(
    host: Host, read: Callable[..., Awaitable[Sequence[tuple[Position, T]]]], person: str, after: Position
) -> AsyncIterator[tuple[Position, T]]:
    """Every item of the pages that `read(tx, person, after)` gives."""
    while True:
        async with host.long_jobs.slowly():
            page = await host.store.run(partial(read, person=person, after=after), chore=True)
        if not page:
            return
        for item in page:
            yield item
        after = page[-1][0]


async def _person(tx: Transaction, person: str) -> Json:
    return asdict(await tx.person(person))


async def _ratings(tx: Transaction, person: str) -> list[Json]:
    return list(map(asdict, await figures.ratings_of(tx, person)))


async def _groups(tx: Transaction, person: str) -> list[Json]:
    return [
        {"title": chat.title, "notified": person in chat.subscribers, "banned": person in chat.banned}
        for chat in await chats_naming(tx, person)
    ]


async def _results(host: Host, person: str, after: Position) -> AsyncIterator[tuple[Position, Json]]:
    async for position, result in paged(host, personal.results_after, person, after):
        # A table's id is also the link to its room.
        yield position, {name: value for name, value in vars(result).items() if name != "table_id"}


async def _games(host: Host, person: str, after: Position) -> AsyncIterator[tuple[Position, Json]]:
    async for position, table_id in paged(host, personal.tables_after, person, after):
        async with host.long_jobs.slowly():
            game = await host.store.run(partial(_game, table_id=table_id, person=person), chore=True)
        if game:
            yield position, game | await host.archive.exported(table_id, person)


async def _game(tx: Transaction, table_id: str, person: str) -> Json | None:
    """A game is included once it is over, and only as their seat saw it. Their chat, predictions
    and votes in open polls always are."""
    table = (await tx.tables.peek([table_id])).get(table_id)
    if table is None:
        return None
    seat = next((seat for seat, player in enumerate(table.players) if player.person == person), None)
    own: Json = {}
    if watcher := gallery.find(table, person):
        own["your_predictions"] = asdict(watcher)
    if motions := [poll.motion for poll in table.polls if person in poll.voters]:
        own["your_votes"] = motions
    if seat is not None and table.match and not table.is_open:
        return exported_game(table, seat, await tx.log(table)) | own
    chat = _chat(table, person)
    return (
        {"game": table.game_key, "ended": _ended(table), "your_seat": seat, "your_chat": chat, **own}
        if chat or own
        else None
    )


def exported_game(table: Table, seat: Seat, log: Sequence[Entry]) -> Json:
    assert table.match
    game, standings = table.game, table.match.standings
    voice = Voice(table.language, table.names, reader=seat)
    log = _until_leaving(table, seat, log)
    moves = (entry.move for entry in known_to(seat, log) if entry.move is not None)
    return {
        "game": table.game_key,
        "ended": _ended(table),
        "options": dict(table.setup.variant),
        "players": table.names,
        "your_seat": seat,
        "places": table.places if standings else None,
        "your_moves": [game.move_codec.dump_python(move, mode="json") for move in moves],
        "what_you_saw": [game.fact_codec.dump_python(fact, mode="json") for fact in facts_seen(seat, log)],
        "history": [voice(line.words) for line in history(game, seat, log)],
        "your_chat": _chat(table, table.players[seat].person),
    }


def _until_leaving(table: Table, seat: Seat, log: Sequence[Entry]) -> Sequence[Entry]:
    """What a seat learned after its person had left it for good was an AI's, and not theirs."""
    leaving = (public(Notice("left", (seat,))),)
    departures = [at for at, entry in enumerate(log) if entry.cause == "table" and entry.events == leaving]
    if table.players[seat].is_seated or not departures:
        return log
    return [*log[: departures[-1]], *known_to(None, log[departures[-1] :])]


def _ended(table: Table) -> str | None:
    return (
        None if table.is_open else datetime.fromtimestamp(table.active_at, UTC).isoformat(timespec="seconds")
    )


def _chat(table: Table, person: str | None) -> list[str]:
    return [remark.text for remark in table.remarks if remark.person == person]


# What stays small is read at once. What grows with every game is a list, which may go on in the next file.
SECTIONS: dict[str, Section] = {
    "person": _person,
    "ratings": _ratings,
    "groups": _groups,
    "daily": daily_results.exported,
    "nights": night_data.exported_nights,
    "rooms": night_data.exported_rooms,
    "has_moving_code": moving.has_code,
}
LISTS: dict[str, Listing] = {"results": _results, "games": _games}
