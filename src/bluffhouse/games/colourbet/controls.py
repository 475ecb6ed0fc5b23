"""Making a bid, by button or in writing."""

import re
from collections.abc import Sequence
from functools import cache

from bluffhouse.games.colourbet.cards import COLOURS, Colour
from bluffhouse.games.colourbet.rules import Bid, Doubt, Move, View
from bluffhouse.games.colourbet.scene import NAMES, SYMBOLS, spell
from bluffhouse.i18n import LANGUAGES, Voice
from bluffhouse.kit import Choice, Menu, Refusal, Words, join, rows, shorten, spaced, tidy, tr


def menu(view: View, moves: Sequence[Move]) -> Menu[Move]:
    return _menu(view.standing, view.total)


@cache
def _menu(standing: Bid | None, total: int) -> Menu[Move]:
    numbers = range(standing.number + 1 if standing else 1, total + 1)
    # About a third of the cards match any colour, so a fifth is a safe opening that wastes no turns.
    usual = numbers.start if standing else max(1, total // 5)
    quick = (
        Choice(f"{usual}{c[0]}", f"{usual} {SYMBOLS[c]}", Bid(usual, c), tone="primary") for c in COLOURS
    )
    doubt: list[Choice[Move]] = (
        [Choice("doubt", tr("🔍 Doubt {bid}", bid=spell(standing)), Doubt(), tone="danger")]
        if standing
        else []
    )
    others = (_number(number) for number in numbers if number != usual)
    return Menu((*rows(quick if numbers else (), 5), *rows(doubt, 1), *rows(others, 8)))


@cache
def _number(number: int) -> Choice[Move]:
    colours: tuple[Choice[Move], ...] = tuple(Choice(c, f"… {SYMBOLS[c]}", Bid(number, c)) for c in COLOURS)
    return Choice(
        str(number),
        f"{number}…",
        then=Menu((colours,), tr("{number} of which colour? Tap one in the “…” row.", number=number)),
    )


def parse(view: View, text: str) -> Move:
    numbers, name = re.findall(r"-?\d+", text), re.sub(r"-?\d+", " ", text).strip()
    if len(numbers) != 1 or len(numbers[0]) > 9 or not name:
        raise Refusal(tr("A bid is a number and a colour, such as: /bid 4 blue"))
    bid = Bid(int(numbers[0]), _colour(name))
    if reason := _out_of_range(view, bid.number):
        raise Refusal(reason)
    return bid


def _colour(name: str) -> Colour:
    for language in LANGUAGES:
        for colour in COLOURS:
            word = Voice(language)(NAMES[colour])
            # Chinese names end in 色, "colour", which is usually left out.
            spellings = {colour[0], SYMBOLS[colour], SYMBOLS[colour][0], word, word.removesuffix("色")}
            # Keyboards may add an invisible mark to an emoji.
            if name.replace("\ufe0f", "").casefold() in spellings:
                return colour
    raise Refusal(
        tr(
            "“{name}” is not a colour you can bid. Choose from: {colours}.",
            name=shorten(tidy(name), 20),
            colours=join(spaced(SYMBOLS[colour], NAMES[colour]) for colour in COLOURS),
        )
    )


def _out_of_range(view: View, number: int) -> Words | None:
    if view.standing and number <= view.standing.number:
        return tr("The bid stands at {bid}. A raise needs a higher number.", bid=spell(view.standing))
    if not 1 <= number <= view.total:
        return tr("A bid runs from 1 to {total}, the number of cards in play.", total=view.total)
    return None


def why_not(view: View, keys: Sequence[str]) -> Words | None:
    number = re.match(r"[0-9]{1,3}", keys[0])
    return _out_of_range(view, int(number[0])) if number else None
