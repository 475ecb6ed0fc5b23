"""The log in words: all of it as a history, and its end as the board's news."""

from collections.abc import Iterable
from itertools import dropwhile, takewhile
from typing import Any

from bluffhouse.kit import AnyGame, Bold, Heading, Line, Seat, Words
from bluffhouse.kit.log import Entry, facts_known
from bluffhouse.kit.scene import narrated
from bluffhouse.table import notices
from bluffhouse.table.model import Table
from bluffhouse.table.notices import Notice

NEWS_LINES = 12


def _told(game: AnyGame, fact: Any) -> tuple[Heading | Line, ...]:
    return narrated(notices.narrate(fact) if isinstance(fact, Notice) else game.narrate(fact))


def history(game: AnyGame, viewer: Seat | None, log: Iterable[Entry]) -> list[Heading | Line]:
    """All that a viewer has learned, in order, with a heading for each round."""
    return [line for fact in facts_known(viewer, log) for line in _told(game, fact)]


def _news_in(game: AnyGame, log: Iterable[Entry]) -> list[Words]:
    facts = (fact for fact in facts_known(None, log) if isinstance(fact, Notice) or game.is_news(fact))
    lines = (line for fact in facts for line in _told(game, fact))
    return [Bold(line.words) if isinstance(line, Heading) else line.words for line in lines]


def news(table: Table) -> tuple[Words, ...]:
    """What everyone has lately learned, less what the scene shows."""
    return tuple(_news_in(table.game, table.log.recent)[-NEWS_LINES:])


def fresh_news(table: Table) -> int:
    """How many of the last lines of news led to the open prompt or came during it. The others are old."""
    fresh = (entry for entry in table.log.recent if entry.prompt_number == table.prompt_number)
    return len(_news_in(table.game, fresh))


def last_told(table: Table) -> int | None:
    """The number of the latest entry that is news."""
    told = (entry.number for entry in reversed(table.log.recent) if _news_in(table.game, [entry]))
    return next(told, None)


def result_of(before: Table, after: Table) -> list[Words]:
    """What everyone learned from a move, up to the start of any next round."""
    entries = (
        entry for entry in after.log.recent if entry.number >= before.log.length and entry.cause == "person"
    )
    lines = dropwhile(lambda line: isinstance(line, Heading), history(after.game, None, entries))
    return [line.words for line in takewhile(lambda line: isinstance(line, Line), lines)]
