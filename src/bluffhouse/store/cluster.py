"""Several workers on one PostgreSQL: sharing chats out, passing wake-ups on, and choosing who polls."""

import asyncio
import json
import logging
import secrets
from collections import defaultdict
from collections.abc import Callable, Coroutine, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import filterfalse
from typing import Any, Literal, TypeAlias

from bluffhouse import steady
from bluffhouse.store.share import SHARDS, Share
from bluffhouse.store.store import Committed, Store

log = logging.getLogger(__name__)

CHANNEL = "bluffhouse"  # for pages, which may watch any table. Each place has one of its own besides
LEADER_LOCK = 0x626C7567
RUNNING_LOCK = 0x626C7568  # shared by all workers, so that a copy can tell whether any is running
PLACE_LOCKS = 0x626C7569  # with a place's number
CHECK_SECONDS = 1
FROZEN_AFTER = "15s"
GATHER_SECONDS = 0.02
IDS_A_NOTICE = 300  # a notification holds 8000 bytes
_PLACES_TAKEN = f"""
    SELECT objid::int FROM pg_locks WHERE locktype = 'advisory' AND classid = {PLACE_LOCKS} AND objsubid = 2
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""

Kind: TypeAlias = Literal["tables", "chats", "updates"]


class Cluster:
    """Holds one connection for LISTEN, NOTIFY and advisory locks. PostgreSQL frees those when the connection
    dies, so the lead and the chats pass on without a coordinator. With SQLite there is one worker."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._name = secrets.token_hex(4)
        self._unsent: list[Committed] = []
        self._has_news = asyncio.Event()
        self._leading, self._following = asyncio.Event(), asyncio.Event()
        self._wants_lead = self._wants_chats = False
        self._set_leading(not store.is_shared)
        if store.is_shared:
            store.listeners.append(self._note)

    def take_chats(self) -> None:
        """From now on this worker can deal with Telegram, and so gets its share."""
        self._wants_chats = True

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
        loop, checked_at, place = asyncio.get_running_loop(), 0.0, None
        while True:
            self._has_news.clear()
            await self._tell(connection)
            if loop.time() - checked_at >= CHECK_SECONDS:
                checked_at = loop.time()
                if self._wants_chats and place is None:
                    place = await self._take_place(connection)
                self._set_share(
                    Share(place, frozenset(row[0] for row in await connection.fetch(_PLACES_TAKEN)))
                )
                if self._wants_lead and not self._leading.is_set():
                    self._set_leading(
                        await connection.fetchval("SELECT pg_try_advisory_lock($1)", LEADER_LOCK)
                    )
            await asyncio.sleep(GATHER_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(CHECK_SECONDS):
                    await self._has_news.wait()

    async def _take_place(self, connection: Any) -> int:
        """The lowest that is free, so that a worker which restarts gets its chats back."""
        place = 0
        while not await connection.fetchval("SELECT pg_try_advisory_lock($1, $2)", PLACE_LOCKS, place):
            place += 1
        await connection.add_listener(f"{CHANNEL}{place}", self._hear)
        return place

    def _set_share(self, share: Share) -> None:
        if share != self._store.share:
            self._store.share = share
            shards = [shard for shard in range(SHARDS) if share.has(shard)]  # each stands for its chats
            self._announce("updates", shards)
            self._announce("chats", shards)

    def _set_leading(self, leading: bool) -> None:
        (self._leading if leading else self._following).set()
        (self._following if leading else self._leading).clear()

    def _note(self, committed: Committed) -> None:
        if not committed.elsewhere:
            self._unsent.append(committed)
            self._has_news.set()

    async def _tell(self, connection: Any) -> None:
        news, self._unsent = self._unsent, []
        if notices := list(self._notices(news)):
            everything = (
                "SELECT pg_notify(channel, text) FROM unnest($1::text[], $2::text[]) AS n(channel, text)"
            )
            await connection.execute(everything, *zip(*notices, strict=True))

    def _notices(self, news: Iterable[Committed]) -> Iterator[tuple[str, str]]:
        """Only a chat's own worker hears of it, and only if another has touched it."""
        share = self._store.share
        told: defaultdict[tuple[str, Kind], set[str | int]] = defaultdict(set)
        for each in news:
            told[CHANNEL, "tables"] |= each.tables
            touched: dict[Kind, frozenset[int]] = {"chats": each.chats, "updates": each.updates_for}
            for kind, chats in touched.items():
                for chat in filterfalse(share.has, chats):
                    told[f"{CHANNEL}{share.owner(chat)}", kind].add(chat)
        for (channel, kind), [*ids] in told.items():
            for start in range(0, len(ids), IDS_A_NOTICE):
                yield channel, json.dumps([self._name, kind, ids[start : start + IDS_A_NOTICE]])

    def _hear(self, _connection: object, _pid: int, _channel: str, notice: str) -> None:
        sender, kind, ids = json.loads(notice)
        if sender != self._name:
            self._announce(kind, ids)

    def _announce(self, kind: Kind, ids: Iterable[Any]) -> None:
        nothing, named, now = Committed(frozenset(), None, None, elsewhere=True), frozenset(ids), steady.now()
        news = {
            "tables": replace(nothing, tables=named),
            "chats": replace(nothing, chats=named, wake_at=now, due_at=now),
            "updates": replace(nothing, updates_for=named),
        }
        self._store.announce(news[kind])
