"""Helpers for seats, which are numbered from 0 round a fixed circle, and for the tuples they index."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypeVar

Seat: TypeAlias = int
T = TypeVar("T")


def around(first: Seat, seats: int) -> tuple[Seat, ...]:
    """Every seat in playing order, starting with `first`."""
    return tuple((first + step) % seats for step in range(seats))


def next_seat(seat: Seat, seats: int, playing: Callable[[Seat], object] = lambda _: True) -> Seat:
    return next(other for other in around(seat + 1, seats) if playing(other))


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The items less one copy of `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def places(results: Sequence[Any]) -> tuple[int, ...]:
    """Each seat's place, from 1, where a higher result is better and equal results share a place."""
    return tuple(1 + sum(other > result for other in results) for result in results)
