"""Reading cards and arguments by the embedding model, with weights from `scripts/superfight_reading.py`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files

import numpy as np

from bluffhouse.embeddings import MULTILINGUAL
from bluffhouse.embeddings.model import Model, Vectors, unit
from bluffhouse.games.superfight.cards import Card
from bluffhouse.games.superfight.model import View
from bluffhouse.games.superfight.traits import TRAITS

WEIGHTS = "reading.npz"
CARD_TOKENS, ARGUMENT_TOKENS = 13, 40  # the most that are read, since each costs about a millisecond
MOST_REMEMBERED = 4000
LIKELY = 0.22  # the score from which a card is given a trait
MOST_TRAITS = 3


@dataclass(frozen=True)
class Weights:
    """The last row of each linear map is its constant."""

    traits: Vectors  # from a text to a score for each trait
    usual_card: Vectors
    usual_argument: Vectors
    is_argument: Vectors
    is_apt: Vectors


@cache
def weights() -> Weights:
    with (files(__package__) / WEIGHTS).open("rb") as file:
        return Weights(**np.load(file))


def linear(inputs: Vectors, by: Vectors) -> Vectors:
    mapped: Vectors = inputs @ by[:-1] + by[-1]
    return mapped


_remembered: dict[tuple[int, ...], Vectors] = {}  # every voter reads the same fight


def read(model: Model, cards: Sequence[Card], arguments: Sequence[str] = ()) -> Vectors:
    """A unit vector for each card, and then for each argument."""
    limits = [(card.text, CARD_TOKENS) for card in cards] + [(text, ARGUMENT_TOKENS) for text in arguments]
    texts = [(*ids[:-1][: most - 1], ids[-1]) for text, most in limits for ids in [model.tokens(text)]]
    if len(_remembered) > MOST_REMEMBERED:
        forget()
    if new := sorted({ids for ids in texts if ids not in _remembered}):
        _remembered.update(zip(new, unit(model.run(list(map(list, new)))), strict=True))
    return np.array([_remembered[ids] for ids in texts])


def forget() -> None:
    _remembered.clear()


def likeliest(scores: Vectors) -> tuple[str, ...]:
    """At least one, since a card with none could be neither picked nor spoken of for a reason."""
    best, *others = np.argsort(-scores)[:MOST_TRAITS]
    return tuple(list(TRAITS)[at] for at in (best, *(at for at in others if scores[at] >= LIKELY)))


def with_traits(*hands: tuple[Card, ...]) -> list[tuple[Card, ...]]:
    """The same cards, with traits guessed for those that the pack gave none."""
    cards = [card for hand in hands for card in hand]
    if all(card.traits for card in cards) or not (model := MULTILINGUAL.get()):
        return list(hands)
    guesses = dict(zip(cards, linear(read(model, cards), weights().traits), strict=True))
    return [
        tuple(replace(card, traits=card.traits or likeliest(guesses[card])) for card in hand)
        for hand in hands
    ]


def workshop_in(view: View, rival: tuple[Card, ...]) -> tuple[View, tuple[Card, ...]]:
    """A builder's view and the fighter to build against, with traits."""
    offer, built, rival = with_traits(view.offer, view.built, rival)
    return replace(view, offer=offer, built=built), rival
