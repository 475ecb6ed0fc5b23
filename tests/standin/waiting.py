"""Waiting for things to happen, without sleeps."""

import asyncio
import contextlib
import time

# A predicate may also read what the stand-in cannot see change, such as a database or a process.
RECHECK_SECONDS = 0.2


class Changes:
    def __init__(self):
        self._next = None

    def notify(self):
        if self._next:
            self._next.set()
            self._next = None

    def next(self):
        """Awaitable for the first change after this call, even if that comes before the await."""
        self._next = self._next or asyncio.Event()
        return self._next.wait()

    async def until(self, predicate, seconds, describe):
        __tracebackhide__ = True
        deadline = time.monotonic() + seconds
        while not (value := predicate()):
            if (left := deadline - time.monotonic()) <= 0:
                raise AssertionError(f"Still not true after {seconds} s.\n\n{describe()}")
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(min(left, RECHECK_SECONDS)):
                    await self.next()
        return value
