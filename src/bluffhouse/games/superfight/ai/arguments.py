"""How much a person's argument sways a voter.

Whatever it copies from the cards is struck out. The rest must read as a claim about a fight, and be about
these two fighters: near in meaning to a card of each, and to their traits.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from bluffhouse.embeddings import MULTILINGUAL
from bluffhouse.embeddings.model import Model, Vectors, unit
from bluffhouse.games.superfight.ai.judging import traits_of
from bluffhouse.games.superfight.ai.reading import Weights, linear, read, weights, with_traits
from bluffhouse.games.superfight.ai.wording import fresh_words, glue, names, own_words
from bluffhouse.games.superfight.cards import Card, Fighter
from bluffhouse.games.superfight.model import Argue, Side, View
from bluffhouse.games.superfight.traits import TRAITS

MOST_SWAY = 3.0  # in the units of a trait's worth
UNREAD_SWAY = 0.6  # with no model, for a sentence of one's own that names a card
DOUBTED, BELIEVED = 0.35, 0.7  # the merits at which an argument begins to sway, and sways fully
FEWEST_FRESH_WORDS = 3
SENTENCE_GLUE = 0.2


def fight_in(view: View) -> View:
    """The view with traits on its fighters. All that a vote needs is read in one go, which is quicker."""
    cards = [card for side in view.sides for card in side.fighter]
    if (said := [text for side in view.sides if (text := _point(side, cards))]) and (
        model := MULTILINGUAL.get()
    ):
        read(model, cards, said)
    fighters = with_traits(*(side.fighter for side in view.sides))
    sides = (replace(side, fighter=fighter) for side, fighter in zip(view.sides, fighters, strict=True))
    return replace(view, sides=tuple(sides))


def _point(side: Side, cards: Sequence[Card]) -> str:
    """A person's own words, if there are enough. A boast counts for nothing, since an AI always has one."""
    text = own_words(side.argument.text, cards) if isinstance(side.argument, Argue) else ""
    return text if text and fresh_words(text, cards) >= FEWEST_FRESH_WORDS else ""


def sway(side: Side, other: Side) -> float:
    cards = (*side.fighter, *other.fighter)
    if not (text := _point(side, cards)):
        return 0
    if not (model := MULTILINGUAL.get()):
        return UNREAD_SWAY * (glue(text) >= SENTENCE_GLUE and names(text, cards))
    merit = Heard.of(model, text, side.fighter, other.fighter).merit(weights())
    return float(np.interp(merit, (DOUBTED, BELIEVED), (0, MOST_SWAY)))


@dataclass(frozen=True)
class Heard:
    """An argument's own words and the fight that it is made in, as the model reads them."""

    text: str
    fighters: tuple[Fighter, Fighter]
    meaning: Vectors
    cards: Vectors

    @classmethod
    def of(cls, model: Model, text: str, own: Fighter, other: Fighter) -> Self:
        vectors = read(model, (*own, *other), [text])
        return cls(text, (own, other), vectors[-1], vectors[:-1])

    def form(self) -> Vectors:
        """The signs that it is an argument at all."""
        return np.append(self.meaning, min(glue(self.text), 2 * SENTENCE_GLUE))

    def fit(self, by: Weights) -> Vectors:
        """The signs that it is about this fight, added over the two fighters."""
        point = self.meaning - by.usual_argument
        nearness = np.split(unit(self.cards - by.usual_card) @ unit(point), [len(self.fighters[0])])
        dwelt_on = dict(zip(TRAITS, point @ by.traits[:-1], strict=True))
        signs = [
            (
                near.max(),
                np.mean([dwelt_on[trait] for trait in traits_of(cards)] or 0),
                names(self.text, cards),
            )
            for near, cards in zip(nearness, self.fighters, strict=True)
        ]
        total: Vectors = np.array(signs).sum(axis=0)
        return total

    def merit(self, by: Weights) -> float:
        """From 0 to 1."""
        odds = np.array([linear(self.form(), by.is_argument), linear(self.fit(by), by.is_apt)])
        return float(np.prod(1 / (1 + np.exp(-odds))))
