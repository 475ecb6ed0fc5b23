"""Words and scene blocks as Telegram's HTML. Text is escaped here and nowhere else."""

import hashlib
import html
import re
from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from typing import Any, TypeAlias

from pydantic_core import to_json

from bluffhouse.i18n import Voice, as_typed
from bluffhouse.kit import (
    Block,
    Bold,
    Cards,
    Heading,
    Line,
    Place,
    Roster,
    Seat,
    Words,
    join,
    names,
    shorten,
    spaced,
    utf16_length,
)
from bluffhouse.kit.value import value
from bluffhouse.quoting import inert, isolated
from bluffhouse.table.actions import TableAction
from bluffhouse.table.buttons import Button
from bluffhouse.telegram import limits
from bluffhouse.telegram.taps import OnTable

Key: TypeAlias = dict[str, str]  # an inline keyboard button as the API takes it
GRID_WIDTH = 4
NAMES_A_LINE = 8  # of a compact roster
LABEL_LIMIT = 64  # a phone shows less than this anyway

_escape = partial(html.escape, quote=False)


@value
class Content:
    """A message, ready to send."""

    html: str
    keys: Sequence[Sequence[Key]] = ()

    @cached_property
    def digest(self) -> str:
        return hashlib.blake2b(to_json((self.html, self.keys)), digest_size=8).hexdigest()


@value
class Marks:
    """What the table adds to a game's roster."""

    awaited: Sequence[Seat] = ()
    stood_in_for: Sequence[Seat] = ()  # people's seats that an AI plays


NO_MARKS = Marks()


class HtmlWriter:
    """Writes for one language and one table's seats, and for one `reader` if the message has only one.

    Name the `bot` for a group: with privacy mode on, a command without its name may not reach it.
    """

    def __init__(
        self, language: str, names: Sequence[str] = (), *, reader: Seat | None = None, bot: str | None = None
    ) -> None:
        command = partial(as_typed, suffix=f"@{bot}") if bot else as_typed
        self.html = Voice(language, names, _escape, "<b>{}</b>", reader, command, inert)
        self.plain = Voice(
            language, names, reader=reader, command=command, quote=isolated
        )  # for buttons and toasts

    def toast(self, words: Words) -> str:
        return shorten(self.plain(words), limits.TOAST)

    def blocks(self, scene: Iterable[Block], marks: Marks = NO_MARKS) -> str:
        return self.lines(scene_words(scene, marks))

    def lines(self, scene: Words) -> str:
        return self.html(scene).strip("\n").replace("\n\n\n", "\n\n")

    def key(self, button: Button, table: str | None = None) -> Key:
        """A table's own buttons need its id."""
        action = (
            OnTable(table, button.action)
            if table and isinstance(button.action, TableAction)
            else button.action
        )
        key = {"text": shorten(self.plain(button.label), LABEL_LIMIT), "callback_data": action.encode()}
        return key | {"style": button.tone} if button.tone else key

    def keys(self, rows: Iterable[Iterable[Button]], table: str | None = None) -> list[list[Key]]:
        return [[self.key(button, table) for button in row] for row in rows]

    def link(self, label: Words, url: str) -> Key:
        return {"text": self.plain(label), "url": url}


def shown_text(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]+>", "", markup))


def shown_length(markup: str) -> int:
    """The length that Telegram's limits count."""
    return utf16_length(shown_text(markup))


def fits(markup: str, limit: int) -> bool:
    return utf16_length(markup) <= limit or shown_length(markup) <= limit  # the first is quicker


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)


def scene_words(scene: Iterable[Block], marks: Marks = NO_MARKS) -> Words:
    return join((_block(block, marks) for block in scene), "\n")


def _block(block: Block, marks: Marks) -> Words:
    match block:
        case Heading(words):
            return Bold(words)
        case Line(words):
            return words
        case Roster():
            return join(["", *_roster(block, marks), ""], "\n")
        case Cards():
            return _cards(block)


def _roster(roster: Roster, marks: Marks) -> list[Words]:
    lines: dict[object, list[Place]] = {}
    for place in roster.places:
        looks = (
            place.seat in marks.awaited,
            place.seat in marks.stood_in_for,
            place.out,
            place.status,
            place.cards,
        )
        lines.setdefault(looks if roster.compact else place.seat, []).append(place)
    return [_places(alike, marks) for alike in lines.values()]


def _places(alike: Sequence[Place], marks: Marks) -> Words:
    place, more = alike[0], len(alike) - NAMES_A_LINE
    who = spaced(names(each.seat for each in alike[:NAMES_A_LINE]), f"+{more}" if more > 0 else "")
    mark = "👉" if place.seat in marks.awaited else "✖️" if place.out else "▫️"
    details = [place.status, spaced(*(card.text for card in place.cards)) if place.cards else ""]
    robot = "🤖" if place.seat in marks.stood_in_for and not place.out else ""
    return spaced(mark, robot, join([who, *(detail for detail in details if detail != "")], " · "))


def _cards(block: Cards) -> Words:
    label = "" if block.label == "" else join([block.label, ":"], "")
    texts = [card.text for card in block.cards]
    if block.layout == "row":
        return spaced(label, *texts, block.note)
    lines: list[Words]
    if block.layout == "grid":
        lines = [join(texts[start : start + GRID_WIDTH], " · ") for start in range(0, len(texts), GRID_WIDTH)]
    else:
        lines = [
            card.text if card.note == "" else join([card.text, card.note], " – ") for card in block.cards
        ]
    return join((line for line in (label, *lines, block.note) if line != ""), "\n")


def text_params(content: Content) -> dict[str, Any]:
    return {
        "text": content.html,
        "parse_mode": "HTML",
        "link_preview_options": {"is_disabled": True},
        "reply_markup": {"inline_keyboard": content.keys} if content.keys else None,
    }
