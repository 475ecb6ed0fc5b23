"""Flood limits. `take` books a write and returns 0, or returns the seconds until one would be allowed."""

from collections import deque

GROUP_WINDOWS = ((20, 60.0), (5, 5.0))  # writes, seconds
PRIVATE_BURST = 3
PRIVATE_INTERVAL = 1.0


class GroupQuota:
    def __init__(self, time_scale):
        self._windows = [(writes, seconds * time_scale) for writes, seconds in GROUP_WINDOWS]
        self._recent = deque(maxlen=max(writes for writes, _ in GROUP_WINDOWS))

    @property
    def free_at(self):
        full = (self._recent[-n] + seconds for n, seconds in self._windows if len(self._recent) >= n)
        return max(full, default=0)

    def take(self, now):
        if (wait := self.free_at - now) > 0:
            return wait
        self._recent.append(now)
        return 0


class PrivateQuota:
    def __init__(self, time_scale):
        self._interval = PRIVATE_INTERVAL * time_scale
        self._rested_at = 0.0

    def take(self, now):
        backlog = max(self._rested_at - now, 0)
        if (wait := backlog - (PRIVATE_BURST - 1) * self._interval) > 0:
            return wait
        self._rested_at = now + backlog + self._interval
        return 0
