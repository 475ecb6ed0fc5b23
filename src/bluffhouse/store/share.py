"""Which worker looks after which chat.

It is a preference that keeps a chat's tables decoded in one process. Locks and leases keep play right
whoever does the work, so workers may disagree for a moment, and any of them takes work that is long overdue.
"""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import sqlalchemy as sa

SHARDS = 256
STRAY_AFTER = 5  # seconds overdue


@dataclass(frozen=True)
class Share:
    place: int | None = None  # this worker's number, if it looks after chats at all
    places: frozenset[int] = frozenset()  # all that are taken. With none, every chat is everyone's

    @cached_property
    def _owners(self) -> list[int | None]:
        return [_keenest(self.places, shard) for shard in range(SHARDS)]

    @cached_property
    def mask(self) -> str:
        """For `in_share`."""
        return "".join("1" if self.has(shard) else "0" for shard in range(SHARDS))

    def owner(self, chat: int) -> int | None:
        return self._owners[abs(chat) % SHARDS]

    def has(self, chat: int) -> bool:
        return self.owner(chat) in {self.place, None}


def _keenest(places: Collection[int], shard: int) -> int | None:
    """Rendezvous hashing: a worker's coming or going moves no chats but its own."""
    return max(places, key=lambda place: hashlib.blake2b(f"{place}:{shard}".encode()).digest(), default=None)


def in_share(chat: sa.Column[Any]) -> sa.ColumnElement[bool]:
    """Rows of the chats in a `mask`, and those of no chat."""
    shard = sa.cast(sa.func.abs(chat) % SHARDS, sa.Integer)
    return sa.or_(chat.is_(None), sa.func.substr(sa.bindparam("mask", type_=sa.Text), shard + 1, 1) == "1")
