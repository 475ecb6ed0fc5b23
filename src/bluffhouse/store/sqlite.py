"""A SQLite connection that uses its thread only for what can block.

aiosqlite hands every call to a thread, three times for each statement, and under load waiting for the
thread costs ten times what an indexed statement does. So statements run on the event loop. Committing,
which waits for the disk, still goes to the thread, and so does waiting for another program's write lock.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import aiosqlite

BEGIN = "BEGIN IMMEDIATE"  # SQLite ignores FOR UPDATE, so a writer locks the whole file at once
_LOCK_PATIENCE = 30
_ROWS_AT_ONCE = 64


class _Connection(aiosqlite.Connection):
    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        if args[:1] == (BEGIN,):
            with suppress(sqlite3.OperationalError), self._impatient():
                return fn(*args, **kwargs)
        elif fn.__name__ != "commit":
            return fn(*args, **kwargs)
        return await super()._execute(fn, *args, **kwargs)  # type: ignore[no-untyped-call]

    @contextmanager
    def _impatient(self) -> Iterator[None]:
        self._conn.execute("PRAGMA busy_timeout = 0")
        try:
            yield
        finally:
            self._conn.execute(f"PRAGMA busy_timeout = {_LOCK_PATIENCE * 1000}")


async def connect(path: str) -> aiosqlite.Connection:
    connector = partial(sqlite3.connect, path, timeout=_LOCK_PATIENCE, check_same_thread=False)
    connection = _Connection(connector, _ROWS_AT_ONCE)
    connection._thread.daemon = True  # as SQLAlchemy makes it, so that it cannot keep the process alive
    return await connection
