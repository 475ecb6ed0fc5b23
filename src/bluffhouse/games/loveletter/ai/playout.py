"""How the seats of an imagined round play: by habit, from what each could know."""

from itertools import cycle

import numpy as np
from numpy.random import Generator

from bluffhouse.games.loveletter.ai.habits import NO_TARGET, PLAYS_HELD, WIDTH
from bluffhouse.games.loveletter.ai.simulation import GUARD, PRINCE, SPY, Bytes, Flags, Rounds, column, total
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
    # A seat whose card is known comes first. Its number rides along in the lowest bits of the maximum.
    keen = ((watches[seat] * np.int8(64) | luck[-len(seats) :] & 56 | seats + 1) * reachable).max(0)
    target = (keen & 7) - 1
    theirs = total(rounds.hands * ((seats == target) & watches[seat])) + (keen == 0) * np.int8(NO_TARGET)

    late, watched = rounds.left() <= total(rivals), (watches[:, seat] & rivals).any(0)
    setting = (watched * np.int8(2) + late) * (NO_TARGET + 1) + theirs
    case = setting.astype(np.int16) * WIDTH**2 + (old * WIDTH + new)
    card = new + (old - new) * (acting & (luck[0] <= _PLAYS_HELD.take(case)))
    kept = old + new - card

    copies = rounds.hidden[SPY:] - (kept == _GUESSES)
    likeliest = ((copies * 32 | luck[1 : 1 + len(_GUESSES)] & 24 | _GUESSES - SPY).max(0) & 7) + SPY
    guess = likeliest + (theirs - likeliest) * (theirs > GUARD)

    target += np.int8(seat + 1) * ((keen == 0) & (card == PRINCE))
    rounds.play(seat, card, kept, target, guess)
