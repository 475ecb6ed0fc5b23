"""Chameleon's pack format.

Topics are separated by blank lines. The first line of each is its title, which a blank line may follow,
and each further line is a word, with or without clues for the AI: `Toast | crumbs, golden, soldiers`.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bluffhouse.games.chameleon.canonical import written
from bluffhouse.games.chameleon.topics import FEWEST_WORDS, LONGEST, MOST_WORDS, Topic, folded
from bluffhouse.kit import CheckedPack, Pack, Refusal, Words, join, shorten, tidy, tr, trn
from bluffhouse.kit.packtext import TextLine, all_marked, check_size, read_lines, strip_markers

MOST_CLUES = 12
TOPICS_FOR_A_FULL_GAME = 5
LINES_NAMED = 5  # in a remark

_BEFORE_CLUES = re.compile(r"[|｜]")
_BETWEEN_CLUES = re.compile(r"[,;，；、|｜]")


@dataclass
class Dropped:
    """The lines from which something was left out."""

    topics: list[int] = field(default_factory=list)
    words: list[int] = field(default_factory=list)
    clues: list[int] = field(default_factory=list)


def check_pack(text: str) -> CheckedPack:
    check_size(len(text))
    topics, dropped = _topics(text)
    canonical = written(topics)
    check_size(len(canonical.encode()))  # or else a download of the pack could not be added again
    summary = trn("{n} topic", "{n} topics", len(topics))
    return CheckedPack(Pack(canonical), summary, _remarks(topics, dropped))


def _topics(text: str) -> tuple[tuple[Topic, ...], Dropped]:
    cards, dropped = _markdown_cards(text) or _cards(read_lines(text)), Dropped()
    if not cards:
        raise Refusal(tr("There are no topics in that. A topic is a title, then its words, one a line."))
    topics: dict[tuple[str, frozenset[str]], Topic] = {}
    for title, card in zip(strip_markers([card[0] for card in cards]), cards, strict=True):
        topic = _topic(title, strip_markers(card[1:]), dropped)
        if topics.setdefault((folded(topic.title), frozenset(map(folded, topic.words))), topic) is not topic:
            dropped.topics.append(title.number)
    return tuple(topics.values()), dropped


def _markdown_cards(text: str) -> list[list[TextLine]]:
    """The topics of a file that is nothing but headings, each over one list; otherwise none.

    Read as comments, the headings would be lost and each list's first word would become its title.
    """
    sections: list[list[TextLine]] = []
    for line in read_lines(text, keep_comments=True):
        if line.text.startswith("#"):
            sections.append([TextLine(line.number, line.text.strip("# "))])
        elif line.text and not sections:
            return []
        elif line.text:
            sections[-1].append(line)
    cards = [section for section in sections if len(section) > 1]
    lists = [card[1:] for card in cards]
    unbroken = all(each[-1].number - each[0].number < len(each) and all_marked(each) for each in lists)
    # Titles numbered 1, 2, 3, each below a comment, do not all begin alike.
    begin_alike = len({each[0].text[0] for each in lists}) == 1
    return cards if len(cards) > 1 and unbroken and begin_alike else []


def _cards(lines: Iterable[TextLine]) -> list[list[TextLine]]:
    entries, blanks = [], 0
    for line in lines:
        if line.text:
            entries.append((blanks, line))
        blanks = 0 if line.text else blanks + 1
    # In a double-spaced file, only the wider gaps separate topics.
    spacing = min((gap for gap, _ in entries[1:]), default=0)
    cards: list[list[TextLine]] = []
    for gap, line in entries:
        if not cards or (gap > spacing and len(cards[-1]) > 1):
            cards.append([])
        cards[-1].append(line)
    return cards


def _topic(title: TextLine, entries: Sequence[TextLine], dropped: Dropped) -> Topic:
    name = _checked(title.text, title.number)
    found: dict[str, tuple[str, int, list[str]]] = {}
    for entry in entries:
        word, clues = _entry(entry)
        if folded(word) in found:
            dropped.words.append(entry.number)
        found.setdefault(folded(word), (word, entry.number, clues))
    if not FEWEST_WORDS <= len(found) <= MOST_WORDS:
        raise Refusal(_wrong_size(name, title.number, len(found)))
    dropped.clues += [number for _, number, clues in found.values() if found.keys() & map(folded, clues)]
    return Topic(
        name,
        tuple(word for word, _, _ in found.values()),
        tuple(tuple(c for c in clues if folded(c) not in found) for _, _, clues in found.values()),
    )


def _entry(entry: TextLine) -> tuple[str, list[str]]:
    word, *rest = _BEFORE_CLUES.split(entry.text, maxsplit=1)
    clues: dict[str, str] = {}
    for clue in filter(None, map(tidy, _BETWEEN_CLUES.split("".join(rest)))):
        clues.setdefault(folded(clue), _checked(clue, entry.number))
    if len(clues) > MOST_CLUES:
        raise Refusal(
            tr("Line {line} has too many clues. The most is {most}.", line=entry.number, most=MOST_CLUES)
        )
    return _checked(word, entry.number), list(clues.values())


def _checked(text: str, line: int) -> str:
    if not (text := tidy(text)):
        raise Refusal(tr("Line {line} should begin with a word.", line=line))
    if len(text) > LONGEST:
        raise Refusal(
            trn(
                "Line {line}: “{text}” is longer than {n} character.",
                "Line {line}: “{text}” is longer than {n} characters.",
                LONGEST,
                line=line,
                text=shorten(text, 24),
            )
        )
    return text


def _wrong_size(title: str, line: int, words: int) -> Words:
    return trn(
        "Line {line}: the topic “{topic}” has {n} word, but needs {fewest} to {most} different ones. "
        "Put one word on each line, and a blank line between topics.",
        "Line {line}: the topic “{topic}” has {n} words, but needs {fewest} to {most} different ones. "
        "Put one word on each line, and a blank line between topics.",
        words,
        line=line,
        topic=title,
        fewest=FEWEST_WORDS,
        most=MOST_WORDS,
    )


def _remarks(topics: Sequence[Topic], dropped: Dropped) -> tuple[Words, ...]:
    def lines(numbers: Sequence[int]) -> Words:
        return join([*numbers[:LINES_NAMED], *["…"] * (len(numbers) > LINES_NAMED)])

    remarks: list[Words] = []
    if dropped.topics:
        remarks.append(tr("Duplicate topics were dropped. Lines: {lines}", lines=lines(dropped.topics)))
    if dropped.words:
        remarks.append(tr("Duplicate words were dropped. Lines: {lines}", lines=lines(dropped.words)))
    if dropped.clues:
        remarks.append(
            tr("Clues that are words on the card were dropped. Lines: {lines}", lines=lines(dropped.clues))
        )
    if len(topics) < TOPICS_FOR_A_FULL_GAME:
        remarks.append(tr("A game ends when its topics run out, so this pack makes for short games."))
    return tuple(remarks)
