"""What each move is worth and why, from a forecast of the match."""

from collections.abc import Mapping, Sequence
from random import Random

import numpy as np

from bluffhouse.games.snitch.ai import forecast, hard, levels
from bluffhouse.games.snitch.ai.odds import Outlook, outlook
from bluffhouse.games.snitch.ai.reading import read
from bluffhouse.games.snitch.cards import FACES, SPECIALISTS, Face, Specialist
from bluffhouse.games.snitch.faces import spell
from bluffhouse.games.snitch.model import Fact, Move, Pick, Promise, Size, View
from bluffhouse.kit import Mind, Scored, Words, spaced, tr, trn

PLAY_OUTS, FEWEST_PLAY_OUTS = 800, 100
THOROUGHNESS = 5  # a verdict on a person's move takes so many times the play-outs of a hint's reason
CLOSE_CALL = 0.01  # a move whose chance of winning is this near the best is as good as it
SOMETIMES = 0.25  # hard mixes its play; what it does this often is no mistake


def score(
    view: View, seen: Sequence[Fact], legal: Sequence[Move], mind: Mind, rng: Random
) -> list[Scored[Move]]:
    if view.contract and len(set(view.hand)) == 1:
        return []
    judged = _judge(view, seen, THOROUGHNESS * mind.effort, rng)
    return [each for each in judged if each.move in legal]


def explain(view: View, seen: Sequence[Fact], move: Move) -> Words:
    judged = next(each for each in _judge(view, seen, 1, Random(0)) if each.move == move)
    hint = tr("{move}: {reason}", move=judged.label, reason=judged.reason)
    return spaced(hint, tr("Then ask again for the card to play.")) if isinstance(move, Promise) else hint


def _judge(view: View, seen: Sequence[Fact], effort: float, rng: Random) -> list[Scored[Move]]:
    reading = read(view, seen)
    search = max(FEWEST_PLAY_OUTS, round(PLAY_OUTS * effort)), np.random.default_rng(rng.getrandbits(64))
    if not view.contract:
        sizes = levels.sizes(view)
        values = forecast.value_of_sizes(view, reading, sizes, *search)
        sound_sizes = _sound(dict(zip(map(Size, sizes), values, strict=True)), hard.size_mix(view, seen))
        return [
            _size(view, size, worth, Size(size) in sound_sizes)
            for size, worth in zip(sizes, values, strict=True)
        ]
    faces = [face for face in FACES if face in view.hand]
    worths = dict(zip(faces, forecast.value_of_picks(view, reading, faces, *search), strict=True))
    odds = outlook(view, reading.plays)
    sound = _sound({Pick(face): worth for face, worth in worths.items()}, hard.pick_mix(view, seen))
    return [
        *(_pick(view, face, odds, worths, Pick(face) in sound) for face in faces),
        # A promise binds nobody, so it leaves the best pick open and is never a mistake.
        *(_promise(view, face, max(worths.values())) for face in SPECIALISTS),
    ]


def _sound(worths: Mapping[hard.MoveT, float], mix: Mapping[hard.MoveT, float]) -> set[hard.MoveT]:
    enough = max(worths.values()) - CLOSE_CALL
    return {move for move, worth in worths.items() if worth >= enough or mix[move] >= SOMETIMES}


def _percent(chance: float) -> str:
    return f"{chance:.0%}"


def _size(view: View, size: int, worth: float, sound: bool) -> Scored[Move]:
    own = view.snitches[levels.own_seat(view)]
    reason = tr(
        "it fails about {fails} of the time, which is when a snitch pays. "
        "Snitches left: you {own}, the others {theirs}.",
        fails=_percent(1 - forecast.success_of_size(view, size)),
        own=own,
        theirs=sum(view.snitches) - own,
    )
    label = trn("A heist for {n} specialist", "A heist for {n} specialists", size)
    return Scored(Size(size), worth, label, reason, sound)


def _promise(view: View, face: Specialist, worth: float) -> Scored[Move]:
    if face not in view.contract:
        reason = tr("it tells the others to fill the contract without you.")
    elif face not in view.hand:
        reason = tr("it is a bluff, and a heist that looks safe draws fewer snitches.")
    elif face in levels.gaps(view):
        reason = tr("the contract needs it, and nobody else has offered it.")
    else:
        reason = tr("it backs up a player who may be lying.")
    label = tr("Promise {card}", card=spell(face))
    return Scored(Promise(face), worth, label, reason, sound=True, binds=False)


def _pick(view: View, face: Face, odds: Outlook, worths: Mapping[Face, float], sound: bool) -> Scored[Move]:
    label, reason = tr("Play {card}", card=spell(face)), _pick_reason(view, face, odds, worths)
    return Scored(Pick(face), worths[face], label, reason, sound)


def _pick_reason(view: View, face: Face, odds: Outlook, worths: Mapping[Face, float]) -> Words:
    if len(worths) == 1:
        return tr("you have nothing else left.")
    success, alone = odds.success[face], odds.no_rival_snitches
    if face == "snitch":
        return tr(
            "the heist then fails about {fails} of the time, and you are the only snitch "
            "about {alone} of the time.",
            fails=_percent(1 - success),
            alone=_percent(alone),
        )
    reason = tr(
        "the heist then succeeds about {wins} of the time, and a rival snitches about "
        "{snitches} of the time.",
        wins=_percent(success),
        snitches=_percent(1 - alone),
    )
    can_wait = "snitch" in worths and view.rounds_left > 1 and worths[face] > worths["snitch"]
    return spaced(reason, tr("Your 🐀 should pay better later.") if can_wait else "")
