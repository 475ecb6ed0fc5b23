"""Clues for an English pack that has none."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from bluffhouse.embeddings.model import Model, Vectors, unit
from bluffhouse.games.chameleon.ai.meaning import Reader
from bluffhouse.games.chameleon.ai.spelling import akin
from bluffhouse.games.chameleon.pack import shipped_pack, topics_of
from bluffhouse.games.chameleon.topics import Topic, folded

CLUES_INVENTED = 4
TELLING = 3  # a shipped word lists its most telling clues first


@cache
def _vocabulary(model: Model) -> tuple[Sequence[str], Vectors]:
    shipped = {
        clue for topic in topics_of(shipped_pack()) for listed in topic.clues for clue in listed[:TELLING]
    }
    clues = sorted(filter(model.knows_whole, shipped))
    return clues, model.embed(clues)


@lru_cache(256)
def with_clues(reader: Reader, topic: Topic) -> Topic:
    """The topic with clues for each word that has none, borrowed from the shipped pack's."""
    model = reader.model
    vocabulary, vectors = _vocabulary(model)
    words = model.embed(topic.words)
    titled = model.embed([f"{word} ({topic.title})" for word in topic.words])
    named = unit(titled - titled.mean(axis=0))
    aptness = (words - words.mean(axis=0) / 2 + named) @ vectors.T

    def gives_away(clue: str) -> bool:
        letters = folded(clue)
        return any(
            akin(clue, word) or letters[:4] in folded(word) or folded(word) in letters for word in topic.words
        )

    def invent(row: int) -> tuple[str, ...]:
        kept: list[str] = []
        for column in np.argsort(-aptness[row], kind="stable"):
            clue = vocabulary[column]
            if not gives_away(clue) and not any(akin(clue, other) for other in kept):
                kept.append(clue)
            if len(kept) == CLUES_INVENTED:
                break
        return tuple(kept)

    return replace(topic, clues=tuple(clues or invent(row) for row, clues in enumerate(topic.clues)))
