"""Delivery of updates to a webhook on this machine."""

import asyncio
import ipaddress
import time
from urllib.parse import urlsplit

import aiohttp

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
FIRST_RETRY_SECONDS = 0.05
LONGEST_RETRY_SECONDS = 1.0


def is_loopback(url):
    try:
        parts = urlsplit(url)
        host = "127.0.0.1" if parts.hostname == "localhost" else parts.hostname
        return parts.scheme in ("http", "https") and ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


class Webhook:
    def __init__(self, url, secret, connections, on_done):
        self.url, self.connections = url, connections
        self.last_error = {}
        self._on_done = on_done
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=connections),
            headers={SECRET_HEADER: secret} if secret else {},
            timeout=aiohttp.ClientTimeout(sock_read=60),
        )
        self._tasks = set()
        self._last_in_lane = {}

    def deliver(self, update):
        # A delayed update leaves its lane, so that those behind it overtake it.
        lane = ("delayed", update.id) if update.delay else update.lane
        task = asyncio.create_task(self._deliver(update, after=self._last_in_lane.get(lane)))
        self._last_in_lane[lane] = task
        self._tasks.add(task)
        task.add_done_callback(lambda _: self._retire(task, lane))

    def _retire(self, task, lane):
        self._tasks.discard(task)
        if self._last_in_lane.get(lane) is task:
            del self._last_in_lane[lane]

    async def _deliver(self, update, after):
        if after:
            await asyncio.wait([after])
        await asyncio.sleep(update.delay)
        for _ in range(2 if update.duplicate else 1):
            pause = FIRST_RETRY_SECONDS
            while not update.expired and (problem := await self._post(update)):
                self.last_error = {"last_error_date": int(time.time()), "last_error_message": problem}
                await asyncio.sleep(pause)
                pause = min(pause * 2, LONGEST_RETRY_SECONDS)
        self._on_done(update)

    async def _post(self, update):
        """What went wrong, if anything."""
        try:
            async with self._session.post(self.url, json=update.body, allow_redirects=False) as response:
                await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            return f"Connection failed: {type(error).__name__}"
        if 200 <= response.status < 300:
            return None
        return f"Wrong response from the webhook: {response.status} {response.reason}"

    async def close(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._session.close()
