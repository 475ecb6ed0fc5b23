"""What Zombie Dice looks like, and its two buttons."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from bluffhouse.games.zombie.dice import FATAL_SHOTS, Colour, Dice, Die, Face
from bluffhouse.games.zombie.rules import Ended, Fact, Move, Roll, State, Stop
from bluffhouse.kit import (
    Block,
    Card,
    Cards,
    Choice,
    Heading,
    Line,
    Menu,
    Place,
    Roster,
    Scene,
    Seat,
    Who,
    Words,
    join,
    tr,
    trc,
    trn,
)

# Each colour has a shape of its own, so that nobody needs to tell hues apart.
MARKS: dict[Colour, str] = {"green": "🟢", "yellow": "🟨", "red": "🔺"}
CORNERS: dict[Colour, str] = {"green": "●", "yellow": "■", "red": "▲"}
SYMBOLS: dict[Face, str] = {"brain": "🧠", "feet": "👣", "shotgun": "💥"}
DIE_NAMES: dict[Colour, Words] = {"green": tr("green die"), "yellow": tr("yellow die"), "red": tr("red die")}
FACE_NAMES: dict[Face, Words] = {
    "brain": trc("die face", "brain"),
    "feet": trc("die face", "feet"),
    "shotgun": trc("die face", "shotgun"),
}


@cache
def unrolled(colour: Colour) -> Card:
    return Card(MARKS[colour], DIE_NAMES[colour], rank=CORNERS[colour], colour=colour, shape="die")


@cache
def _rolled(die: Die) -> Card:
    return replace(
        unrolled(die.colour),
        text=MARKS[die.colour] + SYMBOLS[die.face],
        name=join([DIE_NAMES[die.colour], FACE_NAMES[die.face]], ": "),
        symbol=SYMBOLS[die.face],
        art=die.face,
    )


def _roll(dice: Sequence[Die], rolls: int, label: Words) -> Cards:
    # Fresh keys for each roll, so that a page can animate one that repeats the last.
    return Cards(tuple(replace(_rolled(die), key=f"{rolls}-{n}") for n, die in enumerate(dice)), label)


def _heap(dice: Dice, label: Words) -> Cards:
    return Cards(tuple(map(unrolled, dice)), label)


def scene(view: State) -> Scene:
    roster = Roster(tuple(_place(view, seat) for seat in range(len(view.scores))))
    if view.stage == "over":
        return (roster, *_bust(view))
    return (Line(_goal(view)), roster, *(_turn(view) if view.turn.rolls else _bust(view) or [_legend()]))


def _place(view: State, seat: Seat) -> Place:
    status: list[Words] = [f"🧠 {view.scores[seat]}"]
    if view.stage in {"finish", "tiebreak"} and seat in view.waiting:
        status.append(tr("one turn left"))
    return Place(seat, join(status, " · "))


def _goal(view: State) -> Words:
    top = max(view.scores)
    if view.stage == "race":
        return trn("Race to {n} brain.", "Race to {n} brains.", view.options.target)
    if view.stage == "finish":
        return tr("🔔 Last turns! The score to beat is {top}.", top=top)
    return tr("⚖️ Tie-break! The leaders get one more turn each. The score to beat is {top}.", top=top)


def _legend() -> Line:
    return Line(tr("🟢 dice favour 🧠 brains, 🔺 dice favour 💥 shotguns, and 🟨 dice are even."))


def _bust(view: State) -> list[Block]:
    if view.last is None or not view.last.turn.is_bust:
        return []
    turn = view.last.turn
    return [
        Heading(tr("💥 {who} is bust!", who=Who(view.last.seat))),
        _roll(turn.roll, turn.rolls, tr("The fatal roll")),
    ]


def _turn(view: State) -> list[Block]:
    turn = view.turn
    tally = tr(
        "This turn: 🧠 {brains} · 💥 {shots} of {fatal}",
        brains=turn.brains,
        shots=len(turn.shotguns),
        fatal=FATAL_SHOTS,
    )
    blocks: list[Block] = [
        _roll(turn.roll, turn.rolls, tr("{who} rolled", who=Who(view.roller))),
        Heading(tally),
    ]
    if turn.feet:
        blocks.append(_heap(turn.feet, tr("👣 In hand, to roll again")))
    if turn.needs_refill:
        blocks.append(Line(tr("The cup ran low, so the brain dice go back in. Those brains still count.")))
    return [*blocks, _heap(turn.next_cup, tr("In the cup"))]


def menu(view: State, moves: Sequence[Move]) -> Menu[Move]:
    if Stop() not in moves:
        return Menu(((Choice("roll", tr("🎲 Roll"), Roll(), tone="primary"),),))
    roll: Choice[Move] = Choice("roll", tr("🎲 Roll again"), Roll(), tone="primary")
    stop: Choice[Move] = Choice("stop", tr("✋ Bank {n} 🧠", n=view.turn.brains), Stop(), tone="success")
    return Menu(((roll, stop),))


def why_not(view: State, keys: Sequence[str]) -> Words | None:
    return (
        tr("You must roll once before you can stop.") if keys[0] == "stop" and not view.turn.rolls else None
    )


def narrate(fact: Fact) -> Words | None:
    """The scene shows the rolls, so the news keeps only how each turn ended."""
    if not isinstance(fact, Ended):
        return None
    who, brains = Who(fact.seat), fact.turn.brains
    if not fact.turn.is_bust:
        return trn("✋ {who} banked {n} brain.", "✋ {who} banked {n} brains.", brains, who=who)
    if not brains:
        return tr("💥 {who} took a third shotgun, with no brains to lose.", who=who)
    return trn(
        "💥 {who} took a third shotgun and lost {n} brain.",
        "💥 {who} took a third shotgun and lost {n} brains.",
        brains,
        who=who,
    )
