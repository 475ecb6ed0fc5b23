"""Superfight on a page: two fighters face each other, and the votes land on their owners."""

from bluffhouse.games.superfight.faces import mark
from bluffhouse.games.superfight.model import (
    Argued,
    Cheered,
    Faced,
    Fact,
    Rested,
    Verdict,
    View,
    Voted,
)
from bluffhouse.games.superfight.scene import in_corner, reasons, round_title, title
from bluffhouse.games.superfight.story import narrate, pairing, result
from bluffhouse.kit import (
    MIDDLE,
    Ballot,
    Caption,
    Cue,
    Fly,
    Heading,
    Held,
    Hold,
    Place,
    Roster,
    Scene,
    Seat,
    Who,
    spaced,
    token,
    tr,
)

POINT = token("⭐", tr("Point"))


def felt(view: View) -> Scene:
    roster = Roster(tuple(_place(view, seat) for seat in range(len(view.points))))
    if view.round and view.building:
        return roster, Heading(round_title(view)), *reasons(view)
    shown = [
        corner
        for corner, side in enumerate(view.sides)
        if side.fighter and (not view.over or side.seat == view.champion)
    ]
    ring = (block for corner in shown for block in in_corner(view, corner))
    return (roster, *([] if view.over else [Heading(title(view))]), *ring, *reasons(view))


def _place(view: View, seat: Seat) -> Place:
    # The last vote closes the count, so it is seen only while the next fighters are built.
    settled = view.last if view.building or view.over else None
    votes = settled.votes if settled else view.votes
    return Place(
        seat,
        "" if view.round else f"⭐ {view.points[seat]}",
        out=bool(view.round) and seat not in view.bracket,
        held=_corner(view, seat),
        voters=tuple(voter for voter, vote in enumerate(votes) if vote == seat),
    )


def _corner(view: View, seat: Seat) -> Held | None:
    if view.round and view.building:
        rivals = [other for pair in view.pairs if seat in pair for other in pair if other != seat]
        return Held(spaced("⚔️", Who(rivals[0]))) if rivals else None
    if all(side.seat != seat for side in view.sides):
        return None
    return Held(
        spaced(mark(view, seat), "👑" if seat == view.champion else "", "🎤" if seat in view.done else "")
    )


def enact(fact: Fact) -> list[Cue]:
    match fact:
        case Faced((left, right)):
            return [
                Caption(pairing((left.seat, right.seat))),
                Hold(left.seat, Held("⚔️", target=right.seat, tone="bad")),
            ]
        case Argued(seat):
            return [Hold(seat, Held("💬"))]
        case Rested(seat):
            return [Caption(narrate(fact)), Hold(seat, Held("🎤"))]
        case Voted(voter, seat):
            return [Caption(narrate(fact)), Ballot(voter, seat)]
        case Cheered():
            return [Caption(narrate(fact))]
        case Verdict(winner=None):
            return [Caption(result(fact))]
        case Verdict(winner=int(winner), tally=(most, fewest)):
            won = Held(f"🏆 {most}–{fewest}", tone="good")
            return [Caption(result(fact)), Hold(winner, won), Fly((POINT,), MIDDLE, winner)]
    return []
