"""The schema's history, and databases from other releases."""

from functools import partial

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bluffhouse.settings import SetupError
from bluffhouse.store import schema
from bluffhouse.store.copying import copy
from bluffhouse.store.engine import latest_revision, parse_url, upgrade
from bluffhouse.store.store import open_store
from tests.ops.databases import connected, rows, sql


async def test_the_migrations_make_exactly_the_schema_that_the_code_uses(database):
    async with open_store(database):
        pass
    async with connected(database) as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), schema.metadata)
        )
    assert differences == []


async def first_release(database):
    async with connected(database) as connection:
        await connection.run_sync(partial(upgrade, to="0001"))
    await sql(database, "INSERT INTO people VALUES ('tg:1', '{}')")


async def test_an_older_database_is_upgraded_with_its_rows(database):
    await first_release(database)
    async with open_store(database):
        found = await rows(database)
    assert found["alembic_version"] == [(latest_revision(),)]
    assert found["people"] == [("tg:1", "{}")]


async def test_a_copy_taken_before_an_upgrade_leaves_both_at_the_old_release(database, tmp_path):
    await first_release(database)
    before, backup = await rows(database), f"sqlite:///{tmp_path}/backup.db"
    await copy(parse_url(database), parse_url(backup))
    assert await rows(database) == await rows(backup) == before


async def test_a_database_from_a_newer_release_is_refused_untouched(database):
    await first_release(database)
    await sql(database, "UPDATE alembic_version SET version_num = '9999'")
    before = await rows(database)
    with pytest.raises(SetupError, match=r"newer Bluffhouse.*Upgrade"):
        async with open_store(database):
            pass
    assert await rows(database) == before
