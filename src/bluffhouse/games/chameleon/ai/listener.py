"""Reading clues: which of the card's words each one points to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp, log
from typing import Self, TypeAlias

from bluffhouse.games.chameleon.ai.inventing import with_clues
from bluffhouse.games.chameleon.ai.meaning import Reader
from bluffhouse.games.chameleon.ai.spelling import stems
from bluffhouse.games.chameleon.model import View
from bluffhouse.games.chameleon.topics import Topic, folded

# Evidence for a word, in natural-log odds.
LISTED = 3.2  # the clue is one of its clues in the pack
NEARLY_LISTED = 2.0  # or is spelt much like one of them, or like the word
STRAY = 0.1  # the share of honest clues that mean nothing to us

Odds: TypeAlias = Sequence[float]  # by word; they add up to 1


def _odds(evidence: Sequence[float]) -> Odds:
    most = max(evidence)
    weights = [exp(each - most) for each in evidence]
    total = sum(weights)
    return [weight / total for weight in weights]


@lru_cache(256)
def _listings(topic: Topic) -> dict[str, list[int]]:
    listings: dict[str, list[int]] = {}
    for word, clues in enumerate(topic.clues):
        for clue in clues:
            listings.setdefault(folded(clue), []).append(word)
    return listings


@lru_cache(256)
def _spellings(topic: Topic) -> list[frozenset[str]]:
    return [stems(" ".join((word, *clues))) for word, clues in zip(topic.words, topic.clues, strict=True)]


@lru_cache(1024)
def _fit(reader: Reader | None, topic: Topic, clue: str) -> Odds:
    if listed := _listings(topic).get(folded(clue)):
        evidence = [LISTED * (word in listed) for word in range(len(topic.words))]
    else:
        evidence = [NEARLY_LISTED * bool(stems(clue) & known) for known in _spellings(topic)]
        if reader and clue:
            evidence = [
                spelt + meant for spelt, meant in zip(evidence, reader.evidence(topic, clue), strict=True)
            ]
    return tuple((1 - STRAY) * odds + STRAY / len(evidence) for odds in _odds(evidence))


@dataclass(frozen=True)
class Listener:
    topic: Topic
    reader: Reader | None = None
    deaf_to: frozenset[str] = frozenset()  # clues that it fails to get

    @classmethod
    def at(cls, view: View) -> Self:
        """It calls on a model only if the pack's own clues do not cover the round."""
        topic = view.topic
        if not topic.has_clues:
            reader = Reader.ready(in_english=True) if view.in_english else None
            return cls(with_clues(reader, topic) if reader else topic, reader)
        unlisted = any(clue.text and folded(clue.text) not in _listings(topic) for clue in view.clues)
        return cls(topic, Reader.ready(in_english=view.in_english) if unlisted else None)

    def reads(self, clue: str) -> bool:
        """Whether a model gives it the clue's meaning."""
        return bool(self.reader and clue) and clue not in self.deaf_to

    def listed_under(self, clue: str) -> Sequence[int]:
        return _listings(self.topic).get(folded(clue), ())

    def fit(self, clue: str) -> Odds:
        """The words' odds going by one honest clue."""
        return _fit(self.reader, self.topic, "" if clue in self.deaf_to else clue)

    def agreement(self, clue: str, other: str) -> float:
        """How far two clues point to the same words. It is 1 if either says nothing."""
        return len(self.topic.words) * sum(
            a * b for a, b in zip(self.fit(clue), self.fit(other), strict=True)
        )

    def belief(self, clues: Iterable[str]) -> Odds:
        """The words' odds going by several honest clues. A repeat adds nothing."""
        fits = [self.fit(clue) for clue in {folded(clue): clue for clue in clues}.values()]
        return _odds([sum(log(fit[word]) for fit in fits) for word in range(len(self.topic.words))])
