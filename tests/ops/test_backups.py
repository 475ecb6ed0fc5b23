"""`bluffhouse db`."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bluffhouse.store.store import open_store
from tests.ops.databases import causes, rows, sql
from tests.ops.duel import Duel, eventually
from tests.support.people import begin, friends, play_out
from tests.support.service import running


async def test_a_backup_taken_while_running_restores_a_table_that_goes_on(
    api, database, pool, command, folder
):
    async with running(api, database, pool):
        duel = await Duel.begin(api)
        await duel.move()
        hands = await duel.hands()
        assert (await command("db", "backup", "saved.db", database_url=database))[0] == 0
    [backup] = folder.glob("saved*")
    assert backup.stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(backup)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("delete",)

    restored = f"sqlite:///{folder}/restored.db"
    code, said = await command("db", "restore", backup, database_url=restored)

    assert (code, said.startswith("Done. Tables: 1.")) == (0, True)
    async with running(api, restored, pool):
        assert await duel.hands() == hands
        await duel.move()
    assert await causes(restored) == ["person", "person"]


async def test_a_backup_is_of_one_instant_however_busy_the_database(database, command, folder):
    async def write():
        for number in range(1, 10**9):

            async def pair(tx, number=number):
                tx.chats.put(number, await tx.chat(number))
                tx.people.put(str(number), await tx.person(str(number)))

            await store.run(pair)

    async with open_store(database) as store:
        writing = asyncio.create_task(write())
        await eventually(lambda: sql(database, "SELECT id FROM chats"))
        assert (await command("db", "backup", "saved.db", database_url=database))[0] == 0
        writing.cancel()
    saved = await rows(f"sqlite:///{folder}/saved.db")
    assert 0 < len(saved["chats"]) == len(saved["people"]) < len((await rows(database))["chats"])


async def test_a_game_with_a_pack_moves_to_postgresql_and_is_played_out(
    api, sqlite, postgresql, pool, command
):
    group, people = friends(api, 3)
    async with running(api, sqlite, pool):
        await begin(api, group, people, "superfight", "/set superfight target 1")
    async with running(None, postgresql, pool):
        pass  # as compose does before anyone thinks of moving

    assert (await command("db", "copy", postgresql))[0] == 0

    assert await rows(postgresql) == await rows(sqlite)
    async with running(api, postgresql, pool):
        assert "Ann" in (await play_out(group, people)).text


async def test_moving_from_or_to_a_database_in_use_is_refused(database, pool, command, folder):
    other = f"sqlite:///{folder}/other.db"
    async with open_store(other), running(None, database, pool):
        if database.startswith("postgresql"):
            here = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"
            await eventually(lambda: sql(database, f"SELECT 1 FROM pg_locks WHERE {here} AND objid > 0"))
        for source, target in ((database, other), (other, database)):
            code, said = await command("db", "copy", source, target)
            assert (code, "Stop" in said) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["backup", "used.db"], "already exists"),
        (["backup", "missing/saved.db"], "cannot be written"),
        (["restore", "missing.db"], "There is no database at"),
        (["restore", "notes.txt"], "not a database"),
        (["restore", "empty.db"], "not a Bluffhouse database"),
        (["restore", "used.db"], "already holds games"),
        (["copy", "used.db"], "already holds games"),
        (["copy", "bluffhouse.db"], "the same database"),
        (["copy", "./bluffhouse.db"], "the same database"),
        (["copy", "mysql://ann:hunter2@127.0.0.1/games"], "The address given is not"),
    ],
    ids=lambda value: value if isinstance(value, str) else " ".join(value)[:20],
)
async def test_a_mistake_gets_one_line_and_changes_nothing(command, folder, sqlite, arguments, advice):
    databases = [sqlite, f"sqlite:///{folder}/used.db"]
    for database in databases:
        async with open_store(database):
            await sql(database, "INSERT INTO people VALUES (:id, '{}')", id=database)
    (folder / "notes.txt").write_text("These are not tables. " * 20)
    (folder / "empty.db").touch()
    before = [await rows(database) for database in databases]

    code, said = await command("db", *arguments)

    [line] = said.splitlines()
    assert (code, advice in line, "hunter2" in line) == (1, True, False)
    assert [await rows(database) for database in databases] == before
