"""What is stored about a person: saying so, handing it over and erasing it."""

import json
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

import sqlalchemy as sa

from bluffhouse.host.host import Host
from bluffhouse.kit import Line, Refusal, Scene, tr, trn
from bluffhouse.store import schema
from bluffhouse.store.records import Chat
from bluffhouse.store.transaction import Transaction
from bluffhouse.table import presence
from bluffhouse.table.model import Outcome, Table
from bluffhouse.table.players import NAMELESS, Actor


def statement(retention_days: int) -> Scene:
    return (
        Line(
            tr(
                "Until you ask me to forget you, I keep your id, name, language and preferences, your "
                "results and ratings, and which groups you want to hear from."
            )
        ),
        Line(
            trn(
                "A game, with its moves and what was typed in it, is kept for {n} day after it ends.",
                "A game, with its moves and what was typed in it, is kept for {n} days after it ends.",
                retention_days,
            )
        ),
        Line(
            tr("A command is kept only until it is handled. Other talk in a Telegram group is never stored.")
        ),
        Line(tr("A group’s settings, packs and bans are kept until its admins change them.")),
    )


def _date(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")


async def _table_ids(tx: Transaction, person: str) -> list[str]:
    query = sa.select(schema.seats.c.table_id).where(schema.seats.c.person == person)
    return list((await tx.execute(query)).scalars())


async def _chats_naming(tx: Transaction, person: str) -> list[Chat]:
    chats = [await tx.chat(chat) for chat in (await tx.person(person)).chats]
    return [await tx.chat(chat.moved_to) if chat.moved_to else chat for chat in chats]


async def export(host: Host, person: str) -> str:
    """A person's data as JSON. A game is included once it is over, and only as their seat saw it."""

    async def about(tx: Transaction) -> tuple[dict[str, Any], list[str]]:
        data: dict[str, Any] = {"person": asdict(await tx.person(person))}
        for table in (schema.results, schema.ratings):
            rows = await tx.execute(sa.select(table).where(table.c.person == person))
            # A table's id is also the link to its room.
            data[table.name] = [{k: v for k, v in row.items() if k != "table_id"} for row in rows.mappings()]
        data["groups"] = [
            {"title": chat.title, "notified": person in chat.subscribers, "banned": person in chat.banned}
            for chat in await _chats_naming(tx, person)
        ]
        return data, await _table_ids(tx, person)

    data, ids = await host.store.run(about)
    # A job for each game, so that a long history holds nobody up.
    games = [
        game for id_ in ids if (game := await host.store.run(partial(_game, table_id=id_, person=person)))
    ]
    return json.dumps(data | {"games": sorted(games, key=lambda game: game["ended"])}, ensure_ascii=False)


async def _game(tx: Transaction, table_id: str, person: str) -> dict[str, Any] | None:
    table = (await tx.tables.peek([table_id])).get(table_id)
    seat = (
        next((s for s, player in enumerate(table.players) if player.person == person), None)
        if table
        else None
    )
    if table is None or table.is_open or table.match is None or seat is None:
        return None
    log = schema.log.c
    rows = (await tx.execute(sa.select(schema.log).where(log.table_id == table_id).order_by(log.step))).all()
    # Other seats' moves are left out, and so are steps that this seat saw nothing of.
    seen = [
        fact
        for row in rows
        for audience, fact in json.loads(row.events)
        if audience is None or seat in audience
    ]
    standings = table.match.standings
    return {
        "game": table.game_key,
        "ended": _date(rows[-1].at if rows else table.active_at),
        "options": dict(table.variant),
        "players": table.names,
        "your_seat": seat,
        "places": standings.places if standings else None,
        "your_moves": [json.loads(row.move) for row in rows if row.seat == seat],
        "what_you_saw": seen,
        "your_chat": [remark.text for remark in table.remarks if remark.person == person],
    }


async def forget(host: Host, tx: Transaction, person: str) -> None:
    """Erase a person. Games with others go on, and stay on record, with a nameless seat."""
    ids = await _table_ids(tx, person)
    await tx.tables.lock(ids)
    for table_id in ids:
        table = await tx.tables.get(table_id)
        if table and not table.solo and table.phase != "parked":
            with suppress(Refusal):  # it is over, or they had left
                await host.submit(tx, table_id, partial(presence.leave, actor=Actor(person, "")))
            await host.submit(tx, table_id, partial(_anonymise, person=person))
        else:
            await tx.erase_tables([table_id])
    for chat in await _chats_naming(tx, person):
        # A ban stays, under the bare id that an admin needs in order to lift it.
        banned = {
            other: other.partition(":")[2] if other == person else name for other, name in chat.banned.items()
        }
        subscribers = tuple(other for other in chat.subscribers if other != person)
        changed_by = None if chat.changed_by == person else chat.changed_by
        tx.chats.put(chat.id, replace(chat, banned=banned, subscribers=subscribers, changed_by=changed_by))
    for figures in (schema.results, schema.ratings):
        await tx.execute(figures.delete().where(figures.c.person == person))
    await tx.people.delete(person)


def _anonymise(table: Table, person: str) -> Outcome:
    for seat, player in enumerate(table.players):
        if player.person == person:
            table = table.with_player(
                seat, person="", name=NAMELESS, presence="left" if table.is_open else player.presence
            )
    return Outcome(
        replace(
            table,
            host="" if table.host == person else table.host,
            remarks=tuple(remark for remark in table.remarks if remark.person != person),
            stop_votes=tuple(voter for voter in table.stop_votes if voter != person),
            followers=tuple(chat for chat in table.followers if str(chat) != person.partition(":")[2]),
        )
    )
