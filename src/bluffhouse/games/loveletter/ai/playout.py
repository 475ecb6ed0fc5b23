"""How the seats of an imagined round play: by habit, from what each could know."""

from itertools import cycle

import numpy as np
from numpy.random import Generator

from bluffhouse.games.loveletter.ai.habits import NO_TARGET, PLAYS_HELD, WIDTH
from bluffhouse.games.loveletter.ai.simulation import (
    GUARD,
    NOBODY,
    PRINCE,
    SPY,
    Bytes,
    Flags,
    Rounds,
    column,
    total,
)
from bluffhouse.kit import Seat, around

DIE = 127  # luck is a whole number up to this
_PLAYS_HELD = (np.round((DIE + 1) * PLAYS_HELD) - 1).astype(np.int8)
_GUESSES = column(WIDTH)[SPY:]


def play_out(rounds: Rounds, first: Seat, deals: int, chance: Generator) -> None:
    seats, copies = rounds.hands.shape
    for seat in cycle(around(first, seats)):
        running = rounds.running()
        if not running.any():
            return
        acting = running & (rounds.hands[seat] > 0)
        if acting.any():
            dice = np.frombuffer(chance.bytes((1 + len(_GUESSES) + seats) * deals), np.int8)
            luck = dice.reshape(-1, deals) & DIE
            _take_turn(rounds, seat, acting, np.tile(luck, copies // deals))  # alike for every option


def _take_turn(rounds: Rounds, seat: Seat, acting: Flags, luck: Bytes) -> None:
    seats, watches = column(len(rounds.hands)), rounds.watches
    old, new = rounds.hands[seat], rounds.draw(acting)
    rivals = rounds.hands > 0
    rivals[seat] = False
    reachable = rivals & ~rounds.protected
    # A seat whose card is known comes first.
    target = _greatest(watches[seat] * np.int8(64) | luck[-len(seats) :] & 63, reachable, seats + 1) - 1
    alone = target == NOBODY
    theirs = total(rounds.hands * ((seats == target) & watches[seat])) + alone * np.int8(NO_TARGET)

    late, watched = rounds.left() <= total(rivals), (watches[:, seat] & rivals).any(0)
    setting = (watched * np.int8(2) + late) * (NO_TARGET + 1) + theirs
    case = setting.astype(np.int16) * WIDTH**2 + (old * WIDTH + new)
    card = new + (old - new) * (acting & (luck[0] <= _PLAYS_HELD.take(case)))
    kept = old + new - card

    copies = rounds.hidden[SPY:] - (kept == _GUESSES)
    likeliest = _greatest(copies * 32 | luck[1 : 1 + len(_GUESSES)] & 31, copies >= 0, _GUESSES)
    guess = likeliest + (theirs - likeliest) * (theirs > GUARD)

    target += np.int8(seat + 1) * (alone & (card == PRINCE))
    rounds.play(seat, card, kept, target, guess)


def _greatest(keys: Bytes, allowed: Flags, names: Bytes) -> Bytes:
    """The name of the allowed row with the greatest key, or 0. It is far quicker than `argmax`."""
    greatest: Bytes = (names * (allowed & (keys == (keys * allowed).max(0)))).max(0)
    return greatest
