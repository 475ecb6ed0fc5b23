"""Playing a tape to the floor: each recorded chat sends its updates again, at the same pace, in a loop."""

import asyncio
import pickle
import sys
from contextlib import asynccontextmanager
from itertools import count, cycle, islice
from pathlib import Path
from random import Random

from benchmarks import floor_bot
from benchmarks.meter import measure
from benchmarks.stage import Stage
from tests.support.service import ROOT, Process

WARM_UP = 2  # it has only connections to open


class Replay(Stage):
    """It keeps no chats, and replies to each call as the stand-in last did to our bot."""

    def __init__(self, tape):
        super().__init__()
        self._tape, self._rng, self._timers = tape, Random(0), []
        numbers = count()
        self._chats = cycle([[(next(numbers), cue) for cue in cues] for cues in tape.chats.values()])
        self.script = [(cue.before, cue.answer, cue.after) for cues in tape.chats.values() for cue in cues]

    async def reply_to(self, method, params):
        return self._tape.results.get((method.name, params.get("chat_id")), True)

    def resize(self, chats):
        while len(self._timers) > chats:
            self._timers.pop().cancel()
        # Each starts at a random point, or the floor would be sent the bursts that our bot's batches caused.
        for cues in islice(self._chats, chats - len(self._timers)):
            self._timers.append(asyncio.create_task(self._repeat(cues, self._rng.random())))

    async def _repeat(self, cues, shift):
        loop, length = asyncio.get_running_loop(), self._tape.seconds
        start = loop.time()
        times = sorted(((cue.at + shift * length) % length, number, cue.update) for number, cue in cues)
        for lap in count():
            for at, number, update in times:
                await asyncio.sleep(start + lap * length + at - loop.time())
                self.send(number, update)

    def send(self, number, update):
        body = {kind: payload for kind, payload in update.items() if kind != "update_id"}
        if "callback_query" in body:
            body["callback_query"] = body["callback_query"] | {"id": str(self.new_id())}
        self.updates.push_raw(body | {"cue": number})


@asynccontextmanager
async def running_floor(tape, folder):
    async with Replay(tape) as api:
        (Path(folder) / floor_bot.SCRIPT).write_bytes(pickle.dumps(api.script))
        bot = Process(api, "", folder, command=(sys.executable, "-m", floor_bot.__name__))
        bot.environment["PYTHONPATH"] += f":{ROOT}"
        await bot.start(wait=False)
        try:
            await api.until(lambda: api.updates.listening or bot.process.returncode is not None, 120)
            yield api, bot
        finally:
            api.resize(0)
            await bot.stop()
        assert "Traceback" not in bot.output, bot.output


async def floor_of(tape, folder):
    """One lap of the tape."""
    async with running_floor(tape, folder) as (api, bot):
        api.resize(len(tape.chats))
        await asyncio.sleep(WARM_UP)
        return await measure(api, [bot], tape.seconds)
