"""The cards and the arguments on which Superfight's reading is fitted and measured."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

from bluffhouse.games.superfight import GAME
from bluffhouse.games.superfight.cards import DECKS, Card, Fighter, card_at, decks
from bluffhouse.i18n import LANGUAGES
from bluffhouse.kit import shuffled

FOLDER = Path(__file__).parents[1] / "tests" / "games" / "superfight" / "arguments"
SOUND = "sound"
ELSEWHERE = "about another fight"


@dataclass(frozen=True)
class Case:
    kind: str
    language: str
    fight: int  # its place among the fights of its language
    text: str
    own: Fighter
    other: Fighter


def included_cards() -> list[tuple[str, Card]]:
    """Each with its language."""
    return [
        (language, card_at(pack, deck, number))
        for language in LANGUAGES
        for pack in (GAME.shipped_pack(language), *GAME.themes(language).values())
        for deck in DECKS
        for number in range(len(decks(pack)[deck]))
    ]


def cases(name: str) -> Iterator[Case]:
    """The written arguments of a file, and those that can be made from them and from the cards."""
    _, *blocks = (FOLDER / f"{name}.txt").read_text("utf-8").split("\n\n")
    written = [dict(line.split(": ", 1) for line in block.splitlines()) for block in blocks]
    for language in LANGUAGES:
        fights = [fight for fight in written if fight["language"] == language]
        for number, fight in enumerate(fights):
            first, second = _fighter(fight["first"]), _fighter(fight["second"])
            for own, other, side in ((first, second, "for first"), (second, first, "for second")):
                pasted = " ".join(card.text for card in (*own, *other))
                words = list(pasted) if language == "zh_Hant" else [f"{word} " for word in pasted.split()]
                texts = {
                    SOUND: fight[side],
                    "cards pasted": pasted,
                    "cards shuffled": "".join(shuffled(words, Random(pasted))),
                    "cards pasted, and a plea": f"{own[-1].text}, {other[-1].text}. {fight['empty']}",
                    ELSEWHERE: fights[number - 1][side],
                    "for the other side": fight["for second" if own is first else "for first"],
                }
                if own is first:
                    texts |= {kind: fight[kind] for kind in ("stuffing", "nonsense", "empty")}
                yield from (Case(kind, language, number, text, own, other) for kind, text in texts.items())


def _fighter(line: str) -> Fighter:
    cards = (card.split(" | ") for card in line.split(" + "))
    return tuple(
        Card(DECKS[bool(at)], at, text, tuple(traits.split(", "))) for at, (text, traits) in enumerate(cards)
    )
