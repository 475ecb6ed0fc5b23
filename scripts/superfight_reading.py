"""Fit the weights by which Superfight's AI reads cards and arguments. The held-out arguments are not read.

OPENBLAS_NUM_THREADS=1 python -m scripts.superfight_reading
"""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

from bluffhouse.embeddings import MULTILINGUAL
from bluffhouse.embeddings.model import Model, Vectors
from bluffhouse.games.superfight.ai import reading
from bluffhouse.games.superfight.ai.arguments import FEWEST_FRESH_WORDS, Heard
from bluffhouse.games.superfight.ai.reading import Weights, read
from bluffhouse.games.superfight.ai.wording import fresh_words, own_words
from bluffhouse.games.superfight.cards import Card
from bluffhouse.games.superfight.traits import TRAITS
from scripts.superfight_cases import SOUND, Case, cases, included_cards

NO_ARGUMENTS = ("stuffing", "nonsense", "empty", "cards pasted, and a plea")


def _with_constant(rows: Vectors) -> Vectors:
    return np.column_stack([rows, np.ones(len(rows))])


def fit_traits(vectors: Vectors, cards: Sequence[Card]) -> Vectors:
    """Ridge regression."""
    inputs, labels = _with_constant(vectors), [[trait in card.traits for trait in TRAITS] for card in cards]
    fitted: Vectors = np.linalg.solve(inputs.T @ inputs + np.eye(inputs.shape[1]), inputs.T @ labels)
    return fitted


def _logistic(yes: Sequence[Vectors], no: Sequence[Vectors], penalty: float) -> Vectors:
    """By Newton's method, with both answers weighing the same."""
    inputs, labels = _with_constant(np.array([*yes, *no])), np.arange(len(yes) + len(no)) < len(yes)
    counts = np.where(labels, 1, len(yes) / len(no))
    fitted: Vectors = np.zeros(inputs.shape[1], np.float32)
    for _ in range(10):
        chance = 1 / (1 + np.exp(-inputs @ fitted))
        curve = (inputs.T * counts * chance * (1 - chance)) @ inputs + penalty * np.eye(len(fitted))
        fitted += np.linalg.solve(curve, inputs.T @ (counts * (labels - chance)) - penalty * fitted)
    return fitted


def fit(model: Model, tuning: Sequence[Case]) -> Weights:
    def hear(case: Case) -> Heard:
        return Heard.of(model, own_words(case.text, (*case.own, *case.other)), case.own, case.other)

    cards = [card for _, card in included_cards()]
    vectors = read(model, cards)
    sound = [(case, hear(case)) for case in tuning if case.kind == SOUND]
    poor = (hear(case) for case in tuning if case.kind in NO_ARGUMENTS)
    forms = [
        heard.form()
        for heard in poor
        if fresh_words(heard.text, sum(heard.fighters, ())) >= FEWEST_FRESH_WORDS
    ]
    weights = Weights(
        fit_traits(vectors, cards),
        vectors.mean(axis=0),
        np.mean([heard.meaning for _, heard in sound], axis=0),
        _logistic([heard.form() for _, heard in sound], forms, penalty=0.1),
        is_apt=np.zeros(0, np.float32),
    )
    misplaced = [
        replace(there, text=heard.text, meaning=heard.meaning).fit(weights)
        for case, heard in sound
        for other, there in sound
        if other.language == case.language and other.fight != case.fight
    ]
    return replace(
        weights, is_apt=_logistic([heard.fit(weights) for _, heard in sound], misplaced, penalty=0.01)
    )


def main() -> None:
    weights = asdict(fit(MULTILINGUAL.load(), list(cases("tuning"))))
    path = Path(reading.__file__).with_name(reading.WEIGHTS)
    np.savez_compressed(path, **{name: array.astype(np.float32) for name, array in weights.items()})


if __name__ == "__main__":
    main()
