"""The floor: a bot that parses each update and makes the calls that ours made after it, and nothing else.

It has our `Api`, event loop and collector settings. Each update carries the number of its calls in a script.
"""

import asyncio
import os
import pickle
from pathlib import Path

import uvloop
from telegram import Update

from bluffhouse import open_files
from bluffhouse.service import calm_the_collector
from bluffhouse.telegram.api import Api
from bluffhouse.telegram.incoming.polling import POLL_SECONDS
from bluffhouse.telegram.incoming.updates import ALLOWED_UPDATES

SCRIPT = "floor.pickle"


async def handle(api, raw, script):
    before, answer, after = script[raw.pop("cue")]
    update = Update.de_json(raw, api.bot)
    for method, params in before:
        await api.call(method, **params)
    if query := update.callback_query:
        await api.call("answerCallbackQuery", **(answer or {}) | {"callback_query_id": query.id})
    for method, params in after:
        await api.call(method, **params)


async def serve(script):
    calm_the_collector()
    offset, env = None, os.environ
    async with Api(env["BLUFFHOUSE_TOKEN"], env["BLUFFHOUSE_API_URL"]) as api, asyncio.TaskGroup() as tasks:
        while True:
            for raw in await api.call(
                "getUpdates", offset=offset, timeout=POLL_SECONDS, allowed_updates=ALLOWED_UPDATES
            ):
                offset = raw["update_id"] + 1
                tasks.create_task(handle(api, raw, script))


if __name__ == "__main__":
    open_files.ask_for_more()
    uvloop.run(serve(pickle.loads(Path(SCRIPT).read_bytes())))
