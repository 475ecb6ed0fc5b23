"""The shipped packs, and what is known about any pack once it has been read."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from bluffhouse.embeddings import ENGLISH
from bluffhouse.games.chameleon.canonical import every_word_has_clues, read_back
from bluffhouse.games.chameleon.canonical import marks as marks
from bluffhouse.games.chameleon.canonical import mix as mix
from bluffhouse.games.chameleon.reader import check_pack as check_pack
from bluffhouse.games.chameleon.topics import Topic
from bluffhouse.kit import Pack, Words, tr
from bluffhouse.kit.pack import once_per_pack
from bluffhouse.kit.packthemes import read_themes

# A pack counts as English if this share of its words also occurs in the shipped one.
ENGLISH_SHARE = 0.25
TOPICS_SAMPLED = 20


def shipped_pack(language: str = "en") -> Pack:
    packs = _shipped_languages()
    return _shipped(language if language in packs else "en")


def themes(language: str = "en") -> Mapping[str, Pack]:
    return read_themes(__package__, check_pack).get(language, {})


@cache
def _shipped_languages() -> frozenset[str]:
    return frozenset(file.name.removesuffix(".txt") for file in (files(__package__) / "packs").iterdir())


@cache
def _shipped(language: str) -> Pack:
    return check_pack(_shipped_text(language)).pack


def _shipped_text(language: str) -> str:
    return (files(__package__) / "packs" / f"{language}.txt").read_text("utf-8")


@once_per_pack
def topics_of(pack: Pack) -> Sequence[Topic]:
    return read_back(pack)


def _words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{3,}|[^\W\x00-\x7f]+", text.casefold())


@cache
def _vocabulary(language: str) -> frozenset[str]:
    return frozenset(_words_in(re.sub(r"(?m)^#.*", "", _shipped_text(language))))


def _share_in(language: str, pack: Pack) -> float:
    """How much of a pack's wording also occurs in the shipped pack of that language."""
    topics = topics_of(pack)[:TOPICS_SAMPLED]
    texts = (
        text for topic in topics for part in ((topic.title,), topic.words, *topic.clues) for text in part
    )
    words, known = _words_in(" ".join(texts)), _vocabulary(language)
    return sum(word in known for word in words) / max(1, len(words))


@once_per_pack
def is_english(pack: Pack) -> bool:
    """Whether the embedding model, which knows only English, can be trusted with this pack."""
    return _share_in("en", pack) > ENGLISH_SHARE


@once_per_pack
def language_of(pack: Pack) -> str:
    """The likeliest of our languages, whose plurals and articles apply to the words on its cards."""
    return max(("en", *sorted(_shipped_languages())), key=lambda language: _share_in(language, pack))


def ai_caveat(pack: Pack) -> Words | None:
    if every_word_has_clues(pack):
        return None
    if ENGLISH.is_allowed() and is_english(pack):
        return tr("This pack lacks clues for AI players, so expect rough ones from them.")
    return tr("AI players cannot play this pack: where it lacks clues for them, they pass and vote blindly.")
