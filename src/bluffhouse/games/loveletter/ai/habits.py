"""How hard expects a reasonable player to choose between two cards. It is never sure."""

from itertools import product

import numpy as np

from bluffhouse.games.loveletter.cards import DECK, Role, playable

UNKNOWN, NO_TARGET = 0, 9  # stand in for the value of the target's card
WIDTH = 9  # of an array indexed by a card's value, with 0 for no card
SPREAD = 0.1  # a lead in appeal of this much makes one card about three times as likely as the other
WHIM = 0.15  # how often a rival is taken to play either card for no reason
SHEDDING = 0.3  # the appeal of playing a card that a rival has seen


def _appeal(late: int, theirs: int, card: Role, kept: Role) -> float:
    if card not in playable((card, kept)) or card == Role.PRINCESS:
        return -9
    weight = 0.25 if late else 0.04
    if card == Role.PRINCE and theirs == NO_TARGET:
        return -8 if kept == Role.PRINCESS else weight * 3.5
    if card == Role.HANDMAID:
        return weight * kept + 0.25
    if theirs == NO_TARGET or card == Role.COMTESSE:
        return weight * kept
    rivals = DECK if theirs == UNKNOWN else (theirs,)
    return sum(_effect(card, kept, rival, theirs != UNKNOWN, weight) for rival in rivals) / len(rivals)


def _effect(card: Role, kept: Role, rival: int, certain: bool, weight: float) -> float:
    if card == Role.KING:
        return weight * rival - 0.2
    gains = {
        Role.GUARD: rival != Role.GUARD if certain else 0.2,
        Role.SPY: 0 if certain else 0.2,
        Role.BARON: 0.8 * (kept > rival) - 1.2 * (kept < rival),
        Role.PRINCE: rival == Role.PRINCESS,
    }
    return weight * kept + gains[card]


# By whether this is the player's last turn, the target's card, the card played and the card kept.
APPEAL = np.zeros((2, NO_TARGET + 1, WIDTH, WIDTH))
for _case in product(range(2), range(NO_TARGET + 1), Role, Role):
    APPEAL[_case] = _appeal(*_case)

_lead = APPEAL - APPEAL.swapaxes(2, 3)
# The chance of that play, indexed alike.
LIKELIHOOD = WHIM / 2 + (1 - WHIM) / (1 + np.exp(-_lead / SPREAD))
LIKELIHOOD[..., range(WIDTH), range(WIDTH)] = 1
LIKELIHOOD[..., Role.COMTESSE, [Role.PRINCE, Role.KING]] = 1
LIKELIHOOD[..., [Role.PRINCE, Role.KING], Role.COMTESSE] = 0

# By whether a rival has seen the card held, then as above with the card held and the card drawn: the
# chance of playing the one that was held.
PLAYS_HELD = 1 / (1 + np.exp(-np.array([_lead, _lead + SHEDDING]) / SPREAD))
