"""Copying a whole database as it stood at one instant: for backups, restores and moving to PostgreSQL."""

from contextlib import nullcontext
from functools import partial

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bluffhouse.settings import SetupError
from bluffhouse.store import schema
from bluffhouse.store.cluster import RUNNING_LOCK
from bluffhouse.store.engine import create_engine, explaining, stored_revision, upgrade
from bluffhouse.store.sole_use import sole_use, sqlite_file

ROWS_AT_ONCE = 1000
_NOT_DATA = {"alembic_version", "marks"}  # marks say only when workers were last alive


async def copy(source: sa.URL, target: sa.URL, *, moving: bool = False) -> dict[str, int]:
    """Copy into a database that holds nothing yet, all or nothing, and count the rows by table.

    The source is only read, so a backup can be taken while the bot runs, or before an upgrade. When
    `moving`, a bot still playing on the source would leave moves behind, and is refused.
    """
    if (path := sqlite_file(source)) and not path.is_file():
        raise SetupError(f"There is no database at {path}.")
    reader, writer = create_engine(source, read_only=True), create_engine(target)
    try:
        with (
            sole_use(source) if moving else nullcontext(),
            sole_use(target),
            explaining("The copy failed and nothing was written", "Check both databases."),
        ):
            async with reader.begin() as old, writer.begin() as new:
                for connection in (old, new) if moving else (new,):
                    await _require_no_workers(connection)
                return await _copy(old, new)
    finally:
        await reader.dispose()
        await writer.dispose()


async def _require_no_workers(connection: AsyncConnection) -> None:
    if connection.dialect.name == "postgresql" and not await connection.scalar(
        sa.select(sa.func.pg_try_advisory_xact_lock(RUNNING_LOCK))
    ):
        raise SetupError(
            f"Bluffhouse is running on {connection.engine.url.database}. Stop every worker first."
        )


async def _copy(old: AsyncConnection, new: AsyncConnection) -> dict[str, int]:
    revision = await old.run_sync(stored_revision)
    if revision is None:
        raise SetupError("The source is not a Bluffhouse database.")
    if await new.run_sync(stored_revision):
        await _clear_unused(new)
    await new.run_sync(partial(upgrade, to=revision))  # the rest is done when Bluffhouse next starts
    counts = {}
    for table in await _tables(new):
        if table.name not in _NOT_DATA:
            counts[table.name] = 0
            async for rows in (await old.stream(table.select())).mappings().partitions(ROWS_AT_ONCE):
                await new.execute(table.insert(), [dict(row) for row in rows])
                counts[table.name] += len(rows)
    return counts


async def _tables(connection: AsyncConnection) -> list[sa.Table]:
    """Ours alone, as they are in this database, which may be older than the code."""
    found = sa.MetaData()
    ours = {*schema.metadata.tables, *_NOT_DATA}
    await connection.run_sync(lambda sync: found.reflect(sync, only=lambda name, _: name in ours))
    return found.sorted_tables


async def _clear_unused(connection: AsyncConnection) -> None:
    """A database that Bluffhouse has started on, but where nobody has played, will do as a target."""
    tables = await _tables(connection)
    for table in tables:
        if table.name not in _NOT_DATA and (await connection.execute(table.select().limit(1))).first():
            raise SetupError("The target already holds games. Nothing was changed; name an empty database.")
    for table in tables:
        await connection.run_sync(table.drop)
