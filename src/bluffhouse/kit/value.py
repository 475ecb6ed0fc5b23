"""Values that are cheap to make and to copy."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def value(cls: type[T]) -> type[T]:
    """A dataclass that only the type checker holds frozen.

    Really freezing one triples the cost of making it, and every move makes hundreds of these.
    """
    return dataclass(unsafe_hash=True)(cls)


@cache
def _layout(cls: Any) -> tuple[dict[str, int], Callable[[Any], tuple[Any, ...]]]:
    names = [field.name for field in fields(cls)]
    return {name: position for position, name in enumerate(names)}, attrgetter(*names)


if TYPE_CHECKING:
    from dataclasses import replace as replace
else:

    def replace(old: Any, /, **changes: Any) -> Any:
        """`dataclasses.replace` in a third of the time, for a class of two or more positional fields."""
        positions, read = _layout(type(old))
        values = list(read(old))
        for name, new in changes.items():
            values[positions[name]] = new
        return type(old)(*values)
