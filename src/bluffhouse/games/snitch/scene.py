"""What Snitch looks like."""

from typing import Literal

from bluffhouse.games.snitch.cards import FACES, Face, missing
from bluffhouse.games.snitch.faces import PICKED, card, listed, signed, spell
from bluffhouse.games.snitch.model import ROUNDS, Heist, View
from bluffhouse.games.snitch.story import aftermath, verdict
from bluffhouse.kit import (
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
from bluffhouse.kit.value import replace


def scene(view: View) -> Scene:
    heist = view.last_heist
    if view.contract:
        return (*(_reminder(heist) if heist else ()), _roster(view), *_plan(view), _stakes(view))
    upcoming = [title(view)] if view.rounds_left else []
    return (*(_reveal(heist) if heist else ()), _roster(view), *upcoming)


def glance(view: View) -> Scene:
    roster = _roster(view)
    if view.contract:
        return (roster, *_plan(view))
    return (*(_reminder(view.last_heist) if view.last_heist else ()), roster, title(view))


def title(view: View) -> Heading:
    return Heading(tr("Heist {round} of {rounds}", round=view.round, rounds=ROUNDS))


def _roster(view: View) -> Roster:
    def place(seat: Seat) -> Place:
        snitches = view.snitches[seat]
        status: list[Words] = [
            f"💰 {view.coins[seat]}".replace("-", "−"),
            trn("🐀 {n} left", "🐀 {n} left", snitches),
        ]
        if promise := view.promises[seat]:
            status.append(tr("promises {card}", card=spell(promise)))
        return Place(seat, join(status, " · "), (PICKED,) if view.has_picked[seat] else ())

    return Roster(tuple(map(place, range(view.seats))))


def _plan(view: View) -> list[Block]:
    contract = tuple(card(face, f"job{view.round}-{index}") for index, face in enumerate(view.contract))
    blocks: list[Block] = [title(view), Cards(contract, tr("The contract needs"))]
    if any(view.promises):
        if gaps := missing(view.contract, view.promises):
            blocks.append(Line(tr("Not yet promised: {cards}", cards=listed(gaps))))
        else:
            blocks.append(Line(tr("The promises cover it, if they are kept.")))
    return blocks


def _stakes(view: View) -> Line:
    size = len(view.contract)
    if view.options.pay_snitches:
        prize = tr("Success pays everyone 💰 {coins}.", coins=size)
    else:
        prize = tr("Success pays 💰 {coins} to all but snitches.", coins=size)
    return Line(
        spaced(prize, tr("If it fails, snitches take 💰 1 from each of the rest and split the haul."))
    )


def _reveal(heist: Heist) -> list[Block]:
    def play(seat: Seat, face: Face) -> Cards:
        notes: list[Words] = [Bold(signed(heist.payouts[seat]))]
        if (promise := heist.promises[seat]) and promise != face:
            notes.append(tr("(had promised {card})", card=card(promise).symbol))
        return Cards((card(face, f"played{heist.round}-{seat}"),), Who(seat), spaced(*notes))

    contract = tuple(card(face, f"job{heist.round}-{index}") for index, face in enumerate(heist.contract))
    plays = (play(seat, face) for seat, face in enumerate(heist.played))
    return [Heading(verdict(heist)), Cards(contract, tr("It needed")), *map(Line, aftermath(heist)), *plays]


def _reminder(heist: Heist) -> list[Block]:
    """The last heist in two lines, for anyone who missed its reveal."""
    plays = (
        spaced(Who(seat), card(face).symbol, signed(heist.payouts[seat]))
        for seat, face in enumerate(heist.played)
    )
    return [Line(verdict(heist)), Line(join(plays, " · "))]


def hand(view: View) -> Scene:
    def stack(face: Face) -> Card:
        count = f"×{view.hand.count(face)}"
        state: Literal["marked", "plain"] = "marked" if face == view.pick else "plain"
        return replace(card(face, face), text=spaced(spell(face), count), rank=count, state=state)

    cards = Cards(tuple(stack(face) for face in FACES if face in view.hand), tr("Your cards"), layout="grid")
    if view.pick is None:
        return (cards,)
    picked = tr(
        "You picked {card}. You can change it until everyone has picked.", card=Bold(spell(view.pick))
    )
    return cards, Line(picked)
