"""A SQLite connection that uses its thread only for what can block.

aiosqlite hands every call to a thread, three times for each statement, and under load waiting for the
thread costs ten times what an indexed statement does. So statements run on the event loop. Taking the
write lock and committing, which waits for the disk, still go to the thread.
"""

import sqlite3
from collections.abc import Callable
from functools import partial
from typing import Any

import aiosqlite

BEGIN = "BEGIN IMMEDIATE"  # SQLite ignores FOR UPDATE, so a writer locks the whole file at once
_LOCK_PATIENCE = 30
_ROWS_AT_ONCE = 64


class _Connection(aiosqlite.Connection):
    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        if fn.__name__ == "commit" or args[:1] == (BEGIN,):
            return await super()._execute(fn, *args, **kwargs)  # type: ignore[no-untyped-call]
        return fn(*args, **kwargs)


async def connect(path: str) -> aiosqlite.Connection:
    connector = partial(sqlite3.connect, path, timeout=_LOCK_PATIENCE, check_same_thread=False)
    connection = _Connection(connector, _ROWS_AT_ONCE)
    connection._thread.daemon = True  # as SQLAlchemy makes it, so that it cannot keep the process alive
    return await connection
