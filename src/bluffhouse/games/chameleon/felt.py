"""Chameleon on a page: each clue stays at its seat, and the votes land on faces."""

from bluffhouse.games.chameleon import remarks, story
from bluffhouse.games.chameleon.model import Clued, Counted, Fact, Revealed, View
from bluffhouse.games.chameleon.scene import progress, situation, word_grid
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
    Words,
    join,
    spaced,
    token,
    tr,
    trc,
)

POINT = token("⭐", tr("Point"))


def felt(view: View) -> Scene:
    roster = Roster(tuple(_place(view, seat) for seat in range(len(view.scores))))
    # No fact tells of these two steps, so no caption can.
    undecided = situation(view) if view.phase in {"tie", "guess"} else []
    return (
        roster,
        Heading(tr("Topic: {topic}", topic=view.topic.title)),
        progress(view),
        word_grid(view),
        *remarks.on_show(view),
        *undecided,
    )


def _place(view: View, seat: Seat) -> Place:
    status: list[Words] = [f"⭐ {view.scores[seat]}"]
    if seat == view.chameleon:
        status.append("🦎")
    if seat == view.dealer and view.phase in {"clue", "tie"}:
        status.append(trc("player who gives the first clue", "dealer"))
    held = next((_clue(clue) for clue in view.clues if clue.seat == seat), None)
    voters = tuple(voter for voter, suspect in enumerate(view.votes) if suspect == seat)
    return Place(seat, join(status, " · "), held=held, voters=voters)


def _clue(clue: Clued) -> Held:
    return Held(clue.text, tone="strong") if clue.text else Held(tr("no clue"))


def enact(fact: Fact) -> list[Cue]:
    match fact:
        case Clued(seat):
            return [Hold(seat, _clue(fact))]
        case Counted(votes):
            ballots = (Ballot(voter, seat) for voter, seat in enumerate(votes) if seat is not None)
            return [Caption(tr("🗳 The votes are in.")), *ballots]
        case Revealed(chameleon):
            gains = ((seat, fact.points(seat)) for seat in range(len(fact.votes)))
            return [
                Caption(story.outcome(fact)),
                Hold(chameleon, Held(spaced("🦎", fact.clue), tone="bad")),
                *(Fly((POINT,) * gain, MIDDLE, seat) for seat, gain in gains if gain),
            ]
    return []
