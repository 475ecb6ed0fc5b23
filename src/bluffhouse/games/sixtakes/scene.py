"""What 6 Takes looks like."""

from functools import cache
from typing import Literal

from bluffhouse.games.sixtakes.cards import BULLHEADS, FULL_ROW, HAND_SIZE, penalty
from bluffhouse.games.sixtakes.rules import Fact, Fell, RoundEnded, View
from bluffhouse.kit import (
    FACE_DOWN,
    Block,
    Bold,
    Card,
    Cards,
    Heading,
    Line,
    Place,
    Roster,
    Scene,
    Seat,
    Who,
    Words,
    join,
    spaced,
    tr,
    trn,
)
from bluffhouse.kit.scene import Colour

LETTERS = "ABCD"  # rows have letters, since numbers would be taken for cards
COLOURS: dict[int, Colour] = {1: "plain", 2: "blue", 3: "yellow", 5: "red", 7: "purple"}


def heads(count: int) -> str:
    return f"{count}🐮"


@cache
def card(number: int, state: Literal["plain", "marked"] = "plain", *, priced: bool = False) -> Card:
    """A chat shows a card's own bullheads only where it is `priced`; a row gives their sum instead."""
    count = BULLHEADS[number]
    text = f"{number}({heads(count)})" if priced and count > 1 else str(number)
    return Card(
        Bold(text) if state == "marked" else text,
        trn("{card}, with {n} bullhead", "{card}, with {n} bullheads", count, card=number),
        key=str(number),
        rank=number,
        symbol="🐮",
        art="bull",
        note=heads(count),
        colour=COLOURS[count],
        state=state,
    )


def scene(view: View) -> Scene:
    roster = Roster(tuple(_place(view, seat) for seat in range(view.seats)))
    return (*_progress(view), *_rows(view), roster, *(_waiting(view) if view.revealed else _last_turn(view)))


def _progress(view: View) -> list[Block]:
    if not view.cards_left and not view.revealed:
        return []
    turn = HAND_SIZE - view.cards_left + (not view.revealed)
    target = view.options.target
    goal = (
        tr("Last round! Fewest 🐮 wins.")
        if max(view.totals) >= target
        else tr("Fewest 🐮 wins, once someone has {target}.", target=target)
    )
    return [Heading(tr("Round {round} · turn {turn} of 10", round=view.round, turn=turn)), Line(goal)]


def _is_fresh_deal(view: View) -> bool:
    return view.cards_left + bool(view.revealed) == HAND_SIZE


def _rows(view: View) -> list[Block]:
    new = () if _is_fresh_deal(view) else {fell.card for fell in view.last_turn}
    blocks: list[Block] = []
    for letter, row in zip(LETTERS, view.rows, strict=True):
        cards = tuple(card(number, "marked" if number in new else "plain") for number in row)
        cost = f"· {heads(penalty(row))}"
        note = spaced(cost, tr("⚠️ full")) if len(row) == FULL_ROW else f"{'▫️' * (FULL_ROW - len(row))} {cost}"
        blocks.append(Cards(cards, letter, note))
    return blocks


def _place(view: View, seat: Seat) -> Place:
    total = heads(view.totals[seat])
    if view.picked[seat]:
        return Place(seat, join([total, tr("picked")], " · "), (FACE_DOWN,))
    return Place(seat, total, (card(view.revealed[seat]),) if view.revealed else ())


def _waiting(view: View) -> list[Block]:
    return [Line(tr("The picks are up, and fall in this order: {cards}", cards=join(sorted(view.revealed))))]


def _last_turn(view: View) -> list[Block]:
    if not view.last_turn:
        return []
    falls = join(
        (spaced(Who(fell.seat), f"{fell.card}→{LETTERS[fell.row]}") for fell in view.last_turn), " · "
    )
    summary = (
        tr("Last round ended with: {cards}", cards=falls)
        if _is_fresh_deal(view)
        else tr("Last turn: {cards}", cards=falls)
    )
    takes = [_take(fell) for fell in view.last_turn if fell.taken]
    return [Line(summary), *map(Line, takes or [tr("Nobody took a row.")])]


def _take(fell: Fell) -> Words:
    told: dict[str, Words] = {
        "who": Who(fell.seat),
        "card": fell.card,
        "row": LETTERS[fell.row],
        "heads": Bold(heads(penalty(fell.taken))),
    }
    if fell.too_low:
        return tr("💥 {who} took {heads} from row {row}: {card} was too low.", **told)
    return tr("💥 {who} took {heads} from row {row}: {card} came sixth.", **told)


def hand(view: View) -> Scene:
    if not view.hand:
        return (Line(tr("You have played all your cards.")),)
    cards = tuple(
        card(number, "marked" if number == view.pick else "plain", priced=True) for number in view.hand
    )
    held = Cards(cards, tr("Your cards"))
    if view.revealed:
        return (held,)
    if view.pick:
        return held, Line(
            tr("You picked {card}. You can change it until all have picked.", card=Bold(view.pick))
        )
    return held, Line(tr("As the rows stand, → joins a row and 💥 takes one. Lower picks fall first."))


def narrate(fact: Fact) -> Words | None:
    """The scene already shows how the last turn's cards fell."""
    if not isinstance(fact, RoundEnded):
        return None
    taken = join(spaced(Who(seat), f"+{heads(count)}") for seat, count in enumerate(fact.taken))
    if fact.is_last:
        return tr("The last round is over: {taken}.", taken=taken)
    return tr("Round {round} is over: {taken}. New cards were dealt.", round=fact.number, taken=taken)
