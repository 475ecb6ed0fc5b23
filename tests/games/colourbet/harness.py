from collections import Counter
from dataclasses import replace
from itertools import islice

from bluffhouse.games.colourbet.cards import DECK, in_order
from bluffhouse.kit import shuffled

TRANSCRIPT = (3, {"slots": "3"})


def redeal(state, viewer, rng):
    known = () if viewer is None else state.hands[viewer]
    deck = iter(shuffled((Counter(DECK) - Counter(known)).elements(), rng))
    hands = (
        hand if seat == viewer else in_order(islice(deck, len(hand))) for seat, hand in enumerate(state.hands)
    )
    return replace(state, hands=tuple(hands))
