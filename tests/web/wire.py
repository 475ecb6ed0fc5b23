"""Visitors without a browser, who see exactly what goes over the wire."""

import asyncio
import hmac
import json
import time
from contextlib import suppress
from urllib.parse import urlencode

import aiohttp

from tests.support.people import CLUES

PATIENCE = 60
# The shortest variant of each game.
SHORT = {
    "colourbet": {"slots": "3"},
    "loveletter": {"tokens": "1"},
    "sixtakes": {"target": "10"},
    "fox": {"target": "16"},
    "chameleon": {"target": "3"},
    "zombie": {"target": "8"},
    "superfight": {"target": "1"},
}


def init_data(token, user_id, name="Ann", *, age=0, language="en", **fields):
    """Launch data, signed as Telegram documents it."""
    user = json.dumps({"id": user_id, "first_name": name, "language_code": language})
    fields = {"user": user, "auth_date": str(int(time.time() - age)), **fields}
    signed = "\n".join(f"{key}={fields[key]}" for key in sorted(fields))
    secret = hmac.new(b"WebAppData", token.encode(), "sha256").digest()
    return urlencode(fields | {"hash": hmac.new(secret, signed.encode(), "sha256").hexdigest()})


class Visitor:
    def __init__(self, address, name, headers):
        self.address, self.name, self.headers = address, name, headers
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True), headers=headers)
        self.frames = []  # as they came
        self.table = self.socket = self._reader = None
        self._answers, self._news = asyncio.Queue(), asyncio.Event()

    async def connect(self, *, cookie=True):
        if cookie:
            async with self.http.get(self.address) as page:
                page.raise_for_status()
        self.socket = await self.http.ws_connect(f"{self.address}/ws", origin=self.address)
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        async for frame in self.socket:
            self.frames.append(frame.data)
            message = json.loads(frame.data)
            if message["type"] == "answer":
                self._answers.put_nowait(message)
            elif message["type"] == "table":
                self.table = message["table"]
            self._news.set()
        self._news.set()

    def heard(self, kind):
        return [message for message in map(json.loads, self.frames) if message["type"] == kind]

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (value := condition()):
                self._news.clear()
                await self._news.wait()
        return value

    async def sees(self, condition):
        return await self.until(lambda: self.table and condition(self.table) and self.table)

    async def closed(self):
        await asyncio.wait_for(self._reader, PATIENCE)
        return self.socket.close_code

    async def answer(self):
        return await asyncio.wait_for(self._answers.get(), PATIENCE)

    async def ask(self, do, **fields):
        await self.socket.send_json({"do": do, **fields})
        return await self.answer()

    async def granted(self, do, **fields):
        answer = await self.ask(do, **fields)
        assert answer["ok"], answer
        return answer

    async def refused(self, do, **fields):
        answer = await self.ask(do, **fields)
        assert not answer["ok"], answer
        return answer["text"]

    async def watch(self, table_id):
        """A picture drawn afresh."""
        await self.granted("watch", table=None)
        self.table = None
        await self.granted("watch", table=table_id)
        return await self.until(lambda: self.table)

    async def open(self, game="coup", **fields):
        table_id = (await self.granted("open", game=game, name=self.name, **fields))["table"]
        await self.watch(table_id)
        return table_id

    async def press(self, action):
        return await self.ask("press", table=self.table["id"], text=action, name=self.name)

    async def join(self, table_id):
        await self.watch(table_id)
        assert (await self.press("join"))["ok"]

    async def move(self, rng):
        menu, keys = self.table["menu"], []
        if not menu["rows"]:
            return await self.ask("write", table=self.table["id"], text=rng.choice(CLUES))
        while menu:
            choice = rng.choice([each for row in menu["rows"] for each in row if not each.get("barred")])
            keys.append(choice["key"])
            menu = choice.get("then")
        return await self.press(f"m:{self.table['prompt']}:{'.'.join(keys)}")

    async def close(self):
        await self.http.close()
        if self._reader:
            self._reader.cancel()
            with suppress(asyncio.CancelledError):
                await self._reader
