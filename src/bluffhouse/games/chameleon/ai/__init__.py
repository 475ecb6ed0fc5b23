"""Chameleon's AI seats.

Easy misses half of what it hears and gives plain clues. Medium follows every clue, leans to those that add
little to the earlier ones, and votes for the one that fits worst. Hard leans further, bluffs with a clue
that suits the most of the likely words, and asks of each clue how easily it could have been made up from
those before it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from bluffhouse.games.chameleon.ai import cluing, talk
from bluffhouse.games.chameleon.ai.hints import explain, score
from bluffhouse.games.chameleon.ai.listener import Listener, Odds
from bluffhouse.games.chameleon.ai.suspicion import others_clues, suspicions
from bluffhouse.games.chameleon.model import Clue, Fact, Guess, Move, Pass, View, Vote, say_due
from bluffhouse.kit import Level, Mind

__all__ = ["choose", "explain", "score"]

T = TypeVar("T")

MISSED_BY_EASY = 0.5
TRUE_TO_ITS_WORD = 1.1  # in a close call, it votes as it spoke
# Choices are drawn in proportion to their merit raised to these powers: the best is likely, never certain.
IN_CLUES: dict[Level, float] = {"easy": 2, "medium": 3, "hard": 7}
IN_VOTES: dict[Level, float] = {"easy": 2, "medium": 6, "hard": 12}


def choose(view: View, seen: Sequence[Fact], legal: Sequence[Move], mind: Mind, rng: Random) -> Move:
    if view.phase == "pause":
        return legal[0]
    assert view.seat is not None
    # Every role listens alike, so that the time taken says nothing.
    listener = Listener.at(view)
    if mind.level == "easy":
        missed = frozenset(clue.text for clue in view.clues if rng.random() < MISSED_BY_EASY)
        listener = replace(listener, deaf_to=missed)
    if view.phase == "vote" and (due := say_due(view.remarks, view.seat)):
        if due == "defence":
            return talk.defence(view.seat, view.clues, listener, rng)
        return talk.doubt(view.seat, view.clues, listener, mind.level, rng)
    belief = listener.belief(others_clues(view))
    word = _likeliest(belief, rng) if view.word is None else view.word
    if view.phase == "guess":
        return Guess(word)
    if view.phase == "clue":
        clues = cluing.merits(view, listener, belief, word, mind.level)
        return Clue(_draw(clues, IN_CLUES[mind.level], rng)) if clues else Pass()
    # The chameleon votes as if its best guess were the word, which is where others' votes will go.
    suspicion = suspicions(view.clues, listener, view.seat, word, mind.level)
    doubted = {said.remark.about for said in view.remarks if said.seat == view.seat}
    votes = {
        move: suspicion[move.suspect] * (TRUE_TO_ITS_WORD if move.suspect in doubted else 1)
        for move in legal
        if isinstance(move, Vote) and move.suspect != view.seat
    }
    return _draw(votes, IN_VOTES[mind.level], rng)


def _likeliest(belief: Odds, rng: Random) -> int:
    return max(range(len(belief)), key=lambda word: (belief[word], rng.random()))


def _draw(merits: Mapping[T, float], power: float, rng: Random) -> T:
    best = max(merits.values())
    return rng.choices(list(merits), [(merit / best) ** power for merit in merits.values()])[0]
