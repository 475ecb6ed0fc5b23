"""Reading a Superfight pack: a card a line, under two headings or in two files.

    [Characters]
    A furious goose | fierce, loud

    [Attributes]
    is made of cheese

That is also the canonical form, in which a checked pack is kept.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from bluffhouse.embeddings import MULTILINGUAL
from bluffhouse.games.superfight.cards import BULLET, DECKS, FEWEST, Deck, card_at, decks
from bluffhouse.games.superfight.layout import read_sections
from bluffhouse.games.superfight.reader import read_deck, write_deck
from bluffhouse.kit import CheckedPack, Pack, Refusal, Words, join, spaced, tr, trn
from bluffhouse.kit.pack import once_per_pack
from bluffhouse.kit.packremarks import ENTRIES_SHOWN, sample
from bluffhouse.kit.packtext import TextLine, decode
from bluffhouse.kit.packthemes import read_themes

_FILE_NAMES: dict[Deck, str] = {"characters": "char|white|person", "attributes": "att?r|black|power"}


def is_part(text: str) -> bool:
    """Whether a text has no headings, or only one deck's, and so needs `check_parts`."""
    return len(read_sections(text).headed) < len(DECKS)


def check_pack(text: str) -> CheckedPack:
    sections = read_sections(text)
    if len(sections.headed) < len(DECKS):
        raise Refusal(
            tr(
                "A Superfight pack has two decks. Put one under the heading {first} and the other under "
                "{second}, or give them as two files.",
                first="[Characters]",
                second="[Attributes]",
            )
        )
    return _checked(sections.headed, sections.remarks)


def check_parts(texts: Sequence[str], names: Sequence[str] = ()) -> CheckedPack:
    """Join two files' texts into one checked pack, whose `.pack.text` holds both decks.

    The characters come first unless a heading or a file's name says otherwise. Refusals and remarks
    count lines within each file.
    """
    halves = list(map(read_sections, texts))
    headings = [deck for half in halves for deck in half.headed]
    if len(set(headings)) < len(headings) or any(len(half.headed) > 1 for half in halves):
        raise Refusal(
            tr("Of two files, one must hold only the characters and the other only the attributes.")
        )
    labels = [list(half.headed) for half in halves] if headings else list(map(_named, names))
    orders = {deck == DECKS[position] for position, label in enumerate(labels) for deck in label}
    if orders == {False}:
        halves.reverse()
    remarks = [remark for half in halves for remark in half.remarks]
    lines = {deck: half.headed.get(deck, half.loose) for deck, half in zip(DECKS, halves, strict=True)}
    if len(orders) != 1:
        remarks.append(tr("The first file was read as the characters and the second as the attributes."))
    return _checked(lines, remarks)


def _named(name: str) -> list[Deck]:
    found = [deck for deck in DECKS if re.search(_FILE_NAMES[deck], name, re.IGNORECASE)]
    return found if len(found) == 1 else []


def _checked(lines: dict[Deck, list[TextLine]], remarks: list[Words]) -> CheckedPack:
    cards = {deck: read_deck(lines[deck], remarks) for deck in DECKS}
    pack = Pack("\n".join(write_deck(deck, cards[deck]) for deck in DECKS))
    try:
        check_enough(pack)
    except Refusal as refusal:
        raise Refusal(spaced(refusal.reason, *remarks)) from None  # which may say where the cards went
    counts = (
        trn("{n} character", "{n} characters", len(cards["characters"])),
        trn("{n} attribute", "{n} attributes", len(cards["attributes"])),
    )
    samples = (
        sample(count, [card_at(pack, deck, number).text for number in range(ENTRIES_SHOWN)])
        for deck, count in zip(DECKS, counts, strict=True)
    )
    return CheckedPack(pack, join(counts), tuple(remarks), tuple(samples))


def mix(packs: Sequence[Pack]) -> Pack:
    """Joined as they are kept, since reading a megabyte of cards again would take a second."""
    sections = zip(*(pack.text.split("\n\n") for pack in packs), strict=True)
    return Pack("\n".join(map(_joined, sections)))


def _joined(sections: Sequence[str]) -> str:
    cards: dict[str, str] = {}
    bullet = ""
    for section in sections:
        heading, *lines = section.removesuffix("\n").split("\n")
        if all(line.startswith(BULLET) for line in lines):
            bullet, lines = BULLET, [line.removeprefix(BULLET) for line in lines]
        for line in lines:
            cards.setdefault(line.rsplit(" |", 1)[0].casefold(), line)
    return f"{heading}\n" + "".join(f"{bullet}{card}\n" for card in cards.values())


def check_enough(pack: Pack) -> None:
    sizes = {deck: len(lines) for deck, lines in decks(pack).items()}
    if any(sizes[deck] < FEWEST[deck] for deck in DECKS):
        raise Refusal(
            tr(
                "Too few cards to play. Characters: {characters} (at least {fewest_characters} needed). "
                "Attributes: {attributes} (at least {fewest_attributes} needed).",
                characters=sizes["characters"],
                fewest_characters=FEWEST["characters"],
                attributes=sizes["attributes"],
                fewest_attributes=FEWEST["attributes"],
            )
        )


def shipped_pack(language: str = "en") -> Pack:
    return _shipped(language if language in _shipped_languages() else "en")


def themes(language: str = "en") -> Mapping[str, Pack]:
    return read_themes(__package__, check_pack).get(language, {})


@cache
def _shipped_languages() -> frozenset[str]:
    return frozenset(file.name.removesuffix(".txt") for file in (files(__package__) / "packs").iterdir())


@cache
def _shipped(language: str) -> Pack:
    return check_pack(decode((files(__package__) / "packs" / f"{language}.txt").read_bytes())).pack


@cache
def shipped_attributes() -> frozenset[str]:
    """Their words, which are all verb phrases. Checking every pack would take longer than a move may."""
    root = files(__package__)
    folders = (root / "packs", *(root / "themes").iterdir())
    last_decks = (file.read_text("utf-8").rpartition("]\n")[2] for each in folders for file in each.iterdir())
    return frozenset(line.partition(" |")[0] for deck in last_decks for line in deck.splitlines())


@once_per_pack
def _mostly_has_traits(pack: Pack) -> bool:
    sampled = [
        card_at(pack, deck, number)
        for deck, lines in decks(pack).items()
        for number in range(0, len(lines), 1 + len(lines) // 100)
    ]
    return 2 * sum(bool(card.traits) for card in sampled) >= len(sampled)


def ai_caveat(pack: Pack) -> Words | None:
    if _mostly_has_traits(pack):
        return None
    if MULTILINGUAL.is_allowed():
        return tr("Most cards in this pack have no traits, so AI players will guess them from the words.")
    return tr("Most cards in this pack have no traits, so AI players will pick and vote largely by chance.")
