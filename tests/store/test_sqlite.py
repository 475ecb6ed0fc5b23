"""What a SQLite file promises, and what its connection keeps off the event loop."""

import sqlite3
import subprocess
import sys
import threading

import sqlalchemy as sa

from bluffhouse.store.store import open_store
from tests.ops.databases import connected, sql
from tests.support.service import environment

FULL = 2


async def test_a_commit_waits_for_the_disk(sqlite):
    async with open_store(sqlite) as store, store.engine.begin() as connection:
        assert await connection.scalar(sa.text("PRAGMA journal_mode")) == "wal"
        assert await connection.scalar(sa.text("PRAGMA synchronous")) >= FULL


async def test_deleted_text_cannot_be_read_from_the_file(sqlite, tmp_path):
    await sql(sqlite, "CREATE TABLE notes (note TEXT)")
    await sql(sqlite, "INSERT INTO notes VALUES (:note)", note="Rumpelstiltskin " * 5000)  # many pages
    assert b"Rumpelstiltskin" in (tmp_path / "bluffhouse.db").read_bytes()
    await sql(sqlite, "DELETE FROM notes")
    assert b"Rumpelstiltskin" not in (tmp_path / "bluffhouse.db").read_bytes()


async def test_statements_run_on_the_event_loop_and_commits_off_it(sqlite, monkeypatch):
    on_the_loop, connect, loop_thread = {}, sqlite3.connect, threading.current_thread()

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(
            lambda text: on_the_loop.update({text.split()[0]: threading.current_thread() is loop_thread})
        )
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    async with connected(sqlite) as connection:
        await connection.execute(sa.text("CREATE TABLE notes (note TEXT)"))
        await connection.execute(sa.text("INSERT INTO notes VALUES ('one')"))
    assert [on_the_loop[verb] for verb in ("BEGIN", "INSERT", "COMMIT")] == [True, True, False]


def test_a_connection_left_open_does_not_keep_the_process_alive():
    program = (
        "import asyncio; from bluffhouse.store import sqlite; kept = asyncio.run(sqlite.connect(':memory:'))"
    )
    subprocess.run([sys.executable, "-c", program], env=environment(), check=True, timeout=120)
