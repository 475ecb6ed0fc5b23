"""`bluffhouse tables`: seeing the tables, and resuming a parked one. Both work beside a running bot."""

import argparse
import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from bluffhouse import logs
from bluffhouse.host.host import Host
from bluffhouse.host.resuming import resume
from bluffhouse.settings import Settings, SetupError, load_settings
from bluffhouse.store import parking
from bluffhouse.store.engine import create_engine, explaining, latest_revision, parse_url, stored_revision
from bluffhouse.store.sole_use import sqlite_file
from bluffhouse.store.store import Store, Unavailable, store_on

_LINE = "{:<18}{:<12}{:<9}{:<22}{}"


@asynccontextmanager
async def _existing_store(settings: Settings, *, read_only: bool) -> AsyncIterator[Store]:
    """Unlike a run, this makes and upgrades nothing: an older bot may be using the database."""
    url = parse_url(settings.database_url.get_secret_value())
    if (path := sqlite_file(url)) and not path.is_file():
        raise SetupError(f"There is no database at {path}. Check BLUFFHOUSE_DATABASE_URL.")
    async with store_on(create_engine(url, read_only=read_only)) as store:
        with explaining():
            async with store.engine.connect() as connection:
                revision = await connection.run_sync(stored_revision)
        if revision != latest_revision():
            raise SetupError("This release has not run on the database yet. First: bluffhouse run")
        yield store


async def _list(settings: Settings) -> str:
    async with _existing_store(settings, read_only=True) as store:
        tables = await store.run(parking.unfinished)
    lines = [_LINE.format("ID", "GAME", "PHASE", "CHAT", "LAST PLAYED (UTC)")]
    for table in tables:
        place = "page" if table.chat is None else f"{table.chat}/{table.topic}" if table.topic else table.chat
        played = datetime.fromtimestamp(table.active_at, UTC)
        lines.append(_LINE.format(table.id, table.game, table.phase, place, f"{played:%Y-%m-%d %H:%M}"))
    return "\n".join(lines) if tables else "No table is open or parked."


async def _resume(settings: Settings, table_id: str) -> str:
    async with _existing_store(settings, read_only=False) as store:
        host = Host(store, settings.ai_pace)
        await store.run(lambda tx: resume(host, tx, table_id))
    return "Resumed. A running bot shows it again within a few seconds."


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bluffhouse tables", description="List tables, or resume one.")
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    actions.add_parser("list", help="show the parked tables, then the open ones")
    actions.add_parser("resume", help="let a parked table go on").add_argument("id", metavar="ID")
    if len(argv) == 2 and argv[0] == "resume" and argv[1] not in {"-h", "--help"}:
        argv = ["resume", "--", argv[1]]  # an id may begin with a dash
    args = parser.parse_args(argv)
    logs.configure()
    try:
        settings = load_settings()
        print(asyncio.run(_list(settings) if args.action == "list" else _resume(settings, args.id)))
    except Unavailable as error:
        print(logs.redact(f"That did not work ({error}). Try again."), file=sys.stderr)
        return 1
    except SetupError as error:
        print(logs.redact(str(error)), file=sys.stderr)
        return 1
    return 0
