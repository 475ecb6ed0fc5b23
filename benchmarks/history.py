"""A SQLite database with a long past: many finished tables with their logs, and many idle ones."""

import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from functools import partial
from random import Random

from bluffhouse.games import GAMES
from bluffhouse.kit import PackGame
from bluffhouse.store.store import open_store
from bluffhouse.table.parts import Timers
from bluffhouse.table.venue import Venue
from bluffhouse.telegram.outgoing.mail import Slot, change_mail
from bluffhouse.telegram.outgoing.takeover import take_over
from tests.standin.server import BOT_ID
from tests.support.matches import begun, random_turn

CHAT = -7_000_000_000_000  # far from the stand-in's ids


async def _store_model(tx, game, number, *, finished):
    pack = game.shipped_pack() if isinstance(game, PackGame) else None
    table = begun(game, game.usual_seats, {"timer": "off"}, pack=pack, venue=Venue.group(CHAT - number))
    rng = Random(number)
    while table.is_open and (finished or table.match.step < 3):
        table = random_turn(table, rng).table
    table = replace(table, id=f"model-{number:010}", active_at=time.time(), timers=Timers())
    if pack:
        await tx.tables.keep_pack(pack, tx.now)
    await tx.save(None, table)
    async with change_mail(tx, table.venue.chat) as mail:
        mail.keep(Slot("board", table.id, message=1, revision=table.revision))
    return table.id


async def build(path, *, finished, idle):
    """Play one table of each game for real, then copy its rows."""
    models = {}
    async with open_store(f"sqlite:///{path}") as store:
        await take_over(store, BOT_ID)  # or it is a copy, and every board is redrawn
        for ended in (True, False):
            models[ended] = [
                await store.run(partial(_store_model, game=game, number=number + 100 * ended, finished=ended))
                for number, game in enumerate(GAMES.values())
            ]
    rng = Random(0)
    copies = [
        (f"{rng.getrandbits(64):016x}", models[number < finished][number % len(GAMES)], CHAT - 1000 - number)
        for number in range(finished + idle)
    ]
    with closing(sqlite3.connect(path)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000")
        db.execute("CREATE TEMP TABLE copies (id TEXT PRIMARY KEY, model TEXT, chat INTEGER) WITHOUT ROWID")
        db.executemany("INSERT INTO copies VALUES (?, ?, ?)", copies)
        db.executescript("""
            INSERT INTO tables (id, game, chat, topic, phase, wake_at, active_at, pack, snapshot, state)
            SELECT c.id, game, c.chat, 0, phase, wake_at, active_at, pack,
                   replace(replace(snapshot, t.id, c.id), t.chat, c.chat), state
            FROM copies c CROSS JOIN tables t ON t.id = c.model;
            INSERT INTO log (table_id, number, at, seat, cause, move, events, prompt_number, version)
            SELECT c.id, number, at, seat, cause, move, events, prompt_number, version
            FROM copies c CROSS JOIN log ON table_id = c.model;
            INSERT INTO seats (table_id, person)
            SELECT c.id, person || abs(c.chat) FROM copies c CROSS JOIN seats ON table_id = c.model;
            INSERT INTO outboxes (chat, due_at, leased_until, data, shows_tables)
            SELECT c.chat, NULL, 0, replace(data, t.id, c.id), shows_tables
            FROM copies c CROSS JOIN tables t ON t.id = c.model CROSS JOIN outboxes o ON o.chat = t.chat;
            UPDATE outboxes SET due_at = NULL;
            PRAGMA journal_mode = WAL;
        """)
