"""Runs on the connection that start-up passes in or, from the alembic command, on the configured database."""

import asyncio

from alembic import context
from sqlalchemy import Connection

from bluffhouse.settings import load_settings
from bluffhouse.store.engine import create_engine, parse_url
from bluffhouse.store.schema import metadata


def run(connection: Connection) -> None:
    # SQLite alters a table by rebuilding it, which alembic calls a batch.
    context.configure(connection=connection, target_metadata=metadata, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()


async def connect_and_run() -> None:
    engine = create_engine(parse_url(load_settings().database_url.get_secret_value()))
    async with engine.begin() as connection:
        await connection.run_sync(run)
    await engine.dispose()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    asyncio.run(connect_and_run())
