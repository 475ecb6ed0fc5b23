"""What an embedding model makes of a clue.

Each word is known by the vector of its description: itself and its clues. A card's descriptions take longer
to embed than a move may last, so those of the shipped packs are stored, by `scripts/chameleon_vectors.py`.
"""

import zlib
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Self

import numpy as np

from bluffhouse.embeddings import ENGLISH, MULTILINGUAL
from bluffhouse.embeddings.model import Model, Vectors, unit
from bluffhouse.embeddings.source import Source
from bluffhouse.games.chameleon.topics import Topic


@dataclass(frozen=True)
class Tuning:
    source: Source
    file: str  # its stored vectors
    weight: float  # natural-log odds for each unit of closeness
    tokens: int  # what a move has time for, to describe a card that is not stored


IN_ENGLISH = Tuning(ENGLISH, "english.npz", weight=5.0, tokens=320)
IN_OTHERS = Tuning(MULTILINGUAL, "multilingual.npz", weight=2.5, tokens=100)


def description(word: str, clues: tuple[str, ...]) -> str:
    return f"{word}: {', '.join(clues)}" if clues else word


def mark(text: str) -> int:
    return zlib.crc32(text.encode())


@cache
def stored(tuning: Tuning) -> tuple[dict[int, int], Vectors, Vectors]:
    """Each description's row by its mark, the rows, and the vector of an average clue."""
    with (files(__package__) / tuning.file).open("rb") as file, np.load(file) as data:
        rows = {each: row for row, each in enumerate(data["marks"].tolist())}
        return rows, data["vectors"], data["average"]


@dataclass(frozen=True)
class Reader:
    model: Model
    tuning: Tuning

    @classmethod
    def ready(cls, *, in_english: bool) -> Self | None:
        tuning = IN_ENGLISH if in_english else IN_OTHERS
        model = tuning.source.get()
        return cls(model, tuning) if model else None

    def evidence(self, topic: Topic, clue: str) -> list[float]:
        """For each word, in natural-log odds.

        The clue is read alone, and beside the title, which picks the right sense of "bat" under Sports.
        """
        alone, titled, title = self.model.embed([clue, f"{topic.title}: {clue}", topic.title])
        meaning = unit(alone - stored(self.tuning)[2]) + unit(titled - title)
        evidence: list[float] = (self.tuning.weight * _profile(self, topic) @ meaning).tolist()
        return evidence


@lru_cache(256)
def _profile(reader: Reader, topic: Topic) -> Vectors:
    """How each word differs from the rest of its card."""
    rows, vectors, _ = stored(reader.tuning)
    entries = list(zip(topic.words, topic.clues, strict=True))
    marks = [mark(description(*entry)) for entry in entries]
    if all(each in rows for each in marks):
        described = unit(vectors[[rows[each] for each in marks]].astype(np.float32))
    else:
        share = reader.tuning.tokens // len(entries)
        described = reader.model.embed([_within(share, reader.model, *entry) for entry in entries])
    return unit(described - described.mean(axis=0))


def _within(tokens: int, model: Model, word: str, clues: tuple[str, ...]) -> str:
    while clues and len(model.tokens(description(word, clues))) > tokens:
        clues = clues[:-1]
    return description(word, clues)
