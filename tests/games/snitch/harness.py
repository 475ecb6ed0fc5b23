from dataclasses import replace
from itertools import islice

from bluffhouse.games.snitch.cards import FACES
from bluffhouse.kit import shuffled

TRANSCRIPT = (3, {})


def redeal(state, viewer, rng):
    """Mix the deck with the rivals' specialists, and change their picks. Snitches left are public."""
    rivals = [seat for seat in range(len(state.hands)) if seat != viewer]
    hidden = [face for seat in rivals for face in state.hands[seat] if face != "snitch"]
    deck = iter(shuffled([*hidden, *state.deck], rng))
    hands, picks = list(state.hands), list(state.picks)
    for seat in rivals:
        snitches = hands[seat].count("snitch")
        cards = [*islice(deck, len(hands[seat]) - snitches), *["snitch"] * snitches]
        hands[seat] = tuple(sorted(cards, key=FACES.index))
        picks[seat] = picks[seat] and rng.choice(cards)
    return replace(state, hands=tuple(hands), picks=tuple(picks), deck=tuple(deck))
