"""Measure how Superfight's AI reads arguments and cards, for docs/superfight-ai.md.

    OPENBLAS_NUM_THREADS=1 python -m scripts.superfight_figures arguments traits time

With BLUFFHOUSE_EMBEDDINGS=off, `arguments` measures the voters without their model.
"""

import argparse
import time
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import NormalDist

import numpy as np

from bluffhouse.arena.scores import score
from bluffhouse.embeddings import MULTILINGUAL
from bluffhouse.games.superfight import GAME
from bluffhouse.games.superfight.ai.arguments import sway
from bluffhouse.games.superfight.ai.judging import lead
from bluffhouse.games.superfight.ai.reading import forget, likeliest, linear, read
from bluffhouse.games.superfight.ai.voting import TELLING, WHIM
from bluffhouse.games.superfight.cards import DECKS
from bluffhouse.games.superfight.model import Argue, Side, Vote
from bluffhouse.i18n import LANGUAGES
from bluffhouse.kit import Match, Mind
from scripts.superfight_cases import SOUND, Case, cases, included_cards
from scripts.superfight_reading import fit_traits

FOLDS = 5
ALIKE = 0.8  # packs share some jokes, so a card this near to a hidden one is not learnt from
FIGHTS = 2000


def share(hits: Sequence[bool]) -> str:
    found = score("", sum(hits), len(hits), ())
    return f"{found.win_rate:.0%} ({100 * found.low:.0f} to {100 * found.high:.0f})"


def swayed_by(case: Case) -> float:
    return sway(Side(0, case.own, Argue(case.text)), Side(1, case.other))


def arguments() -> None:
    held_out = list(cases("held_out"))
    groups = {kind: [case for case in held_out if case.kind == kind] for kind in (c.kind for c in held_out)}
    groups |= {f"{SOUND}, {each}": [c for c in groups[SOUND] if c.language == each] for each in LANGUAGES}
    print("| Argument | Cases | Sways | Votes in an even fight |\n|---|--:|--:|--:|")
    for name, group in groups.items():
        sways = [swayed_by(case) for case in group]
        votes = np.array([100 * NormalDist(0, WHIM["medium"]).cdf(each) for each in sways])
        mean, reach = votes.mean(), 1.96 * votes.std(ddof=1) / len(votes) ** 0.5
        telling = share([each >= TELLING for each in sways])
        print(
            f"| {name} | {len(group)} | {telling} | {mean:.0f}% ({mean - reach:.0f} to {mean + reach:.0f}) |"
        )


def traits() -> None:
    languages, cards = zip(*included_cards(), strict=True)
    vectors, guessed, rng = read(MULTILINGUAL.load(), cards), list(cards), Random(0)
    for fold in range(FOLDS):
        hidden = np.arange(fold, len(cards), FOLDS)
        known = np.flatnonzero((vectors @ vectors[hidden].T).max(axis=1) < ALIKE)
        weights = fit_traits(vectors[known], [cards[at] for at in known])
        for at in hidden:
            guessed[at] = replace(cards[at], traits=likeliest(linear(vectors[at], weights)))
    every = [trait for card in cards for trait in card.traits]
    commonest = max(sorted(set(every)), key=every.count)
    print("| Pack | Cards | First guess right | Always the commonest | Same winner |\n|---|--:|--:|--:|--:|")
    for language, name in LANGUAGES.items():
        own = [at for at, each in enumerate(languages) if each == language]
        characters, attributes = ([at for at in own if cards[at].deck == deck] for deck in DECKS)
        agreed: list[bool] = []
        while len(agreed) < FIGHTS:
            fight = [(rng.choice(characters), *rng.sample(attributes, 2)) for _ in range(2)]
            true, guess = (
                lead(*(tuple(pack[at] for at in side) for side in fight)) for pack in (cards, guessed)
            )
            if true:
                agreed.append(true * (guess or rng.random() - 0.5) > 0)
        right = share([guessed[at].traits[0] in cards[at].traits for at in own])
        usual = np.mean([commonest in cards[at].traits for at in own])
        print(f"| {name} | {len(own)} | {right} | {usual:.0%} | {share(agreed)} |")


def timing() -> None:
    """The first voter in a fight between two people, who finds nothing read yet."""
    MULTILINGUAL.load().embed(["This pages the weights in."])
    view = Match.start(GAME, GAME.options_type(), 3, b"")[0].view(None)
    sound, spent = [case for case in cases("held_out") if case.kind == SOUND], []
    for pair in zip(sound[::2], sound[1::2], strict=True):
        sides = tuple(Side(seat, case.own, Argue(case.text)) for seat, case in enumerate(pair))
        forget()
        started = time.process_time()
        GAME.choose(replace(view, sides=sides), [], [Vote(0), Vote(1)], Mind("hard"), Random(0))
        spent.append(1000 * (time.process_time() - started))
    print(f"A first vote takes {np.median(spent):.0f} ms at the median, and {max(spent):.0f} ms at most.")


def main() -> None:
    measures = {"arguments": arguments, "traits": traits, "time": timing}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="+", choices=measures)
    for name in parser.parse_args().measures:
        measures[name]()


if __name__ == "__main__":
    main()
