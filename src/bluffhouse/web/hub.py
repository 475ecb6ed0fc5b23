"""Telling pages that their tables have changed."""

import time
from collections.abc import Callable
from typing import TypeAlias

from bluffhouse.host.alarm import Alarm
from bluffhouse.store.store import Committed, Store
from bluffhouse.table.model import Table

Watcher: TypeAlias = Callable[[Table | None], None]

RESYNC_SECONDS = 5  # a wake-up from another worker can be lost
TABLES_AT_ONCE = 500
GATHERING_SECONDS = 0.02  # lets a burst of changes become one read and one frame


class Hub:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._alarm = Alarm()
        self._watchers: dict[str, set[Watcher]] = {}
        self._changed: set[str] = set()
        self._resync_at = 0.0

    def watch(self, table_id: str, watcher: Watcher) -> None:
        self._watchers.setdefault(table_id, set()).add(watcher)
        self._changed.add(table_id)
        self._alarm.set(time.time())

    def unwatch(self, table_id: str, watcher: Watcher) -> None:
        self._watchers[table_id].discard(watcher)
        if not self._watchers[table_id]:
            del self._watchers[table_id]

    async def run(self) -> None:
        self._store.listeners.append(self._note)
        try:
            await self._alarm.repeat(self._deliver)
        finally:
            self._store.listeners.remove(self._note)

    def _note(self, committed: Committed) -> None:
        if watched := {table_id for table_id in committed.tables if table_id in self._watchers}:
            self._changed |= watched
            self._alarm.set(time.time() + GATHERING_SECONDS)

    async def _deliver(self) -> float:
        due, self._changed = list(self._changed), set()
        resync_at = self._resync_at
        if time.time() >= resync_at:
            due, resync_at = list(self._watchers), time.time() + RESYNC_SECONDS
        self._resync_at = 0  # if a read fails, the next try covers every table
        for start in range(0, len(due), TABLES_AT_ONCE):
            await self._read(due[start : start + TABLES_AT_ONCE])
        self._resync_at = resync_at
        return resync_at

    async def _read(self, table_ids: list[str]) -> None:
        tables = await self._store.run(lambda tx: tx.tables.peek(table_ids))
        for table_id in table_ids:
            for watcher in self._watchers.get(table_id, ()):
                watcher(tables.get(table_id))
