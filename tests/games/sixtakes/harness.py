from dataclasses import replace
from itertools import chain, islice

from bluffhouse.kit import shuffled

TRANSCRIPT = (3, {"target": "10"})


def redeal(state, viewer, rng):
    """Other seats' hands and picks are drawn again from all the cards that the viewer cannot see."""
    own = () if viewer is None else state.hands[viewer]
    shown = {*own, *state.revealed, *chain(*state.rows, *(fell.taken for fell in state.last_turn))}
    held = set(chain(*state.hands))
    unseen = [card for card in state.options.deck(len(state.hands)) if card not in shown or card in held]
    deck = iter(shuffled((card for card in unseen if card not in own), rng))
    hands = tuple(
        hand if seat == viewer else tuple(sorted(islice(deck, len(hand))))
        for seat, hand in enumerate(state.hands)
    )
    picks = tuple(
        pick if seat == viewer or pick is None else rng.choice(hands[seat])
        for seat, pick in enumerate(state.picks)
    )
    return replace(state, hands=hands, picks=picks)
