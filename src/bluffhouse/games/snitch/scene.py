"""What Snitch looks like."""

from dataclasses import replace
from functools import cache
from typing import Literal

from bluffhouse.games.snitch.cards import FACES, Crew, Face, missing
from bluffhouse.games.snitch.model import ROUNDS, Fact, Heist, Reshuffled, View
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
    names,
    spaced,
    tr,
    trc,
    trn,
)
from bluffhouse.kit.scene import Colour

_LOOKS: dict[Face, tuple[str, Words, Colour]] = {
    "driver": ("🚗", trc("heist card", "Driver"), "red"),
    "lockpick": ("🔑", trc("heist card", "Lockpick"), "yellow"),
    "muscle": ("💪", trc("heist card", "Muscle"), "green"),
    "conartist": ("🎭", trc("heist card", "Con artist"), "purple"),
    "lookout": ("🔭", trc("heist card", "Lookout"), "blue"),
    "snitch": ("🐀", trc("heist card", "Snitch"), "grey"),
}
PICKED = replace(FACE_DOWN, text=tr("🎴 picked"))


@cache
def card(face: Face, key: str = "") -> Card:
    symbol, name, colour = _LOOKS[face]
    return Card(spaced(symbol, name), name, key, symbol=symbol, art=face, caption=name, colour=colour)


def spell(face: Face) -> Words:
    return card(face).text


def _listed(crew: Crew) -> Words:
    return join(map(spell, crew))


def _signed(coins: int) -> str:
    return f"{coins:+}".replace("-", "−") if coins else "±0"


def scene(view: View) -> Scene:
    heist = view.last_heist
    if view.contract:
        return (*(_reminder(heist) if heist else ()), _roster(view), *_plan(view))
    upcoming = [_title(view)] if view.rounds_left else []
    return (*(_reveal(heist) if heist else ()), _roster(view), *upcoming)


def _title(view: View) -> Heading:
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
    blocks: list[Block] = [_title(view), Cards(contract, tr("The contract needs"))]
    if any(view.promises):
        if gaps := missing(view.contract, view.promises):
            blocks.append(Line(tr("Not yet promised: {cards}", cards=_listed(gaps))))
        else:
            blocks.append(Line(tr("The promises cover it, if they are kept.")))
    size = len(contract)
    if view.options.pay_snitches:
        prize = tr("Success pays everyone 💰 {coins}.", coins=size)
    else:
        prize = tr("Success pays 💰 {coins} to all but snitches.", coins=size)
    return [*blocks, Line(spaced(prize, tr("If it fails, snitches take 💰 1 from each of the rest.")))]


def _reveal(heist: Heist) -> list[Block]:
    def play(seat: Seat, face: Face) -> Cards:
        notes: list[Words] = [Bold(_signed(heist.payouts[seat]))]
        if (promise := heist.promises[seat]) and promise != face:
            notes.append(tr("(had promised {card})", card=card(promise).symbol))
        return Cards((card(face, f"played{heist.round}-{seat}"),), Who(seat), spaced(*notes))

    contract = tuple(card(face, f"job{heist.round}-{index}") for index, face in enumerate(heist.contract))
    blocks: list[Block] = [Heading(_verdict(heist)), Cards(contract, tr("It needed"))]
    if heist.missing:
        blocks.append(Line(tr("Missing: {cards}", cards=_listed(heist.missing))))
    return [*blocks, *(play(seat, face) for seat, face in enumerate(heist.played))]


def _reminder(heist: Heist) -> list[Block]:
    """The last heist in two lines, for anyone who missed its reveal."""
    plays = (
        spaced(Who(seat), card(face).symbol, _signed(heist.payouts[seat]))
        for seat, face in enumerate(heist.played)
    )
    return [Line(_verdict(heist)), Line(join(plays, " · "))]


def _verdict(heist: Heist) -> Words:
    snitches = heist.snitches
    if not heist.missing:
        return tr("✅ Heist {round} succeeded.", round=heist.round)
    if not snitches:
        return tr("❌ Heist {round} failed, though nobody snitched.", round=heist.round)
    if len(snitches) == len(heist.played):
        return tr("🚨 Heist {round} failed: everyone snitched!", round=heist.round)
    return trn(
        "🚨 Heist {round} failed: {names} snitched!",
        "🚨 Heist {round} failed: {names} snitched!",
        len(snitches),
        round=heist.round,
        names=names(snitches),
    )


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


def narrate(fact: Fact) -> Words | None:
    """The scene already shows the contract, the promises and the last heist."""
    return (
        tr("🔀 The deck ran out, so the discards were shuffled in.") if isinstance(fact, Reshuffled) else None
    )
