"""Several workers on one PostgreSQL: passing wake-ups on, and choosing the one that polls."""

import asyncio
import json
import logging
import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from bluffhouse.store.store import Committed, Store

log = logging.getLogger(__name__)

CHANNEL = "bluffhouse"
LEADER_LOCK = 0x626C7567
RUNNING_LOCK = 0x626C7568  # shared by all workers, so that a copy can tell whether any is running
CHECK_SECONDS = 1
FROZEN_AFTER = "15s"
GATHER_SECONDS = 0.02
TABLES_A_NOTICE = 300  # a notification holds 8000 bytes


class Cluster:
    """Holds one connection for LISTEN, NOTIFY and an advisory lock. PostgreSQL frees the lock when the
    connection dies, so the lead passes on without a coordinator. With SQLite there is one worker."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._name = secrets.token_hex(4)
        self._unsent: list[Committed] = []
        self._has_news = asyncio.Event()
        self._leading, self._following = asyncio.Event(), asyncio.Event()
        self._wants_lead = False
        self._set_leading(not store.is_shared)
        if store.is_shared:
            store.listeners.append(self._note)

    async def when_leading(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Run `work` on exactly one worker at a time."""
        self._wants_lead = True
        self._has_news.set()
        while True:
            await self._leading.wait()
            async with asyncio.TaskGroup() as tasks:
                working = tasks.create_task(work())
                await self._following.wait()
                working.cancel()

    async def run(self) -> None:
        while self._store.is_shared:
            try:
                async with self._store.engine.connect() as pooled:
                    try:
                        await self._serve((await pooled.get_raw_connection()).driver_connection)
                    finally:
                        self._set_leading(False)
                        await pooled.invalidate()  # closes it: back in the pool it would keep the lock
            except Exception as error:  # the store reports outages; wake-ups fall back on polling meanwhile
                log.debug("Lost the connection for wake-ups: %s", type(error).__name__)
                self._unsent.clear()
                await asyncio.sleep(CHECK_SECONDS)

    async def _serve(self, connection: Any) -> None:
        # So that the server notices, and frees the lock, if this whole machine drops off the network.
        await connection.execute(
            "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3"
        )
        # And if this process freezes, while its machine goes on answering. PostgreSQL 14 added the setting.
        await connection.execute(
            "SELECT set_config(name, $1, false) FROM pg_settings WHERE name = 'idle_session_timeout'",
            FROZEN_AFTER,
        )
        await connection.execute("SELECT pg_advisory_lock_shared($1)", RUNNING_LOCK)
        await connection.add_listener(CHANNEL, self._hear)
        loop, checked_at = asyncio.get_running_loop(), 0.0
        while True:
            self._has_news.clear()
            await self._tell(connection)
            if loop.time() - checked_at >= CHECK_SECONDS:
                checked_at = loop.time()
                if self._wants_lead and not self._leading.is_set():
                    self._set_leading(
                        await connection.fetchval("SELECT pg_try_advisory_lock($1)", LEADER_LOCK)
                    )
                else:
                    await connection.execute("SELECT 1")
            await asyncio.sleep(GATHER_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(CHECK_SECONDS):
                    await self._has_news.wait()

    def _set_leading(self, leading: bool) -> None:
        (self._leading if leading else self._following).set()
        (self._following if leading else self._leading).clear()

    def _note(self, committed: Committed) -> None:
        if not committed.elsewhere:
            self._unsent.append(committed)
            self._has_news.set()

    async def _tell(self, connection: Any) -> None:
        news, self._unsent = self._unsent, []
        if not news:
            return
        tables = list({table for each in news for table in each.tables})
        wake_at = min((each.wake_at for each in news if each.wake_at is not None), default=None)
        due_at = min((each.due_at for each in news if each.due_at is not None), default=None)
        for start in range(0, len(tables) or 1, TABLES_A_NOTICE):
            notice = json.dumps([self._name, tables[start : start + TABLES_A_NOTICE], wake_at, due_at])
            await connection.execute("SELECT pg_notify($1, $2)", CHANNEL, notice)

    def _hear(self, _connection: object, _pid: int, _channel: str, notice: str) -> None:
        sender, tables, wake_at, due_at = json.loads(notice)
        if sender != self._name:
            self._store.announce(Committed(frozenset(tables), wake_at, due_at, elsewhere=True))
