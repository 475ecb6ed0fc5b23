"""Reading what follows a command. However it was typed, it leaves here in its one stored spelling."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from babel import Locale

from bluffhouse import reading
from bluffhouse.games import GAME_NAMES, GAMES
from bluffhouse.i18n import LANGUAGES, closest_language
from bluffhouse.kit import AnyGame, Level, Option, Refusal, Words, join, shorten, spaced, tidy, tr
from bluffhouse.table.buttons import LEVEL_NAMES
from bluffhouse.table.cast import CAST, Character
from bluffhouse.vocabulary import AND

LONGEST = 200  # characters that are read; no name or value comes near it
WORDS_IN_A_NAME = 16
_WORD = re.compile(r"[\u3400-\u9fff]|[^\s=:：·\u3400-\u9fff]+")  # in Chinese, each character
_BETWEEN = " \n\t\u00a0\u202f=:：·"
SWITCH: dict[str, tuple[Words, ...]] = {
    "on": (tr("on"), "on", "yes", "true", "enable", "sí", "oui", "sim", "да", "是", "開"),
    "off": (tr("off"), "off", "no", "false", "none", "disable", "non", "não", "нет", "否", "關"),
}  # fmt: skip
_LEVELS = {level: (level, name, tr("AI level: {level}", level=name)) for level, name in LEVEL_NAMES.items()}
_RIVALS = {key: (rival.name,) for key, rival in CAST.items()}
_SEATS = {"ai", "bot", "bots", "seat", "seats", "player", "players", "x"}


class Opening(NamedTuple):
    """A text that begins with a name."""

    key: str
    name: str  # as it was typed
    rest: str


def opening(text: str, candidates: reading.Candidates[str]) -> Opening | None:
    """The candidate with the longest name that begins a text."""
    first_part = text[:LONGEST].partition("·")[0]
    for word in reversed([*_WORD.finditer(first_part)][:WORDS_IN_A_NAME]):
        if (key := reading.find(text[: word.end()], candidates)) is not None:
            return Opening(key, text[: word.end()], text[word.end() :].strip(_BETWEEN))
    return None


def refuse_near_miss(text: str, candidates: reading.Candidates[reading.T]) -> None:
    """For where other words are allowed too, so that only what looks like a slip is questioned."""
    if near := reading.nearest(text[:LONGEST], candidates):
        raise Refusal(tr("Did you mean “{name}”?", name=near))


def quoted(text: str) -> str:
    return shorten(tidy(text), 30)


def game(text: str) -> AnyGame:
    unknown = tr("I don’t know a game called “{name}”. Games: {games}.", name=quoted(text), games=join(GAMES))
    return GAMES[reading.choose(text[:LONGEST], GAME_NAMES, unknown)]


def value(option: Option, name: str, text: str) -> str:
    """An option's value as `Options.parse` takes it."""
    text = text[:LONGEST]
    amount = reading.seconds(text) if option.is_clock else _amount(text)
    if amount is not None and any(type(each) is int for each in option.offered) and option.allows(amount):
        return option.spell(amount)
    try:
        return option.spell(option.parse(name, text))
    except Refusal as refusal:
        spellings = {
            option.spell(each): option.show(each) for each in option.offered if type(each) is not int
        }
        named = {spelt: (spelt, shown, *SWITCH.get(spelt, ())) for spelt, shown in spellings.items()}
        return reading.choose(text, named, refusal.reason)


def _amount(text: str) -> int | None:
    """A number, and perhaps a word for what it counts."""
    numbers, unit = reading.split_numbers(text)
    return numbers[0] if len(numbers) == 1 and len(unit) <= 1 else None


def one_of(typed: str, names: Iterable[str], unknown: Words) -> str:
    """One of the names that people have given things, of which two may differ by no more than an accent."""
    known = {name: [name] for name in names}
    return typed if typed in known else reading.choose(typed[:LONGEST], known, unknown)


def rivals(text: str) -> list[Character]:
    """Those named, if the text names any. It must then hold nothing else."""
    words = [word for word in reading.words(text[:LONGEST]) if word.isalnum() and word not in AND]
    if not any(reading.find(word, _RIVALS) for word in words):
        return []
    only_names = tr("A rival takes one seat and has no level. Give only names, such as: /ai Zefi Runa")
    return [CAST[key] for key in dict.fromkeys(reading.choose(word, _RIVALS, only_names) for word in words)]


def ai_seats(text: str) -> tuple[Level, int]:
    """A level and a number, in either order, and each of them optional."""
    usage = tr("Give a level (easy, medium or hard) and a number of seats, such as: /ai hard 2")
    numbers, words = reading.split_numbers(text[:LONGEST])
    if len(numbers) > 1 or min(numbers, default=1) < 1:
        raise Refusal(usage)
    level = reading.find(" ".join(words), _LEVELS)
    if level is None and (rest := " ".join(word for word in words if word not in _SEATS)):
        if not reading.nearest(rest, _LEVELS):
            refuse_near_miss(rest, _RIVALS)
        level = reading.choose(rest, _LEVELS, usage)
    return level or "medium", min(numbers, default=1)


@cache
def _language_names() -> dict[str, list[Words]]:
    in_each = [Locale.parse(language).languages for language in LANGUAGES]
    return {
        code: [
            own,
            _with_code(code),
            *(names[tag] for names in in_each for tag in {code, code[:2]} if tag in names),
        ]
        for code, own in LANGUAGES.items()
    }


def _with_code(language: str) -> Words:
    return spaced(LANGUAGES[language], f"({language[:2]})")


def language(text: str) -> str:
    spoken = join(map(_with_code, LANGUAGES))
    unknown = tr("I don’t speak that language. Choose from: {languages}.", languages=spoken)
    return closest_language(text.strip(".!")) or reading.choose(text[:LONGEST], _language_names(), unknown)


def place(text: str) -> Literal["private", "group"] | None:
    """Where a hand opens."""
    places: dict[Literal["private", "group"], tuple[Words, ...]] = {
        "private": ("private", "in private", "privado", "privé", "лично", "私訊", tr("In our private chat")),
        "group": ("group", "grupo", "groupe", "группа", "群組", tr("In the group")),
    }
    found = reading.find(text[:LONGEST], places)
    if found is None:
        refuse_near_miss(text, places)
    return found
