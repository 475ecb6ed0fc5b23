"""An aim tips a doubtful vote: towards whoever leads, or whoever voted for it in the last round."""

from collections.abc import Sequence
from random import Random

from bluffhouse.games.chameleon.ai import score
from bluffhouse.games.chameleon.model import Fact, Guess, Move, View, Vote, say_due
from bluffhouse.kit import Mind
from bluffhouse.kit.rivals import Trait

NEARLY = 0.5  # how far down from the best suspect to the least a second thought may be


def whims(view: View, legal: Sequence[Move]) -> list[Move]:
    if view.phase == "vote" and view.seat is not None and say_due(view.remarks, view.seat):
        return []  # it is asked early only to speak
    return [
        move
        for move in legal
        if isinstance(move, Guess) or (isinstance(move, Vote) and move.suspect != view.seat)
    ]


def shows(view: View, seen: Sequence[Fact], move: Move) -> dict[Trait, bool]:
    if not isinstance(move, Vote):
        return {}
    traits: dict[Trait, bool] = {}
    if len(scores := {points for seat, points in enumerate(view.scores) if seat != view.seat}) > 1:
        traits["leader"] = view.scores[move.suspect] == max(scores)
    if view.last and view.seat in view.last.votes:
        traits["grudge"] = view.last.votes[move.suspect] == view.seat
    return traits


def second_thoughts(view: View, seen: Sequence[Fact], legal: Sequence[Move], move: Move) -> list[Move]:
    if not isinstance(move, Vote):
        return []
    votes = whims(view, legal)
    worth = {each.move: each.worth for each in score(view, seen, votes, Mind("hard"), Random(0))}
    if not worth:  # nothing tells the suspects apart
        return votes
    least = NEARLY * min(worth.values()) + (1 - NEARLY) * max(worth.values())
    return sorted((vote for vote in votes if worth[vote] >= least), key=lambda vote: -worth[vote])
