"""Weighing who the chameleon is, given the word."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from bluffhouse.games.chameleon.ai.listener import Listener
from bluffhouse.games.chameleon.model import Clued, View
from bluffhouse.games.chameleon.topics import folded
from bluffhouse.kit import Level, Seat

INATTENTIVE = 0.25  # the share of bluffs that hard takes to owe nothing to the earlier clues
EVASIVE = 1.3  # how much likelier a chameleon is than others to repeat a clue or to give none
MISREAD = 0.95  # the benefit of the doubt, for a clue that only a model reads


def others_clues(view: View) -> list[str]:
    return [clue.text for clue in view.clues if clue.seat != view.seat]


def suspicions(
    clues: tuple[Clued, ...], listener: Listener, voter: Seat, word: int, level: Level
) -> Mapping[Seat, float]:
    return bluff_odds(clues, listener, voter)[word] if level == "hard" else misfits(clues, listener, word)


def misfits(clues: tuple[Clued, ...], listener: Listener, word: int) -> dict[Seat, float]:
    """How badly each clue suits the word. All that suit it are equal, or the pack's would beat people's."""
    even = 1 / len(listener.topic.words)
    return {c.seat: max(1, even / listener.fit(c.text)[word]) if c.text else EVASIVE for c in clues}


@lru_cache(64)
def bluff_odds(
    clues: tuple[Clued, ...], listener: Listener, voter: Seat | None
) -> Sequence[Mapping[Seat, float]]:
    """By word, how much likelier each clue is from a chameleon who heard the earlier ones than from one
    who knows.

    We know the pack's clues by heart and can only guess at people's, which must not count against people.
    So any other clue starts level with one of the pack's that fits, and only its meaning moves it.
    """
    words = range(len(listener.topic.words))
    even = 1 / len(words)
    odds: list[dict[Seat, float]] = [{} for _ in words]
    listed = {clue.seat: under for clue in clues if (under := listener.listed_under(clue.text))}
    for turn, clue in enumerate(clues):
        earlier = [before.text for before in clues[:turn]]
        fit, belief = listener.fit(clue.text), listener.belief(earlier)
        if clue.seat in listed:
            attentive = sum(chance * suits for chance, suits in zip(belief, fit, strict=True))
            bluffed = (1 - INATTENTIVE) * attentive + INATTENTIVE * even
        else:
            bluffed = even * (MISREAD if listener.reads(clue.text) else 1)
        evades = not clue.text or folded(clue.text) in map(folded, earlier)
        for word in words:
            odds[word][clue.seat] = bluffed / fit[word] * (EVASIVE if evades else 1)
    for word, each in enumerate(odds):
        level = max((each[seat] for seat in listed if seat != voter and word in listed[seat]), default=1)
        each.update(
            {clue.seat: each[clue.seat] * level for clue in clues if clue.text and clue.seat not in listed}
        )
    return odds
