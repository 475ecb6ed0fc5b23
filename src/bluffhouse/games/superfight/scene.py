"""What Superfight looks like."""

from collections.abc import Sequence

from bluffhouse.games.superfight.bracket import rounds
from bluffhouse.games.superfight.cards import DECKS, LONGEST_CARD
from bluffhouse.games.superfight.faces import COLOURS, MARKS, face, fighter_cards, mark
from bluffhouse.games.superfight.model import Side, Verdict, View
from bluffhouse.games.superfight.story import ballot, cheer, introduction, pairing, result, said
from bluffhouse.kit import (
    FACE_DOWN,
    Block,
    Bold,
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
    trc,
    trn,
    utf16_length,
)
from bluffhouse.kit.value import replace

LONGEST_ROSTER = 8  # more seats are drawn compactly, and their scores go on a line of their own
MOST_NAMED = 5
GLANCED_CARD = 36
ROOM_IN_A_HAND = 540  # for the words of all its cards, beside a glance at the champion


def scene(view: View) -> Scene:
    ring, why = _ring(view), reasons(view)
    return *_verdict(view), *((*ring, *why) if view.reasoned else (*why, *ring)), *_roster(view)


def reasons(view: View) -> list[Block]:
    return [Line(ballot(voted)) for voted in view.reasons_on_show]


def _ring(view: View) -> Sequence[Block]:
    if view.over:
        return in_corner(view, [side.seat for side in view.sides].index(view.champion or 0))
    if view.round and view.building:
        return Heading(round_title(view)), Line(_few([pairing(pair) for pair in view.pairs], " · "))
    audience = [] if view.cheered is None else [Line(cheer(view.cheered))]
    return Heading(title(view)), *in_corner(view, 0), Line("⚔️"), *in_corner(view, 1), *audience


def _few(parts: Sequence[Words], separator: str = ", ") -> Words:
    more = len(parts) - MOST_NAMED
    return spaced(join(parts[:MOST_NAMED], separator), f"+{more}" if more > 0 else "")


def round_title(view: View) -> Words:
    last = rounds(len(view.points))
    return (
        tr("The final")
        if view.round == last
        else tr("Round {number} of {last}", number=view.round, last=last)
    )


def title(view: View) -> Words:
    if view.decider:
        return tr("Decider: one random character each")
    goal = trn("first to {n} point wins", "first to {n} points wins", view.options.target)
    return join([tr("Fight {number}", number=view.fight), round_title(view) if view.round else goal], " · ")


def _verdict(view: View) -> list[Block]:
    """In full until the next fight begins, and after that as something past."""
    verdict = view.last
    if verdict is None:
        return []
    if verdict.winner is None:
        return [Line(result(verdict))]
    if view.building or view.over:
        # The last vote may close the count, so this is the only place where it is seen.
        backers = (_backers(verdict, side.seat) for side in verdict.ranked if side.seat in verdict.votes)
        audience = [] if verdict.cheered is None else [_audience(verdict.cheered)]
        return [Line(line) for line in (result(verdict), *backers, *audience)]
    (winner, loser), (most, fewest) = verdict.ranked, verdict.tally
    past = (
        tr(
            "Last fight: {winner} beat {loser}, {most}–{fewest}.",
            winner=Who(winner.seat),
            loser=Who(loser.seat),
            most=most,
            fewest=fewest,
        )
        .if_you("winner", "Last fight: you beat {loser}, {most}–{fewest}.")
        .if_you("loser", "Last fight: {winner} beat you, {most}–{fewest}.")
    )
    return [Line(past)]


def _backers(verdict: Verdict, seat: Seat) -> Words:
    voters = [Who(voter) for voter, vote in enumerate(verdict.votes) if vote == seat]
    return tr("Voted for {who}: {names}", who=Who(seat), names=_few(voters)).if_you(
        "who", "Voted for you: {names}"
    )


def _audience(seat: Seat) -> Words:
    return tr("👥 The audience voted for {who}.", who=Who(seat)).if_you(
        "who", "👥 The audience voted for you."
    )


def _roster(view: View) -> list[Block]:
    seats = range(len(view.points))
    if len(seats) <= LONGEST_ROSTER:
        return [Roster(tuple(_place(view, seat) for seat in seats))]
    roster = Roster(tuple(Place(seat, _doing(view, seat)) for seat in seats), compact=True)
    if view.round:
        return [roster, Line(tr("Still in: {names}", names=_few(list(map(Who, view.bracket)))))]
    leaders = sorted((seat for seat in seats if view.points[seat]), key=lambda seat: -view.points[seat])
    scores = _few([spaced(Who(seat), view.points[seat]) for seat in leaders])
    return [roster, Line(tr("Points: {scores}", scores=scores))] if leaders else [roster]


def _place(view: View, seat: Seat) -> Place:
    is_out = bool(view.round) and seat not in view.bracket
    standing: Words = tr("knocked out") if is_out else ""
    if not view.round:
        standing = trn("{n} point", "{n} points", view.points[seat])
    return Place(
        seat, join((part for part in (standing, _doing(view, seat)) if part != ""), " · "), out=is_out
    )


def _doing(view: View, seat: Seat) -> Words:
    side, vote = next((side for side in view.sides if side.seat == seat), None), view.votes[seat]
    if view.over:
        return trc("fighter", "winner") if seat == view.champion else trc("fighter", "beaten")
    if side is None:
        is_idle = view.building or seat in view.done
        waiting = trc("fighter", "watching") if is_idle else trc("fighter", "yet to vote")
        return waiting if vote is None else tr("votes {corner}", corner=mark(view, vote))
    if view.building:
        progress = trc("fighter", "building") if side.building else trc("fighter", "ready")
        return progress if view.round else spaced(mark(view, seat), progress)
    return spaced(mark(view, seat), tr("case rested") if seat in view.done else trc("fighter", "arguing"))


def in_corner(view: View, corner: int) -> list[Block]:
    side, other = view.sides[corner], view.sides[1 - corner]
    who = spaced(MARKS[corner], Bold(Who(side.seat)))
    if not side.fighter:
        return [Cards((FACE_DOWN,) * 3, who)]
    label: list[Words] = [who]
    if side.seat == view.champion:
        label.append(tr("👑 champion"))
    if votes := (*view.votes, view.cheered).count(side.seat):
        label.append(trn("{n} vote", "{n} votes", votes))
    return [fighter_cards(side.fighter, join(label, " · "), COLOURS[corner]), *_argument(side, other)]


def _argument(side: Side, other: Side) -> list[Block]:
    if side.argument is None:
        return []
    return [Line(said(side.seat, side.argument, (side.fighter, other.fighter)))]


def glance(view: View) -> Scene:
    """The fighters on show: the champion to build against, or the two to choose between."""
    return tuple(
        Line(introduction(mark(view, side.seat), side, GLANCED_CARD)) for side in view.sides if side.fighter
    )


def hand(view: View) -> Scene:
    blocks = [*_offer(view)] if view.offer else [*_fighter(view), *_vote(view)]
    if view.built and view.opponent is not None:
        blocks.append(Line(tr("You meet {who} in this round.", who=Who(view.opponent))))
    return tuple(blocks) or (Line(tr("You hold no secret cards just now.")),)


def _fighter(view: View) -> Scene:
    label = tr("Your fighter") if view.round > 1 else tr("Your fighter, with its surprise attribute")
    return (fighter_cards(view.built, label),) if view.built else ()


def _vote(view: View) -> Scene:
    if view.seat is None or (vote := view.votes[view.seat]) is None:
        return ()
    return (Line(tr("Your vote: {corner} {who}", corner=mark(view, vote), who=Who(vote))),)


def _offer(view: View) -> Scene:
    cards = {*view.offer, *view.built}
    fits = sum(utf16_length(card.text) for card in cards) <= ROOM_IN_A_HAND
    longest = LONGEST_CARD if fits else ROOM_IN_A_HAND // len(cards)
    faces = {
        card: replace(face(card, f"{n}.", longest=longest), rank=n) for n, card in enumerate(view.offer, 1)
    }
    characters, attributes = (tuple(faces[card] for card in faces if card.deck == deck) for deck in DECKS)
    if view.swapping:
        own = fighter_cards(view.built, tr("Your fighter"), longest=longest)
        return own, Cards(attributes, Bold(tr("You may swap in one of these")), layout="list")
    if view.built:
        own = fighter_cards(view.built, tr("Your character"), longest=longest)
        return own, Cards(attributes, Bold(tr("Now pick an attribute")), layout="list")
    return (
        Cards(characters, Bold(tr("Pick a character")), layout="list"),
        Cards(attributes, tr("Then an attribute"), layout="list"),
    )
