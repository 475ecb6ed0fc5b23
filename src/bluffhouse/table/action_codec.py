"""What a button sends back: a typed value, with one way to write it and to read it."""

import re
from collections.abc import Callable
from string import Formatter
from typing import Any, ClassVar, Literal, Self, dataclass_transform, get_args, get_origin, get_type_hints

from bluffhouse.kit import Refusal, tr
from bluffhouse.kit.value import value


class UnknownButton(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("That button is not one of mine."))


@dataclass_transform(frozen_default=True)
class Action:
    """A subclass with no `form` starts a family, which reads all of its members. A member is a
    value whose form is a verb and its fields, such as "set:{name}:{typed}".

    Buttons stay on screen from one release to the next, so a form never changes.
    """

    _members: ClassVar[dict[str, list[type[Any]]]]  # by verb
    _form: ClassVar[str]
    _pattern: ClassVar[re.Pattern[str]]
    _readers: ClassVar[dict[str, Callable[[str], Any]]]
    _writers: ClassVar[dict[str, Callable[[Any], str]]]

    def __init_subclass__(cls, form: str | None = None) -> None:
        if form is None:
            cls._members = {}
            return
        value(cls)
        types, pattern, cls._form, cls._readers, cls._writers = get_type_hints(cls), "", form, {}, {}
        for literal, name, _, _ in Formatter().parse(form):
            pattern += re.escape(literal)
            if name:
                shape, cls._readers[name], cls._writers[name] = _field(types[name])
                pattern += f"(?P<{name}>{shape})"
        cls._pattern = re.compile(pattern)
        cls._members.setdefault(form.partition(":")[0], []).append(cls)

    def encode(self) -> str:
        return self._form.format_map(
            {name: write(getattr(self, name)) for name, write in self._writers.items()}
        )

    @classmethod
    def decode(cls, text: str) -> Self:
        """The text comes from outside and may be anything. No database takes a NUL or half a character."""
        for member in cls._members.get(text.partition(":")[0], ()) if text.isprintable() else ():
            if found := member._pattern.fullmatch(text):
                action: Self = member(**{name: read(found[name]) for name, read in member._readers.items()})
                return action
        raise UnknownButton


def _field(kind: Any) -> tuple[str, Callable[[str], Any], Callable[[Any], str]]:
    """What a field of this type looks like, how to read it and how to write it."""
    if get_origin(kind) is Literal:
        return "|".join(map(re.escape, get_args(kind))), str, str
    if get_origin(kind) is tuple:
        return "[^:]*", lambda text: tuple(text.split(".")) if text else (), ".".join
    if issubclass(kind, Action):
        return ".*", kind.decode, kind.encode
    if kind is bool:
        return "1?", bool, lambda flag: "1" if flag else ""
    return {int: "-?[0-9]{1,16}", str: "[^:]*"}[kind], kind, str
