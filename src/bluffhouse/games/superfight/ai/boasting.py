"""Choosing a boast that suits the fighters, in words that this table has heard least."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

from bluffhouse.games.superfight.ai.judging import WORTH, edges, lead, power
from bluffhouse.games.superfight.boasts import LINES, OPENINGS, sentences, subject
from bluffhouse.games.superfight.cards import Card, Fighter
from bluffhouse.games.superfight.model import Angle, Argued, Boast, Fact
from bluffhouse.games.superfight.pack import shipped_attributes
from bluffhouse.kit import utf16_length

LONGEST_SPOKEN = 80
STALENESS = 3.0  # what a sentence loses each time that it is heard, in the units of a trait's worth
# Words that begin a verb phrase in one of our languages, and a noun phrase in none.
_VERBS = """
    is has can cannot can’t can't must will only never always knows gets turns throws shoots breathes wears
    rides wields carries controls thinks
    es está tiene puede sabe lleva lanza dispara escupe usa trae
    est peut sait doit porte lance crache tire possède
    é tem pode lança atira cospe solta carrega
    умеет может имеет носит стреляет летает владеет боится дышит состоит
"""
_VERB_STARTS = (
    *(f"{verb} " for verb in _VERBS.split()),
    "會",
    "能",
    "有",
    "是",
    "可以",
    "正在",
    "穿著",
    "拿著",
)


def boast(own: Fighter, other: Fighter, seen: Sequence[Fact], rng: Random) -> Boast:
    said = (fact.argument for fact in seen if isinstance(fact, Argued))
    heard = Counter(message for each in said if isinstance(each, Boast) for message in _messages(each))

    def staleness(boast: Boast) -> float:
        return STALENESS * sum(heard[message] for message in _messages(boast))

    def freshest(wordings: Iterable[Boast]) -> Boast:
        return min(wordings, key=lambda wording: (staleness(wording), rng.random()))

    def worded(point: Boast) -> Boast:
        if is_speakable(subject(point, own, other)):
            point = freshest(replace(point, opening=opening) for opening in range(OPENINGS))
        return freshest(replace(point, line=line) for line in range(LINES))

    points = {worded(point): merit for point, merit in _points(own, other)}
    return max(points, key=lambda point: points[point] - staleness(point) + rng.random())


@lru_cache(4096)
def _messages(boast: Boast) -> tuple[str, ...]:
    """Its sentences, whatever the cards."""
    blank = (Card("attributes", 0, ""),) * 3
    return tuple(sentence.message for sentence in sentences(boast, blank, blank))


def _points(own: Fighter, other: Fighter) -> Iterator[tuple[Boast, float]]:
    """What there is to say about each pair of cards, and how telling it is."""
    is_behind = lead(own, other) < 0
    positions = range(1, len(own)) or range(1)
    for at, facing in ((at, facing) for at in positions for facing in positions):
        mine, theirs = own[at], other[facing]
        best = max(mine.traits, key=WORTH.__getitem__, default="")
        worst, flaw = (min(card.traits, key=WORTH.__getitem__, default="") for card in (mine, theirs))
        beating = edges([mine], [theirs])
        strength, beaten = beating[0] if beating else (best, flaw)
        points: list[tuple[Angle, str, str, float]] = [("bare", best, flaw, 0)]
        if at:
            points = [("flaw", best, flaw, -power([theirs]) + 2 * (WORTH.get(flaw, 0) < 0))]
            if WORTH.get(strength, 0) >= 0:
                points.append(("power", strength, beaten, power([mine]) / 2 + bool(beating)))
            if WORTH.get(worst, 0) < 0:
                points.append(("spin", worst, flaw, -power([mine]) + 2 * is_behind))
        for angle, my_trait, their_trait, merit in points:
            yield Boast(angle, 0, at, facing, my_trait, their_trait), merit


def is_speakable(card: Card) -> bool:
    """Whether it fits into a sentence. An attribute such as "3 heads" is spoken of by its traits alone."""
    if utf16_length(card.text) > LONGEST_SPOKEN:
        return False
    return (
        card.deck == "characters"
        or card.text.lower().startswith(_VERB_STARTS)
        or card.text in shipped_attributes()
    )
