from dataclasses import replace
from functools import cache

from bluffhouse.games.superfight.cards import DECKS, LONGEST_CARD, card_at, decks
from bluffhouse.games.superfight.model import LONGEST_ARGUMENT
from bluffhouse.games.superfight.pack import check_pack
from bluffhouse.kit import shuffled

TRANSCRIPT = (4, {"target": "2"})
ARGUMENTS = ("Mine wants it more.", "Yours would trip on the way in.", "Look at the size of it!")


def redeal(state, viewer, rng):
    """Relabel every card that the viewer cannot see, whether it is held, thrown away or in the deck."""
    secret = [c for c in state.corners if state.building and c.seat not in {viewer, state.champion}]
    visible = [corner for corner in state.corners if corner not in secret]
    known = {card for corner in visible for card in (*corner.offer, *corner.fighter, *corner.stand_in)}
    known |= {card for side in (state.last.sides if state.last else ()) for card in side.fighter}
    swaps = {}
    for deck in DECKS:
        fixed = {card.number for card in known if card.deck == deck}
        free = [number for number in range(len(decks(state.pack)[deck])) if number not in fixed]
        swaps[deck] = dict(zip(free, shuffled(free, rng), strict=True))

    def swapped(cards):
        return tuple(card_at(state.pack, c.deck, swaps[c.deck].get(c.number, c.number)) for c in cards)

    corners = (replace(c, offer=swapped(c.offer), fighter=swapped(c.fighter)) for c in state.corners)
    drawn = (
        tuple(sorted(swaps[deck].get(number, number) for number in numbers))
        for deck, numbers in zip(DECKS, state.drawn, strict=True)
    )
    return replace(state, corners=tuple(corners), drawn=tuple(drawn))


def typed(view, rng):
    own = view.own_first[0]
    text = rng.choice(
        [text for text in ARGUMENTS if not (own.argument and own.argument.text.startswith(text))]
    )
    return text.ljust(LONGEST_ARGUMENT, "&") if len(own.fighter[0].text) == LONGEST_CARD else text


@cache
def longest_pack():
    """The longest cards, and so few that the decks are often reshuffled."""
    cards = "\n".join(f"<{number}>".ljust(LONGEST_CARD, "🦄") for number in range(8))
    return check_pack(f"Characters\n{cards}\nAttributes\n{cards}").pack
