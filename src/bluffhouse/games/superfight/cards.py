"""The two decks, and drawing from them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Literal, TypeAlias, get_args

from bluffhouse.kit import Pack

Deck = Literal["characters", "attributes"]
DECKS: tuple[Deck, ...] = get_args(Deck)
FEWEST: dict[Deck, int] = {"characters": 6, "attributes": 8}  # enough for two new fighters
LONGEST_CARD = 120
BULLET = "- "


@dataclass(frozen=True)
class Card:
    deck: Deck
    number: int  # its position in that deck of the pack
    text: str
    traits: tuple[str, ...] = ()


Fighter: TypeAlias = tuple[Card, ...]  # a character, then its attributes


@lru_cache(maxsize=64)
def decks(pack: Pack) -> dict[Deck, Sequence[str]]:
    """Each deck's lines. A checked pack needs only splitting, which is quick even for a megabyte."""
    sections = (section.splitlines()[1:] for section in pack.text.split("\n\n"))
    found: dict[Deck, Sequence[str]] = dict.fromkeys(DECKS, ())
    for deck, lines in zip(DECKS, sections, strict=False):
        bulleted = all(line.startswith(BULLET) for line in lines)
        found[deck] = [line.removeprefix(BULLET) for line in lines] if bulleted else lines
    return found


def card_at(pack: Pack, deck: Deck, number: int) -> Card:
    line = decks(pack)[deck][number]
    text, _, traits = line.rpartition(" |") if "|" in line else (line, "", "")
    return Card(deck, number, text, tuple(traits.replace(",", " ").split()))


def draw(
    pack: Pack, deck: Deck, drawn: tuple[int, ...], in_play: Iterable[Card], rng: Random
) -> tuple[Card, tuple[int, ...]]:
    """A card that has not been drawn since the last shuffle, and the sorted numbers of all that have.

    Keeping what has left the deck, and not what is in it, keeps a state small however big its pack.
    """
    size = len(decks(pack)[deck])
    if len(drawn) == size:
        drawn = tuple(sorted(card.number for card in in_play if card.deck == deck))
    number = rng.randrange(size - len(drawn))
    for gone in drawn:
        number += gone <= number
    return card_at(pack, deck, number), tuple(sorted((*drawn, number)))
