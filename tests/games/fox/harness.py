from dataclasses import replace
from itertools import chain, islice

from bluffhouse.games.fox.cards import in_order
from bluffhouse.kit import shuffled

TRANSCRIPT = (2, {"target": "16"})


def redeal(state, viewer, rng):
    """The pile, the hands that the viewer cannot see and a Woodcutter's draw are shuffled together."""
    hidden = (hand for seat, hand in enumerate(state.hands) if seat != viewer)
    deck = iter(shuffled(chain(state.pile, *hidden), rng))
    hands = tuple(
        hand if seat == viewer else in_order(islice(deck, len(hand))) for seat, hand in enumerate(state.hands)
    )
    drawn = rng.choice(hands[state.turn]) if state.drawn and viewer != state.turn else state.drawn
    return replace(state, hands=hands, pile=tuple(deck), drawn=drawn)
