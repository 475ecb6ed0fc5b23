"""Turning lazy words into text in one language."""

import io
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from bluffhouse.kit.value import value
from bluffhouse.kit.words import Bold, Command, Joined, Text, Who, Words, spaced

ENGLISH = "en"
LANGUAGES = {
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
    "zh_Hant": "繁體中文",
}
_SEPARATORS = {("zh_Hant", ", "): "、"}


def closest_language(code: str | None) -> str | None:
    """Our language for a tag such as `pt-br`, or for a language's own name."""
    typed = (code or "").strip().casefold()
    base = typed.replace("_", "-").partition("-")[0]
    for language, name in LANGUAGES.items():
        if base == language.partition("_")[0] or typed in {name.casefold(), name.casefold().split()[0]}:
            return language
    return None


@cache
def _catalogue(language: str) -> NullTranslations:
    # Compiled in memory, so that there is no build step to forget.
    source = files("bluffhouse") / "locales" / f"{language}.po"
    if language not in LANGUAGES or not source.is_file():
        return NullTranslations()
    compiled = io.BytesIO()
    write_mo(compiled, read_po(io.BytesIO(source.read_bytes())))
    compiled.seek(0)
    return GNUTranslations(compiled)


@lru_cache(maxsize=20_000)
def _template(
    language: str,
    escape: Callable[[str], str],
    message: str,
    context: str | None,
    plural: str | None,
    n: Words,
) -> str:
    catalogue = _catalogue(language)
    if plural is not None:
        assert isinstance(n, int)
        return escape(catalogue.ngettext(message, plural, abs(n)))
    return escape(catalogue.gettext(message) if context is None else catalogue.pgettext(context, message))


@lru_cache(maxsize=20_000)
def _quoted(escape: Callable[[str], str], quote: Callable[[str], str], text: str) -> str:
    """Remembered, since a board is mostly the same few names and symbols."""
    return escape(quote(text))


@cache
def _separator(language: str, escape: Callable[[str], str], separator: str) -> str:
    return _SEPARATORS.get((language, separator)) or escape(separator)


def as_typed(command: Command, suffix: str = "") -> Words:
    return spaced(Text(f"/{command.name}{suffix}"), command.example)


@value
class Voice:
    """Says words in one language, about one table's seats.

    Every piece of text passes through `escape` exactly once, and values are never read as templates,
    so users' text stays text. Any plain string or name may be a user's, and goes through `quote` first.
    """

    language: str = ENGLISH
    names: Sequence[str] = ()
    escape: Callable[[str], str] = str
    bold: str = "{}"
    reader: int | None = None  # the seat that is called "you"
    command: Callable[[Command], Words] = as_typed
    quote: Callable[[str], str] = str

    def __call__(self, words: Words) -> str:
        return self._say(words)

    def _say(self, words: Words) -> str:
        # A board makes hundreds of these calls. `match`, comprehensions and `__call__` are all slower.
        if type(words) is str:
            return _quoted(self.escape, self.quote, words)
        if type(words) is Text:
            if words.to_reader and self.reader is not None:
                words = words.read_by(self.reader)
            n = words.values[0][1] if words.plural else 0
            template = _template(self.language, self.escape, words.message, words.context, words.plural, n)
            values = {}
            for name, inner in words.values:
                values[name] = self._say(inner)
            return template.format_map(values)
        if type(words) is Joined:
            parts = []
            for inner in words.parts:
                parts.append(self._say(inner))  # noqa: PERF401
            return _separator(self.language, self.escape, words.separator).join(parts)
        if type(words) is Who:
            return _quoted(self.escape, self.quote, self.names[words.seat])
        if type(words) is Bold:
            return self.bold.format(self._say(words.words))
        if type(words) is Command:
            return self._say(self.command(words))
        return str(words)


english = Voice()
