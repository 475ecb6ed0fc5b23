"""Each move's worth and the reason for it, for hints and reviews. Clues are free text, so get no score."""

from collections.abc import Sequence
from random import Random

from bluffhouse.games.chameleon.ai.listener import Listener
from bluffhouse.games.chameleon.ai.suspicion import bluff_odds, misfits, others_clues
from bluffhouse.games.chameleon.model import Clue, Fact, Guess, Move, Pass, Remark, View, Vote
from bluffhouse.games.chameleon.topics import LONGEST
from bluffhouse.kit import Mind, Scored, Seat, Who, Words, shorten, spaced, tr, trn

SOUND_SHARE = 0.75  # of the best move's chance: reading clues is too rough to call anything nearer a mistake
ALIKE = 0.01  # chances this close mean that the clues told us nothing


def score(
    view: View, seen: Sequence[Fact], legal: Sequence[Move], mind: Mind, rng: Random
) -> list[Scored[Move]]:
    judged = _judged(view) if len(legal) > 1 else {}
    chances = [judged[move][0] for move in legal if move in judged]
    if not chances or max(chances) - min(chances) < ALIKE:
        return []
    # A round's two points as a share of the race, of which one move decides about half.
    stake = min(1, 2 / view.options.target) / 2
    return [
        Scored(
            move,
            0.5 + stake * (chance - 0.5),
            _label(view, move),
            judged[move][1],
            sound=chance >= SOUND_SHARE * max(chances),
        )
        for move, chance in zip(legal, chances, strict=True)
    ]


def _judged(view: View) -> dict[Move, tuple[float, Words]]:
    """Each vote or guess, with its chance of coming off and the reason."""
    if view.phase not in {"vote", "tie", "guess"}:
        return {}
    listener = Listener.at(view)
    belief = listener.belief(others_clues(view))
    if view.phase == "guess":
        return {
            Guess(word): (
                chance,
                tr("The others’ clues put its chance at {percent}%.", percent=_percent(chance)),
            )
            for word, chance in enumerate(belief)
        }
    words = dict(enumerate(belief)) if view.word is None else {view.word: 1.0}
    suspicion = dict.fromkeys(range(len(view.scores)), 0.0)
    for word, likelihood in words.items():
        odds = bluff_odds(view.clues, listener, view.seat)[word]
        others = {seat: each for seat, each in odds.items() if seat != view.seat}
        for seat, each in others.items():
            suspicion[seat] += likelihood * each / sum(others.values())
    return {Vote(seat): (chance, _why(view, listener, seat, chance)) for seat, chance in suspicion.items()}


def _why(view: View, listener: Listener, suspect: Seat, chance: float) -> Words:
    percent = _percent(chance)
    if suspect == view.seat:
        return tr("Accusing yourself throws the round away.")
    if view.word is None:
        return tr("Among the others, they draw {percent}% of the suspicion.", percent=percent)
    if not any(clue.text for clue in view.clues if clue.seat == suspect):
        clue = tr("They gave no clue.")
    elif misfits(view.clues, listener, view.word)[suspect] > 1 + ALIKE:
        clue = tr("Their clue misses the word.")
    elif chance > 1 / (len(view.scores) - 1):
        clue = tr("Their clue is easy to fake.")
    else:
        clue = tr("Their clue rings true.")
    return spaced(clue, tr("Chance that they are the 🦎: {percent}%.", percent=percent))


def _percent(chance: float) -> int:
    return round(100 * chance)


def _label(view: View, move: Move) -> Words:
    if isinstance(move, Guess):
        return tr("Guess {word}", word=shorten(view.topic.words[move.word], LONGEST))
    assert isinstance(move, Vote)
    who = Who(move.suspect)
    return tr("Accuse {who}", who=who) if view.phase == "tie" else tr("Vote for {who}", who=who)


def explain(view: View, seen: Sequence[Fact], move: Move) -> Words:
    match move:
        case Clue(text):
            return _explain_clue(view, text)
        case Remark():  # people talk in their own words, so their hint is a vote
            judged = _judged(view)
            return explain(view, seen, max(judged, key=lambda vote: judged[vote][0]))
        case Vote() | Guess():
            return tr("{move}. {reason}", move=_label(view, move), reason=_judged(view)[move][1])
        case Pass():
            return tr("This pack has no clues to suggest. Think of one that suits two or three of the words.")
    return tr("Tap Next round when you are ready.")


def _explain_clue(view: View, clue: str) -> Words:
    if view.word is None and any(others_clues(view)):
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
