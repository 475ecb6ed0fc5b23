"""What Zombie Dice looks like."""

from bluffhouse.games.zombie.cards import Dice, Turn
from bluffhouse.games.zombie.faces import rolled, unrolled
from bluffhouse.games.zombie.model import View
from bluffhouse.games.zombie.story import told_end, told_tally
from bluffhouse.kit import Block, Cards, Heading, Line, Place, Roster, Scene, Seat, Who, Words, join, tr, trn
from bluffhouse.kit.value import replace


def scene(view: View) -> Scene:
    if view.stage == "over":
        return (_roster(view), *_last_turn(view))
    if view.turn.rolls:
        earlier = [Line(tr("Previous turn: {outcome}", outcome=told_end(view.last)))] if view.last else []
        return (Line(goal(view)), *earlier, _roster(view), *_turn(view))
    went_bust = view.last and view.last.turn.is_bust
    return (Line(goal(view)), _roster(view), *_last_turn(view), *([] if went_bust else [legend()]))


def glance(view: View) -> Scene:
    return (Line(goal(view)), _roster(view), *(_turn(view) if view.turn.rolls else _last_turn(view)))


def _roster(view: View) -> Roster:
    return Roster(tuple(_place(view, seat) for seat in range(len(view.scores))))


def _place(view: View, seat: Seat) -> Place:
    status: list[Words] = [f"🧠 {view.scores[seat]}"]
    if view.stage in {"finish", "tiebreak"} and seat in view.waiting:
        status.append(tr("one turn left"))
    return Place(seat, join(status, " · "))


def goal(view: View) -> Words:
    top = max(view.scores)
    if view.stage == "race":
        return trn("Race to {n} brain.", "Race to {n} brains.", view.options.target)
    if view.stage == "finish":
        return tr("🔔 Last turns! The score to beat is {top}.", top=top)
    return tr("⚖️ Tie-break! The leaders get one more turn each. The score to beat is {top}.", top=top)


def legend() -> Line:
    return Line(tr("🟢 dice favour 🧠 brains, 🔺 dice favour 💥 shotguns, and 🟨 dice are even."))


def _last_turn(view: View) -> list[Block]:
    if view.last is None:
        return []
    turn = view.last.turn
    return [Heading(told_end(view.last)), *([_roll(turn, tr("The fatal roll"))] if turn.is_bust else [])]


def _turn(view: View) -> list[Block]:
    turn = view.turn
    label = tr("{who} rolled", who=Who(view.roller)).if_you("who", "You rolled")
    blocks: list[Block] = [_roll(turn, label), Heading(told_tally(*turn.tally))]
    if turn.feet:
        blocks.append(heap(turn.feet, tr("👣 In hand, to roll again")))
    if turn.needs_refill:
        blocks.append(Line(tr("The cup ran low, so the brain dice go back in. Those brains still count.")))
    return [*blocks, heap(turn.next_cup, tr("In the cup"))]


def _roll(turn: Turn, label: Words) -> Cards:
    # Fresh keys for each roll, so that a page can animate one that repeats the last.
    return Cards(
        tuple(replace(rolled(die), key=f"{turn.rolls}-{n}") for n, die in enumerate(turn.roll)), label
    )


def heap(dice: Dice, label: Words) -> Cards:
    return Cards(tuple(map(unrolled, dice)), label)
