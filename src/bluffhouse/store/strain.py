"""Noticing that a process has more play than it can keep up with."""

import math

LONG_QUEUE = 60  # people whose taps wait for the store at once
LASTING = 4  # seconds; a burst, such as what has gathered during a restart, is over sooner
LULL = 2  # seconds with no long queue, which end a burst
COOLING = 10  # seconds with none, which end an overload


class Strain:
    """It goes by the length of the queue, which says the same on a slow machine and on a fast one."""

    def __init__(self) -> None:
        self._since = self._latest = self._until = -math.inf

    def note(self, waiting: int, now: float) -> None:
        if waiting < LONG_QUEUE:
            return
        if now - self._latest > LULL and not self.is_overloaded(now):
            self._since = now
        self._latest = now
        if now - self._since >= LASTING:
            self._until = now + COOLING

    def is_overloaded(self, now: float) -> bool:
        return now < self._until
