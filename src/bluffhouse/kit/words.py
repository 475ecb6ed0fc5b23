"""Lazy words: translated, given names and escaped only where they are drawn."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Any, TypeAlias

from bluffhouse.kit.value import value


@value
class Text:
    """An English message with `{placeholders}`, and what fills them."""

    message: str
    values: tuple[tuple[str, "Words"], ...] = ()
    plural: str | None = None
    context: str | None = None
    to_reader: tuple[tuple[str, str, str | None], ...] = ()  # placeholder, message, plural

    def if_you(self, placeholder: str, message: str) -> "Text":
        """The wording for a reader who is the one that a placeholder names. It shares this one's values:

        tr("{who} doubted {bidder}", ...).if_you("who", "You doubted {bidder}")
        """
        return self._or_else(placeholder, message, None)

    def if_you_n(self, placeholder: str, singular: str, plural: str) -> "Text":
        """The same for a message made by `trn`."""
        return self._or_else(placeholder, singular, plural)

    def _or_else(self, placeholder: str, message: str, plural: str | None) -> "Text":
        to_reader = (*self.to_reader, (placeholder, message, plural))
        return Text(self.message, self.values, self.plural, self.context, to_reader)

    def read_by(self, seat: int) -> "Text":
        values = dict(self.values)
        for placeholder, message, plural in self.to_reader:
            if _names_only(values[placeholder], seat):
                return Text(message, self.values, plural)
        return self


@value
class Who:
    """The name of whoever sits in a seat."""

    seat: int


@value
class Command:
    """A chat command, and perhaps what to type after it. A page names its own control instead."""

    name: str
    example: "Words" = ""


@value
class Bold:
    words: "Words"


@value
class Joined:
    parts: tuple["Words", ...]
    separator: str


# A plain string is shown as it is, so it suits symbols and users' text, never English.
Words: TypeAlias = str | int | Text | Who | Command | Bold | Joined


def _names_only(words: Words, seat: int) -> bool:
    match words:
        case Bold(inner) | Joined([inner]):
            return _names_only(inner, seat)
    return words == Who(seat)


class Refusal(Exception):
    """A request that cannot be granted, with the reason to give whoever made it."""

    def __init__(self, reason: Words) -> None:
        super().__init__(reason)
        self.reason = reason


def tr(message: str, /, **values: Words) -> Text:
    """Mark a message for translation. It must be a literal, so that it can be extracted."""
    return Text(message, tuple(values.items()))


def trn(singular: str, plural: str, n: int, /, **values: Words) -> Text:
    """A message whose form depends on the number `{n}`."""
    return Text(singular, (("n", n), *values.items()), plural)


def trc(context: str, message: str, /, **values: Words) -> Text:
    """A message too short to translate without knowing where it is used."""
    return Text(message, tuple(values.items()), context=context)


def join(parts: Iterable[Words], separator: str = ", ") -> Joined:
    return Joined(tuple(parts), separator)


def spaced(*parts: Words) -> Joined:
    """The parts that are not empty, with spaces between them."""
    return Joined(tuple([part for part in parts if part or part == 0]), " ")


def names(seats: Iterable[int]) -> Joined:
    return join(Who(seat) for seat in seats)


def utf16_length(text: str) -> int:
    """Length as Telegram counts it: most emoji are two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def shorten(text: str, limit: int) -> str:
    if 2 * len(text) <= limit or utf16_length(text) <= limit:
        return text
    kept = text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore")
    return kept.rstrip() + "…"


_JOINERS = "\u200c\u200d"  # invisible, but emoji and several scripts need them
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # classed as letters or symbols, yet drawn as nothing
FINISH_FLAG = "🏁"  # reserved for the final standings


def tidy(text: str) -> str:
    """A user's text as one visible line, or nothing if none of it would show."""
    kept = "".join(
        char
        for char in re.sub(r"\s", " ", text)
        if char in _JOINERS
        or (unicodedata.category(char) not in {"Cc", "Cf", "Cs"} and char not in _BLANKS + FINISH_FLAG)
    )
    visible = any(unicodedata.category(char)[0] not in "MZ" and char not in _JOINERS for char in kept)
    return " ".join(kept.split()) if visible else ""


def words_to_json(words: Words) -> Any:
    match words:
        case Text(message, values, plural, context, to_reader):
            filled = {name: words_to_json(value) for name, value in values}
            return ["text", message, filled, plural, context, *map(list, to_reader)]
        case Command(name, example):
            return ["command", name, words_to_json(example)]
        case Who(seat):
            return ["who", seat]
        case Bold(inner):
            return ["bold", words_to_json(inner)]
        case Joined(parts, separator):
            return ["join", [words_to_json(part) for part in parts], separator]
    return words


def words_from_json(data: Any) -> Words:
    match data:
        case ["text", message, values, plural, context, *to_reader]:
            filled = tuple((name, words_from_json(value)) for name, value in values.items())
            return Text(message, filled, plural, context, tuple(map(tuple, to_reader)))
        case ["command", name, example]:
            return Command(name, words_from_json(example))
        case ["who", seat]:
            return Who(seat)
        case ["bold", inner]:
            return Bold(words_from_json(inner))
        case ["join", parts, separator]:
            return join(map(words_from_json, parts), separator)
        case str() | int():
            return data
    raise ValueError("not stored words")
