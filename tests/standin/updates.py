"""The queue of updates, and long polling."""

import asyncio
import contextlib
import itertools
import random
import time
from collections import OrderedDict
from dataclasses import dataclass

from .errors import Conflict
from .waiting import Changes
from .webhook import Webhook

MAX_BATCH = 100
MAX_POLL_SECONDS = 50
FIRST_UPDATE_ID = 700_000_001


@dataclass
class Pending:
    id: int
    body: dict
    lane: object  # a webhook gets the updates of one lane in order
    expires_at: float
    duplicate: bool
    delay: float

    @property
    def expired(self):
        return time.monotonic() > self.expires_at


@dataclass
class _Poll:
    ended_by: Exception | None = None


class Updates:
    def __init__(self, changes, callback_lifetime):
        self.pending = OrderedDict()
        self.allowed = []
        self.webhook = None
        self.watchers = []  # each is called with every new update
        self.duplicate_rate = self.reorder_rate = 0.0
        self.random = random.Random(0)
        self._changes = changes
        self._callback_lifetime = callback_lifetime
        self._ids = itertools.count(FIRST_UPDATE_ID)
        self._arrivals = Changes()
        self._repeats = []
        self._poll = None

    @property
    def listening(self):
        """Whether the bot is waiting in a long poll or has a webhook."""
        return bool(self._poll or self.webhook)

    def allow(self, kinds):
        if kinds is not None:
            self.allowed = kinds

    def push(self, kind, payload, lane):
        if not self.allowed or kind in self.allowed:
            self.push_raw({kind: payload}, lane)

    def push_raw(self, body, lane=None):
        update_id = next(self._ids)
        lifetime = self._callback_lifetime if "callback_query" in body else 24 * 3600
        update = self.pending[update_id] = Pending(
            id=update_id,
            body={"update_id": update_id} | body,
            lane=lane,
            expires_at=time.monotonic() + lifetime,
            duplicate=self.random.random() < self.duplicate_rate,
            delay=self.random.uniform(0.05, 0.2) if self.random.random() < self.reorder_rate else 0,
        )
        for watcher in self.watchers:
            watcher(update.body)
        if self.webhook:
            self.webhook.deliver(update)
        self._arrivals.notify()
        return update_id

    def forget(self, update):
        self.pending.pop(update.id, None)
        self._changes.notify()

    async def poll(self, offset, limit, seconds):
        if self.webhook:
            raise Conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        reason = "terminated by other getUpdates request; make sure that only one bot instance is running"
        self.end_poll(Conflict(reason))
        self._confirm(offset)
        limit = min(max(limit, 1), MAX_BATCH)
        if batch := self._batch(limit):
            return batch
        await self._wait_for_arrival(min(seconds, MAX_POLL_SECONDS))
        return self._batch(limit)

    async def _wait_for_arrival(self, seconds):
        poll = self._poll = _Poll()
        self._changes.notify()
        try:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._arrivals.next()
        finally:
            if self._poll is poll:
                self._poll = None
        if poll.ended_by:
            raise poll.ended_by

    def end_poll(self, error):
        if self._poll:
            self._poll.ended_by, self._poll = error, None
            self._arrivals.notify()

    def _confirm(self, offset):
        """Forget the updates before the offset; a negative offset keeps that many of the newest."""
        while self.pending:
            oldest = next(iter(self.pending.values()))
            if not (len(self.pending) > -offset if offset < 0 else oldest.id < offset):
                break
            self.forget(oldest)
            if oldest.duplicate:
                self._repeats.append(oldest)

    def _batch(self, limit):
        batch, self._repeats = self._repeats[:limit], self._repeats[limit:]
        expired = []
        for update in self.pending.values():
            if len(batch) == limit:
                break
            (expired if update.expired else batch).append(update)
        for update in expired:
            self.forget(update)
        return [update.body for update in batch]

    async def set_webhook(self, url, secret=None, connections=40, *, drop_pending=False):
        """Deliver to this URL from now on, or to none if it is empty."""
        previous, self.webhook = self.webhook, None
        if drop_pending:
            self.pending.clear()
        if url:
            self.end_poll(Conflict("terminated by setWebhook request"))
            self.webhook = Webhook(url, secret, connections, on_done=self.forget)
            for update in self.pending.values():
                self.webhook.deliver(update)
        if previous:
            await asyncio.shield(previous.close())
