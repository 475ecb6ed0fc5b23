"""Options: pydantic fields from which `/set`, the menus, the web form and the docs all derive."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, model_validator

from bluffhouse.kit.words import Refusal, Text, Words, join, shorten, tidy, tr

Value: TypeAlias = bool | int | str | None

HOUR = 3600
_SYNONYMS = {"yes": "on", "true": "on", "no": "off", "false": "off", "none": "off"}
_SECONDS_IN = {"": 1, "s": 1, "m": 60, "min": 60, "h": 3600}


@dataclass(frozen=True)
class Option:
    """Annotates a field of `Options` with what it means and what it may be."""

    label: Text
    offered: tuple[Value, ...]  # what menus cycle through
    span: tuple[int, int] | None = None  # any whole number within these bounds may be typed too
    none: str = "off"  # how None is spelt
    words: Mapping[str, Text] = field(default_factory=dict, hash=False)  # for values that are words
    is_clock: bool = False
    paces: Mapping[str, int] = field(default_factory=dict, hash=False)  # a clock's seconds at each pace
    is_shared: bool = False  # it means the same in every game, so a chat sets it for all at once
    is_name: bool = False  # any name may be typed; the host checks that it exists

    def spell(self, value: Value) -> str:
        if isinstance(value, bool):
            return "on" if value else "off"
        return self.none if value is None else str(value)

    def show(self, value: Value) -> Words:
        spelt = self.spell(value)
        if self.is_clock and isinstance(value, int):
            return duration(value)
        if self.is_name:
            return spelt
        return {"on": tr("on"), "off": tr("off"), "auto": tr("auto"), **self.words}.get(spelt, spelt)

    def allows(self, value: Value) -> bool:
        in_span = self.span and isinstance(value, int) and self.span[0] <= value <= self.span[1]
        return bool(in_span) or self.is_name or value in self.offered

    def allowed(self) -> Words:
        """The values as they are typed."""
        if not self.span:
            return join(map(self.spell, self.offered))
        low, high = self.span
        words = (self.spell(value) for value in self.offered if not isinstance(value, int))
        most = tr("{n} s", n=high) if self.is_clock else high
        return join([tr("{low} to {high}", low=low, high=most), *words])

    def parse(self, name: str, text: str) -> Value:
        typed = text.strip().casefold()
        if self.is_name:
            return typed
        for value in self.offered:
            if self.spell(value) == _SYNONYMS.get(typed, typed):
                return value
        units = _SECONDS_IN if self.is_clock else {"": 1}
        if self.span and (amount := re.fullmatch(r"(\d{1,9}) ?(\w*)", typed)) and amount[2] in units:
            number = int(amount[1]) * units[amount[2]]
            if self.allows(number):
                return number
        raise Refusal(
            tr(
                "“{value}” is not a value for {option}. Allowed: {allowed}.",
                value=shorten(tidy(text), 20),
                option=name,
                allowed=self.allowed(),
            )
        )


def switch(label: Text) -> Option:
    return Option(label, (False, True))


def clock(label: Text, **paces: int) -> Option:
    """Give its seconds at the `quick` and the `slow` pace. At any other it keeps its default."""
    offered = (15, 30, 60, 180, 600, HOUR, 24 * HOUR, None)
    return Option(label, offered, span=(5, 24 * HOUR), is_clock=True, is_shared=True, paces=paces)


def duration(seconds: int) -> Text:
    if seconds % 3600 == 0:
        return tr("{n} h", n=seconds // 3600)
    if seconds % 60 == 0 and seconds > 60:
        return tr("{n} min", n=seconds // 60)
    return tr("{n} s", n=seconds)


Timer: TypeAlias = Annotated[int | None, clock(tr("Time for a move"), quick=20, slow=12 * HOUR)]
Talk: TypeAlias = Annotated[int | None, clock(tr("Time to talk"), quick=60, slow=12 * HOUR)]
BANTER = Option(tr("AI banter"), (False, True), is_shared=True)
STANDARD_PACK = "standard"
PackName: TypeAlias = Annotated[str, Option(tr("Card pack"), (STANDARD_PACK,), is_name=True)]


class Options(BaseModel):
    """A game's variants. Annotate every field with an `Option`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    timer: Timer = 60
    # The table's alone. No rule may read it, since a state stored before it existed has the default.
    reveal: Annotated[bool, switch(tr("Reveal secrets at the end"))] = True
    banter: Annotated[bool, BANTER] = True  # also the table's alone

    @classmethod
    @cache
    def described(cls) -> Mapping[str, Option]:
        return {
            name: next(note for note in info.metadata if isinstance(note, Option))
            for name, info in cls.model_fields.items()
        }

    @classmethod
    def option(cls, name: str) -> Option:
        if name not in cls.described():
            unknown = shorten(tidy(name), 20)
            raise Refusal(
                tr(
                    "There is no option “{name}”. Options: {options}.",
                    name=unknown,
                    options=join(cls.described()),
                )
            )
        return cls.described()[name]

    @classmethod
    def parse(cls, typed: Mapping[str, str]) -> Self:
        """Options from their typed spellings; the rest keep their defaults."""
        return cls.model_validate({name: cls.option(name).parse(name, text) for name, text in typed.items()})

    def in_full(self) -> dict[str, str]:
        """Every option as it is typed, so that no later change of a default can alter them."""
        return {name: option.spell(getattr(self, name)) for name, option in self.described().items()}

    def variant(self) -> dict[str, str]:
        """Only the options that differ from their defaults."""
        fields = type(self).model_fields
        return {
            name: typed
            for name, typed in self.in_full().items()
            if getattr(self, name) != fields[name].default
        }

    @model_validator(mode="after")
    def _values_are_allowed(self) -> Self:
        for name, option in self.described().items():
            if not option.allows(getattr(self, name)):
                raise ValueError(f"{getattr(self, name)!r} is not a value for {name}")
        return self
