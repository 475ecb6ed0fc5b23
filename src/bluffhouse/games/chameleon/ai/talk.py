"""Having a say in the vote.

Every seat argues as a spectator would who took the speaker for honest. What is said follows from public
clues alone, so it tells neither the speaker's role nor the word.
"""

from random import Random

from bluffhouse.games.chameleon.ai.listener import Listener
from bluffhouse.games.chameleon.ai.suspicion import suspicions
from bluffhouse.games.chameleon.model import Clued, Point, Remark
from bluffhouse.games.chameleon.remarks import WORDINGS
from bluffhouse.games.chameleon.topics import folded
from bluffhouse.kit import Level, Seat

AT_ODDS, AT_ONE = 0.7, 1.6  # of `Listener.agreement`
VAGUE = 3  # words that a clue suits


def doubt(seat: Seat, clues: tuple[Clued, ...], listener: Listener, level: Level, rng: Random) -> Remark:
    belief = listener.belief(clue.text for clue in clues)
    odds = [suspicions(clues, listener, seat, word, level) for word in range(len(belief))]

    def suspicion(clue: Clued) -> float:
        chance = sum(likelihood * each[clue.seat] for likelihood, each in zip(belief, odds, strict=True))
        return chance * rng.uniform(0.8, 1)

    suspect = max((clue for clue in clues if clue.seat != seat), key=suspicion)
    agreement = _agreement(suspect, clues, listener)
    earlier = clues[: clues.index(suspect)]
    points: list[tuple[Point, Seat | None]] = [
        ("stray", other.seat) for other, degree in agreement.items() if degree < AT_ODDS
    ]
    if not points:
        points = [
            ("echo", other.seat)
            for other, degree in agreement.items()
            if other in earlier and (degree > AT_ONE or folded(other.text) == folded(suspect.text))
        ]
        points += [("vague", None)] * (len(listener.listed_under(suspect.text)) >= VAGUE)
    return _remark(suspect, points or [("hunch", None)], rng)


def defence(seat: Seat, clues: tuple[Clued, ...], listener: Listener, rng: Random) -> Remark:
    own = next(clue for clue in clues if clue.seat == seat)
    points: list[tuple[Point, Seat | None]] = [
        ("agrees", other.seat)
        for other, degree in _agreement(own, clues, listener).items()
        if degree > AT_ONE
    ]
    points += [("first", None)] * (own == clues[0])
    points += [("careful", None)] * (len(listener.listed_under(own.text)) >= VAGUE)
    return _remark(own, points or [("firm", None)], rng)


def _agreement(clue: Clued, clues: tuple[Clued, ...], listener: Listener) -> dict[Clued, float]:
    return {
        other: listener.agreement(clue.text, other.text) for other in clues if other.text and other != clue
    }


def _remark(clue: Clued, points: list[tuple[Point, Seat | None]], rng: Random) -> Remark:
    point, beside = rng.choice(points) if clue.text else ("silent", None)
    return Remark(clue.seat, point, beside, rng.randrange(WORDINGS))
