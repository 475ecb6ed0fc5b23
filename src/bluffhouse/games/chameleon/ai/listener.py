"""Reading clues: which of the card's words each one points to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp, log
from typing import Self, TypeAlias

from bluffhouse.embeddings import ENGLISH
from bluffhouse.embeddings.model import Model
from bluffhouse.games.chameleon.ai import meaning
from bluffhouse.games.chameleon.ai.spelling import akin
from bluffhouse.games.chameleon.model import View
from bluffhouse.games.chameleon.topics import Topic, folded

# Evidence for a word, in natural-log odds.
LISTED = 3.2  # the clue is one of its clues in the pack
NEARLY_LISTED = 2.0  # or is spelt much like one of them, or like the word
PER_CLOSENESS = 8.0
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


@lru_cache(1024)
def _fit(model: Model | None, topic: Topic, clue: str) -> Odds:
    listed = _listings(topic).get(folded(clue), ())
    evidence = [
        LISTED if word in listed else NEARLY_LISTED * any(akin(clue, known) for known in (name, *clues))
        for word, (name, clues) in enumerate(zip(topic.words, topic.clues, strict=True))
    ]
    if model and clue:
        closeness = meaning.closeness(model, topic, clue)
        evidence = [known + PER_CLOSENESS * near for known, near in zip(evidence, closeness, strict=True)]
    return tuple((1 - STRAY) * odds + STRAY / len(evidence) for odds in _odds(evidence))


@dataclass(frozen=True)
class Listener:
    topic: Topic
    model: Model | None = None
    deaf_to: frozenset[str] = frozenset()  # clues that it fails to get

    @classmethod
    def at(cls, view: View) -> Self:
        """It calls on the model only if the pack's own clues do not cover the round."""
        topic = view.topic
        unlisted = any(clue.text and folded(clue.text) not in _listings(topic) for clue in view.clues)
        model = ENGLISH.get() if view.in_english and (unlisted or not topic.has_clues) else None
        return cls(meaning.with_clues(model, topic) if model and not topic.has_clues else topic, model)

    def listed_under(self, clue: str) -> Sequence[int]:
        return _listings(self.topic).get(folded(clue), ())

    def fit(self, clue: str) -> Odds:
        """The words' odds going by one honest clue."""
        return _fit(self.model, self.topic, "" if clue in self.deaf_to else clue)

    def belief(self, clues: Iterable[str]) -> Odds:
        """The words' odds going by several honest clues. A repeat adds nothing."""
        fits = [self.fit(clue) for clue in {folded(clue): clue for clue in clues}.values()]
        return _odds([sum(log(fit[word]) for fit in fits) for word in range(len(self.topic.words))])
