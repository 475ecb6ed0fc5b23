"""Embed the words of Chameleon's shipped packs. Run it after editing one; only changed words take time.

python -m scripts.chameleon_vectors
"""

from pathlib import Path

import numpy as np

from bluffhouse.games.chameleon.ai import meaning
from bluffhouse.games.chameleon.pack import shipped_pack, themes, topics_of
from bluffhouse.games.chameleon.topics import Topic
from bluffhouse.i18n import LANGUAGES

LEVELS = 31  # either side of zero: coarse numbers compress well, and change a cosine by under 0.001
CLUES_AVERAGED = 1000


def topics_read_by(tuning: meaning.Tuning) -> list[Topic]:
    languages = (language for language in LANGUAGES if (language == "en") == (tuning is meaning.IN_ENGLISH))
    packs = (pack for language in languages for pack in (shipped_pack(language), *themes(language).values()))
    return [topic for pack in packs for topic in topics_of(pack)]


def descriptions(topics: list[Topic]) -> dict[int, str]:
    texts = (text for topic in topics for text in map(meaning.description, topic.words, topic.clues))
    return {meaning.mark(text): text for text in texts}


def store(tuning: meaning.Tuning) -> None:
    path, model = Path(meaning.__file__).with_name(tuning.file), tuning.source.load()
    topics = topics_read_by(tuning)
    rows, vectors, _ = meaning.stored(tuning) if path.exists() else ({}, [], None)
    kept, wanted = {mark: vectors[row] for mark, row in rows.items()}, descriptions(topics)
    if new := [mark for mark in wanted if mark not in kept]:
        exact = model.embed([wanted[mark] for mark in new])
        kept.update(zip(new, np.round(LEVELS * exact / abs(exact).max(axis=1, keepdims=True)), strict=True))
    clues = sorted({clue for topic in topics for listed in topic.clues for clue in listed})
    np.savez_compressed(
        path,
        marks=np.array(list(wanted), np.uint32),
        vectors=np.array([kept[mark] for mark in wanted], np.int8),
        average=model.embed(clues[:: len(clues) // CLUES_AVERAGED]).mean(axis=0),
    )
    print(f"{path.name}: {len(wanted)} words, {len(new)} of them new")


if __name__ == "__main__":
    store(meaning.IN_ENGLISH)
    store(meaning.IN_OTHERS)
