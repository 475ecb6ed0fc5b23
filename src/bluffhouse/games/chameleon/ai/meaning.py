"""What the embedding model makes of a topic."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from bluffhouse.embeddings.model import Model, Vectors, unit
from bluffhouse.games.chameleon.ai.spelling import akin
from bluffhouse.games.chameleon.pack import shipped_pack, topics_of
from bluffhouse.games.chameleon.topics import Topic, folded

CLUES_INVENTED = 3


@lru_cache(256)
def _profile(model: Model, topic: Topic) -> tuple[Vectors, Vectors, Vectors]:
    """The card's centre, and how each word differs from the rest: by its name, and with its clues."""
    named = model.embed([f"{word} ({topic.title})" for word in topic.words])
    pairs = zip(topic.words, topic.clues, strict=True)
    described = model.embed([f"{word}: {', '.join(clues)}" for word, clues in pairs])
    centre = named.mean(axis=0)
    return centre, unit(named - centre), unit(described - described.mean(axis=0))


def closeness(model: Model, topic: Topic, text: str) -> tuple[float, ...]:
    """How much nearer the text is to each word than to the card as a whole: about 0.5 for a plain clue.

    Setting both beside the title picks the right sense of each, as with "bat" under Sports.
    """
    centre, named, described = _profile(model, topic)
    in_context, alone = model.embed([f"{topic.title}: {text}", text])
    return tuple((named @ unit(in_context - centre) + described @ alone).tolist())


@cache
def _vocabulary(model: Model) -> tuple[Sequence[str], Vectors]:
    shipped = {clue for topic in topics_of(shipped_pack()) for listed in topic.clues for clue in listed}
    clues = sorted(filter(model.knows_whole, shipped))
    return clues, model.embed(clues)


@lru_cache(256)
def with_clues(model: Model, topic: Topic) -> Topic:
    """The topic with clues for each word that has none, borrowed from the shipped pack's."""
    vocabulary, vectors = _vocabulary(model)
    words = model.embed(topic.words)
    named = _profile(model, topic)[1]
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
