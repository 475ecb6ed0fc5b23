"""Seeded chance: a match can be replayed from its secret, and cannot be predicted without it."""

import hashlib
from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def generator(secret: bytes, step: int, purpose: str) -> Random:
    """A fresh generator for each step and purpose, so that no draw tells anything about another."""
    return Random(hashlib.blake2b(f"{step}:{purpose}".encode(), key=secret).digest())


def shuffled(items: Iterable[T], rng: Random) -> tuple[T, ...]:
    deck = list(items)
    rng.shuffle(deck)
    return tuple(deck)
