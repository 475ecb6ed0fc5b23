"""Positions written with a letter a card: Driver, locKpick, Muscle, Con artist, Lookout, Snitch."""

from dataclasses import replace

from bluffhouse.games.snitch import GAME
from bluffhouse.games.snitch.model import Pick, SnitchOptions, State
from bluffhouse.kit import Match

LETTERS = {"D": "driver", "K": "lockpick", "M": "muscle", "C": "conartist", "L": "lookout", "S": "snitch"}


def cards(letters):
    return tuple(LETTERS.get(letter) for letter in letters)


def position(contract, hands, *, promises=None, options=None, **fields):
    """`hands` is a word for each seat, and `promises` a letter or a dash for each."""
    hands = tuple(map(cards, hands.split()))
    seats = len(hands)
    state = State(
        SnitchOptions.parse(options or {}),
        hands,
        deck=cards("DKMCL"),
        coins=(3,) * seats,
        leader=0,
        promises=cards(promises or "-" * seats),
        picks=(None,) * seats,
        contract=cards(contract),
    )
    return Match(GAME, bytes(32), replace(state, **fields))


def played(match, letters):
    for seat, face in enumerate(cards(letters)):
        match, _ = match.play(seat, Pick(face))
    return match


def heist(contract, letters, **fields):
    """The match once each seat has played its letter."""
    return played(position(contract, " ".join(f"{letter}S" for letter in letters), **fields), letters)
