"""Taking updates in. Each is committed to the inbox before Telegram hears that we have it."""

import asyncio
import json
import logging
import time
from collections import Counter, deque
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from bluffhouse.host.alarm import Alarm, BackgroundTasks
from bluffhouse.i18n import Voice, closest_language
from bluffhouse.kit import tr
from bluffhouse.store import queues
from bluffhouse.store.records import StoredUpdate
from bluffhouse.store.share import Share
from bluffhouse.store.store import Unavailable
from bluffhouse.store.transaction import Prefetch, Transaction
from bluffhouse.telegram.incoming.dispatch import Dispatcher
from bluffhouse.telegram.incoming.services import Services
from bluffhouse.telegram.incoming.surroundings import Overheard
from bluffhouse.telegram.incoming.updates import Arrival, sift, tap_in

log = logging.getLogger(__name__)

LONGEST_QUEUE = 5000  # past this, updates wait at Telegram rather than in memory
WORTH_A_COMMIT = 5  # updates at once, which take longer to handle than to store first

# A webhook's updates can overtake each other, and reach different workers. Commands, whose order matters,
# wait this long for any that were sent before them.
OVERTAKING_SECONDS = 0.3


class Intake:
    """Chats are handled side by side, each in order, so that one slow call delays only its own chat."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.host.store
        self._dispatcher = Dispatcher(services)
        self._throttle = services.throttle if services.settings.flood_limits else None
        self._overheard = Overheard(services)
        self._lanes: dict[int, deque[Arrival]] = {}
        self._workers = BackgroundTasks()
        self._recovered_for: Share | None = None
        self.waiting: set[int] = set()
        self.counts: Counter[str] = Counter()

    async def accept(self, updates: Sequence[Any]) -> None:
        """Once this returns, the updates will be handled whatever happens to the process."""
        while len(self.waiting) > LONGEST_QUEUE:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        arrivals = [arrival for raw in updates if (arrival := self._sift(raw)) and self._admits(arrival)]
        if arrivals:
            while self._recovered_for is not self._store.share:  # earlier updates may have become ours
                await self.recover()
            if len(arrivals) < WORTH_A_COMMIT:  # handlers go first, so ours are stored only as done
                self._queue_ours(arrivals)
                await asyncio.sleep(0)
                await self._keep(arrivals)
            else:  # so the next poll is under way while these are handled
                await self._keep(arrivals)
                self._queue_ours(arrivals)

    async def _keep(self, arrivals: Sequence[Arrival]) -> None:
        prefetch = Prefetch(inbox=[arrival.id for arrival in arrivals])
        await self._store.run(partial(_store_new, arrivals=arrivals), prefetch)

    def _queue_ours(self, arrivals: Sequence[Arrival]) -> None:
        self._queue([arrival for arrival in arrivals if self._store.share.has(arrival.chat)])

    async def collect(self) -> None:
        """Keep taking up the updates that other workers have stored for this one."""
        alarm = Alarm()
        self._store.listeners.append(
            lambda committed: alarm.set(0 if committed.elsewhere and committed.updates_for else None)
        )
        await alarm.repeat(self.recover)

    async def recover(self) -> None:
        """Take up this worker's updates that are stored but not handled."""
        share = self._store.share
        self._queue(await self._unhandled())
        self._recovered_for = share

    async def _unhandled(self, before: tuple[int, int] | None = None) -> list[Arrival]:
        stored = await self._store.run(partial(queues.unhandled_updates, before=before))
        payloads = (update.payload for update in stored if before or update.id not in self.waiting)
        return [arrival for raw in payloads if raw and (arrival := self._sift(json.loads(raw)))]

    async def finish(self, patience: float) -> None:
        await self._workers.finish(patience)
        await self._services.background.finish(patience)

    def _sift(self, raw: Any) -> Arrival | None:
        try:
            if (arrival := sift(raw, self._services.api.bot_id, self._services.links.bot)) is None:
                self._overheard.hear(raw)
            return arrival
        except (KeyError, TypeError, AttributeError, ValueError):
            log.warning("Skipped an update that cannot be parsed")
            self.counts["unparsable"] += 1
            if tap := tap_in(raw):
                self._dispatcher.turn_away(tap)
            return None

    def _admits(self, arrival: Arrival) -> bool:
        tap = arrival.tap
        if not self._throttle or self._throttle.admits(arrival.sender, arrival.chat, is_tap=bool(tap)):
            return True
        self.counts["throttled"] += 1
        if tap:
            language = closest_language(
                str(arrival.raw["callback_query"].get("from", {}).get("language_code"))
            )
            warning = Voice(language or "en")(tr("Too many taps. Wait a moment, then try again."))
            self._services.background.start(self._dispatcher.toast(tap, warning))
        return False

    def _queue(self, arrivals: Sequence[Arrival]) -> None:
        for arrival in arrivals:
            if arrival.id in self.waiting:
                continue
            self.waiting.add(arrival.id)
            if arrival.chat not in self._lanes:
                self._lanes[arrival.chat] = deque()
                self._workers.start(self._work(arrival.chat))
            self._lanes[arrival.chat].append(arrival)

    async def _work(self, chat: int) -> None:
        lane = self._lanes[chat]
        try:
            while lane:
                if self._services.settings.webhook and not lane[0].tap:
                    await self._catch_up(lane[0])
                await self._dispatcher.handle(lane[0])
                self.waiting.discard(lane.popleft().id)
                self.counts["handled"] += 1
        finally:
            self.waiting.difference_update(arrival.id for arrival in self._lanes.pop(chat))

    async def _catch_up(self, command: Arrival) -> None:
        await asyncio.sleep(command.at + OVERTAKING_SECONDS - time.monotonic())
        with suppress(Unavailable):
            for earlier in await self._unhandled(before=(command.chat, command.id)):
                await self._dispatcher.handle(earlier)


async def _store_new(tx: Transaction, arrivals: Sequence[Arrival]) -> None:
    for arrival in arrivals:
        if await tx.inbox.get(arrival.id) is None:
            tx.inbox.put(arrival.id, StoredUpdate(arrival.id, arrival.chat, tx.now, json.dumps(arrival.raw)))
