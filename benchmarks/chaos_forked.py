"""A worker whose restarts are forks of `nursery.py`."""

import asyncio
import sys

from benchmarks import nursery
from benchmarks.nursery import KILL, KILLED, START
from tests.support.service import ROOT, Process


class ForkedProcess(Process):
    def __init__(self, api, database, folder):
        super().__init__(api, database, folder, command=(sys.executable, "-m", nursery.__name__))
        self.environment["PYTHONPATH"] += f":{ROOT}"

    async def start(self, *, wait=True):
        if self.process:
            self.process.send_signal(START)
        else:
            await super().start(wait=wait)

    async def kill(self):
        seen = len(self.output)
        self.process.send_signal(KILL)
        while KILLED not in self.output[seen:] and self.process.returncode is None:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
