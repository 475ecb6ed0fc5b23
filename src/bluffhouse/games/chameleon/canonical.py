"""The one text that a checked pack is kept as. It needs no checking again, so it is quick to read."""

from collections.abc import Sequence

from bluffhouse.games.chameleon.topics import Topic
from bluffhouse.kit.packtext import TextLine, all_marked, strip_markers


def written(topics: Sequence[Topic]) -> str:
    titles = _kept_intact([topic.title for topic in topics])
    return "\n".join(
        "\n".join([title, *_kept_intact(_word_lines(topic)), ""])
        for title, topic in zip(titles, topics, strict=True)
    )


def _word_lines(topic: Topic) -> list[str]:
    pairs = zip(topic.words, topic.clues, strict=True)
    return [f"{word} | {', '.join(clues)}" if clues else word for word, clues in pairs]


def _kept_intact(texts: list[str]) -> list[str]:
    """Bullets for the reader to take off, where it would otherwise take off part of the text."""
    at_risk = any(text.startswith("#") for text in texts) or all_marked([TextLine(0, t) for t in texts])
    return [f"- {text}" for text in texts] if at_risk else texts


def read_back(text: str) -> tuple[Topic, ...]:
    cards = [card.split("\n") for card in text.removesuffix("\n").split("\n\n")]
    titles = _unmarked([card[0] for card in cards])
    return tuple(_topic(title, _unmarked(card[1:])) for title, card in zip(titles, cards, strict=True))


def _topic(title: str, lines: Sequence[str]) -> Topic:
    entries = [line.partition(" | ") for line in lines]
    return Topic(
        title,
        tuple(word for word, _, _ in entries),
        tuple(tuple(clues.split(", ")) if clues else () for _, _, clues in entries),
    )


def _unmarked(texts: Sequence[str]) -> list[str]:
    return [line.text for line in strip_markers([TextLine(0, text) for text in texts])]
