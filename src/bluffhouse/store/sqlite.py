"""A SQLite connection that uses its thread only for what can block.

aiosqlite hands every call to a thread, three times for each statement, and under load waiting for the
thread costs ten times what an indexed statement does. So statements run on the event loop. Committing,
which waits for the disk, still goes to the thread, and so does waiting for another program's write lock.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from threading import Thread
from typing import Any, Self

import aiosqlite

BEGIN = "BEGIN IMMEDIATE"  # SQLite ignores FOR UPDATE, so a writer locks the whole file at once
_LOCK_PATIENCE = 30
_ROWS_AT_ONCE = 64
_SCRUB_PATIENCE = 0.2  # writers wait behind it, so it must not wait long for a reader


class Connection(aiosqlite.Connection):
    def __init__(self, plain: sqlite3.Connection) -> None:
        super().__init__(lambda: plain, _ROWS_AT_ONCE)
        self.plain = plain
        self._changes_at_begin: int | None = None

    def cursor(self) -> Any:
        return _Cursor(self)

    async def commit(self) -> None:
        if self.plain.total_changes == self._changes_at_begin:  # so there is no disk to wait for
            self.plain.commit()
        else:
            await super().commit()

    async def rollback(self) -> None:
        self.plain.rollback()

    async def lock(self) -> None:
        self._changes_at_begin = self.plain.total_changes
        if not self._lock_at_once():
            await self.execute(BEGIN)

    def _lock_at_once(self) -> bool:
        self.plain.execute("PRAGMA busy_timeout = 0")
        try:
            self.plain.execute(BEGIN)
        except sqlite3.OperationalError:
            return False
        finally:
            self.plain.execute(f"PRAGMA busy_timeout = {_LOCK_PATIENCE * 1000}")
        return True


class _Cursor:
    """The asynchronous cursor that SQLAlchemy expects, over a plain one."""

    def __init__(self, connection: Connection) -> None:
        self._owner, self._plain = connection, connection.plain.cursor()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._plain, name)  # description, rowcount and the like

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, statement: str, parameters: Any = ()) -> None:
        if statement == BEGIN:
            await self._owner.lock()
        else:
            self._plain.execute(statement, parameters)

    async def executemany(self, statement: str, parameters: Iterable[Any]) -> None:
        self._plain.executemany(statement, parameters)

    async def fetchone(self) -> Any:
        return self._plain.fetchone()

    async def fetchmany(self, size: int | None = None) -> list[Any]:
        return self._plain.fetchmany(size or _ROWS_AT_ONCE)

    async def fetchall(self) -> list[Any]:
        return self._plain.fetchall()

    async def close(self) -> None:
        self._plain.close()


def scrub(path: str, *, rebuild: bool) -> bool:
    """Remove what erasing a row leaves behind. False if the file was too busy.

    The write-ahead log holds pages as they were. And when SQLite moves rows between pages it may leave a
    copy in the unused middle of one, even with `secure_delete`; only rebuilding the file clears those.
    """
    with closing(sqlite3.connect(path, timeout=_SCRUB_PATIENCE, isolation_level=None)) as connection:
        try:
            if rebuild:
                connection.execute("VACUUM")
            busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        except sqlite3.OperationalError:
            return False
    return not busy


def make_self_contained(path: Path) -> None:
    """With no write-ahead log, so that it can be read from a folder that cannot be written."""
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = DELETE")


async def connect(path: str) -> aiosqlite.Connection:
    # With no isolation level, the module leaves it to us to begin transactions.
    plain = sqlite3.connect(path, timeout=_LOCK_PATIENCE, isolation_level=None, check_same_thread=False)
    # A thread made by a daemon is a daemon, so the connection's own cannot keep the process alive.
    made: list[Connection] = []
    maker = Thread(target=lambda: made.append(Connection(plain)), daemon=True)
    maker.start()
    maker.join()
    return await made[0]
