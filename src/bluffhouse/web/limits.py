"""How much one client may ask of us."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bluffhouse.kit import Refusal, tr

MESSAGE_BYTES = 4096
FRAME_BYTES = 65536  # beyond this a message is not even read, and its socket is closed
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 40, 10  # for each socket
OPEN_TABLES = 12  # for each person
TABLES_AN_HOUR = 60  # for each address
SOCKETS = 60  # for each address: a party may share one
CONNECTIONS_A_MINUTE = 120  # for each address
HELLO_SECONDS = 20
CLIENTS_REMEMBERED = 20_000


class Allowance:
    """A token bucket for each client."""

    def __init__(self, most: int, per_second: float, now: Callable[[], float] = time.monotonic) -> None:
        self._most, self._per_second, self._now = most, per_second, now
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def take(self, client: str = "") -> bool:
        now = self._now()
        left, at = self._buckets.pop(client, (self._most, now))
        left = min(self._most, left + (now - at) * self._per_second)
        granted = left >= 1
        self._buckets[client] = (left - granted, now)
        if len(self._buckets) > CLIENTS_REMEMBERED:
            self._buckets.popitem(last=False)
        return granted


class Limits:
    """The limits that go by address. Each worker counts by itself."""

    def __init__(self) -> None:
        self._tables = Allowance(TABLES_AN_HOUR, TABLES_AN_HOUR / 3600)
        self._connections = Allowance(CONNECTIONS_A_MINUTE, CONNECTIONS_A_MINUTE / 60)
        self._sockets: Counter[str] = Counter()

    def count_table(self, address: str) -> None:
        if not self._tables.take(address):
            raise Refusal(
                tr(
                    "Too many tables have been opened from your network: the limit is {limit} an hour.",
                    limit=TABLES_AN_HOUR,
                )
            )

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if not self._connections.take(address):
            raise Refusal(tr("Your network is connecting too often. Wait a minute, then try again."))
        if self._sockets[address] >= SOCKETS:
            raise Refusal(
                tr(
                    "Too many pages are open from your network: the limit is {limit}. Close some.",
                    limit=SOCKETS,
                )
            )
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
