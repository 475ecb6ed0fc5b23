"""Chameleon's AI seats.

Easy misses half of what it hears and gives plain clues. Medium follows every clue, leans to vague ones
and votes for the one that fits worst. Hard gives the clue that tells the chameleon least, bluffs with
one that suits the most of the likely words, and asks of each clue how easily it could have been made
up from those before it.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain
from random import Random
from typing import TypeVar

from bluffhouse.games.chameleon.ai.listener import Listener, Odds
from bluffhouse.games.chameleon.model import Clue, Fact, Guess, Move, Pass, View, Vote
from bluffhouse.games.chameleon.topics import clue_fault, folded
from bluffhouse.kit import Level, Mind, Seat, Who, Words, tr, trn

T = TypeVar("T")

MISSED_BY_EASY = 0.5
WORN = 0.2  # what is left of a clue's merit each time that someone gives it
LEANING_TO_VAGUE = 0.25  # medium's, towards clues that suit several words
INATTENTIVE = 0.25  # the share of bluffs that hard takes to owe nothing to the earlier clues
EVASIVE = 1.3  # how much likelier a chameleon is than others to repeat a clue or to give none
# Choices are drawn in proportion to their merit raised to this power: the best is likely, never certain.
DECISIVENESS: dict[Level, int] = {"easy": 2, "medium": 6, "hard": 6}


def choose(view: View, seen: Sequence[Fact], legal: Sequence[Move], mind: Mind, rng: Random) -> Move:
    if view.phase == "pause":
        return legal[0]
    # Every role listens alike, so that the time taken says nothing.
    listener = Listener.at(view)
    if mind.level == "easy":
        missed = frozenset(clue.text for clue in view.clues if rng.random() < MISSED_BY_EASY)
        listener = replace(listener, deaf_to=missed)
    belief = listener.belief(_others_clues(view))
    word = _likeliest(belief, rng) if view.word is None else view.word
    if view.phase == "guess":
        return Guess(word)
    if view.phase == "clue":
        clues = _clues(view, listener, belief, word, mind.level)
        return Clue(_draw(clues, mind.level, rng)) if clues else Pass()
    # The chameleon votes as if its best guess were the word, which is where others' votes will go.
    suspicion = _bluff_odds(view, listener, word) if mind.level == "hard" else _misfits(view, listener, word)
    votes = {move: suspicion[move.suspect] for move in legal if isinstance(move, Vote)}
    return _draw({vote: merit for vote, merit in votes.items() if vote.suspect != view.seat}, mind.level, rng)


def _others_clues(view: View) -> list[str]:
    return [clue.text for clue in view.clues if clue.seat != view.seat]


def _likeliest(belief: Odds, rng: Random) -> int:
    return max(range(len(belief)), key=lambda word: (belief[word], rng.random()))


def _draw(merits: Mapping[T, float], level: Level, rng: Random) -> T:
    best = max(merits.values())
    return rng.choices(list(merits), [(merit / best) ** DECISIVENESS[level] for merit in merits.values()])[0]


def _clues(view: View, listener: Listener, belief: Odds, word: int, level: Level) -> dict[str, float]:
    """The clues worth giving, with the merit of each."""
    if not listener.topic.has_clues:
        return {}  # passing only for the words that lack clues would give away the word, and one's role

    def merit(clue: str) -> float:
        suited = listener.listed_under(clue)
        if level == "hard":
            # Suiting many of the likely words is the safest bluff, and also the honest clue that leaks least.
            return sum(belief[other] for other in suited)
        return 1 / len(suited) if level == "easy" else pow(len(suited), LEANING_TO_VAGUE)

    pool = listener.topic.clues
    candidates = list(chain(*pool)) if level == "hard" and view.word is None else pool[word]
    uses = Counter(folded(clue.text) for clue in view.clues)
    return {
        said: merit(clue) * WORN ** uses[folded(said)] for said, clue in _sayable(view, candidates).items()
    }


def _sayable(view: View, clues: Sequence[str]) -> dict[str, str]:
    """What this table lets us say, each with the pack's clue behind it."""
    one_word = view.options.one_word
    if whole := {clue: clue for clue in clues if clue_fault(clue, view.topic, one_word) is None}:
        return whole
    cut_short = {max(clue.split(), key=len): clue for clue in clues}
    return {said: clue for said, clue in cut_short.items() if clue_fault(said, view.topic, one_word) is None}


def _misfits(view: View, listener: Listener, word: int) -> dict[Seat, float]:
    """How badly each clue suits the word. All that suit it are equal, or the pack's would beat people's."""
    even = 1 / len(view.topic.words)
    return {c.seat: max(1, even / listener.fit(c.text)[word]) if c.text else EVASIVE for c in view.clues}


def _bluff_odds(view: View, listener: Listener, word: int) -> dict[Seat, float]:
    """How much likelier each clue is from a chameleon who heard the earlier ones than from one who knows."""
    odds, even = {}, 1 / len(view.topic.words)
    for turn, clue in enumerate(view.clues):
        earlier = [before.text for before in view.clues[:turn]]
        fit, belief = listener.fit(clue.text), listener.belief(earlier)
        attentive = sum(chance * suits for chance, suits in zip(belief, fit, strict=True))
        bluffed = (1 - INATTENTIVE) * attentive + INATTENTIVE * even
        evades = not clue.text or folded(clue.text) in map(folded, earlier)
        odds[clue.seat] = bluffed / fit[word] * (EVASIVE if evades else 1)
    return odds


def explain(view: View, seen: Sequence[Fact], move: Move) -> Words:
    match move:
        case Clue(text):
            return _explain_clue(view, text)
        case Vote(suspect):
            return _explain_vote(view, suspect)
        case Guess(word):
            return tr("Guess {word}: no word suits the others’ clues better.", word=view.topic.words[word])
        case Pass():
            return tr("This pack has no clues to suggest. Think of one that suits two or three of the words.")
    return tr("Tap Next round when you are ready.")


def _explain_clue(view: View, clue: str) -> Words:
    if view.word is None and any(_others_clues(view)):
        return tr("Try “{clue}”: it suits the words that the clues so far point to.", clue=clue)
    if view.word is None:
        return tr("Try “{clue}”: with nothing to go on, say something that suits several words.", clue=clue)
    if (others := len(Listener.at(view).listed_under(clue)) - 1) > 0:
        return trn(
            "Try “{clue}”: it suits the word and {n} other on the card, so it gives little away.",
            "Try “{clue}”: it suits the word and {n} others on the card, so it gives little away.",
            others,
            clue=clue,
        )
    return tr("Try “{clue}”: it shows that you know the word, without naming it.", clue=clue)


def _explain_vote(view: View, suspect: Seat) -> Words:
    if view.word is None:
        return tr("Pick {who}: others may well doubt that clue, which would save you.", who=Who(suspect))
    if _misfits(view, Listener.at(view), view.word)[suspect] > 1.01:
        return tr("Pick {who}: that clue does not point to the word.", who=Who(suspect))
    return tr("Pick {who}: that clue could be made up without knowing the word.", who=Who(suspect))
