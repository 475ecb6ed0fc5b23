"""Values that are cheap to make."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def value(cls: type[T]) -> type[T]:
    """A dataclass that only the type checker holds frozen.

    Really freezing one triples the cost of making it, and every move makes hundreds of these.
    """
    return dataclass(unsafe_hash=True)(cls)
