"""What Superfight looks like."""

from dataclasses import replace

from bluffhouse import kit
from bluffhouse.games.superfight.boasts import say
from bluffhouse.games.superfight.cards import DECKS, LONGEST_CARD, Card, Fighter
from bluffhouse.games.superfight.model import Argue, Fact, Side, Verdict, View
from bluffhouse.kit import (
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
    names,
    shorten,
    spaced,
    tr,
    trc,
    trn,
)
from bluffhouse.kit.scene import Colour

# The corners differ in shape as well as in colour.
MARKS = ("🔴", "🟦")
COLOURS: tuple[Colour, ...] = ("red", "blue")
VOTERS_NAMED = 5


def key_of(card: Card) -> str:
    return f"{card.deck[0]}{card.number}"


def quote(card: Card) -> str:
    return shorten(card.text, 50)


def mark(view: View, seat: Seat) -> str:
    return MARKS[[side.seat for side in view.sides].index(seat)]


def _face(card: Card, prefix: str, colour: Colour = "plain") -> kit.Card:
    shown = shorten(card.text, LONGEST_CARD)  # Telegram counts an emoji twice
    symbol = "🥊" if card.deck == "characters" else "✨"
    return kit.Card(
        spaced(prefix, shown), card.text, key_of(card), symbol=symbol, caption=card.text, colour=colour
    )


def _fighter(fighter: Fighter, label: Words, colour: Colour = "plain") -> Cards:
    faces = (_face(card, "+" if index else "", colour) for index, card in enumerate(fighter))
    return Cards(tuple(faces), label, layout="list")


def scene(view: View) -> Scene:
    roster = Roster(tuple(_place(view, seat) for seat in range(len(view.points))))
    last = _verdict(view.last, named=view.building or view.over) if view.last else []
    if view.over:
        corner = [side.seat for side in view.sides].index(view.champion or 0)
        return *last, roster, *_corner(view, corner)
    return *last, roster, Heading(_title(view)), *_corner(view, 0), Line("⚔️"), *_corner(view, 1)


def _title(view: View) -> Words:
    if view.decider:
        return tr("Decider: one random character each")
    return join(
        [
            tr("Fight {number}", number=sum(view.points) + 1),
            trn("first to {n} point wins", "first to {n} points wins", view.options.target),
        ],
        " · ",
    )


def _place(view: View, seat: Seat) -> Place:
    status: list[Words] = [trn("{n} point", "{n} points", view.points[seat])]
    side, vote = next((side for side in view.sides if side.seat == seat), None), view.votes[seat]
    if side and not view.over:
        status.append(spaced(mark(view, seat), _doing(view, side)))
    elif vote is not None:
        status.append(tr("votes {corner}", corner=mark(view, vote)))
    return Place(seat, join(status, " · "))


def _doing(view: View, side: Side) -> Words:
    if view.building:
        return trc("fighter", "building") if side.building else trc("fighter", "ready")
    return tr("case rested") if side.seat in view.done else trc("fighter", "arguing")


def _corner(view: View, corner: int) -> list[Block]:
    side, other = view.sides[corner], view.sides[1 - corner]
    who = spaced(MARKS[corner], Bold(Who(side.seat)))
    if not side.fighter:
        return [Cards((kit.FACE_DOWN,) * 3, who)]
    label: list[Words] = [who]
    if side.seat == view.champion:
        label.append(tr("👑 champion"))
    if votes := view.votes.count(side.seat):
        label.append(trn("{n} vote", "{n} votes", votes))
    return [_fighter(side.fighter, join(label, " · "), COLOURS[corner]), *_argument(side, other)]


def _argument(side: Side, other: Side) -> list[Block]:
    if side.argument is None:
        return []
    said = side.argument
    line = said.text if isinstance(said, Argue) else say(said, side.fighter, other.fighter)
    return [Line(tr("💬 {who}: {line}", who=Who(side.seat), line=line))]


def _verdict(verdict: Verdict, *, named: bool) -> list[Block]:
    (winner, loser), (most, fewest) = verdict.ranked, verdict.tally
    if verdict.winner is None:
        return [Line(tr("🤝 The vote was a draw, {votes}–{votes}.", votes=most))]
    who: dict[str, Words] = {"winner": Bold(Who(winner.seat)), "loser": Who(loser.seat)}
    if not most:
        return [Line(tr("🪙 Nobody voted, so {winner} beat {loser} on the toss of a coin.", **who))]
    result = tr(
        "🏆 {winner} (“{won}”) beat {loser} (“{lost}”), {most}–{fewest}.",
        won=quote(winner.fighter[0]),
        lost=quote(loser.fighter[0]),
        most=most,
        fewest=fewest,
        **who,
    )
    # The last vote closes the count, so this is the only place where it is seen.
    backed = (side.seat for side in verdict.ranked if named and side.seat in verdict.votes)
    return [Line(result), *(Line(_backers(verdict, seat)) for seat in backed)]


def _backers(verdict: Verdict, seat: Seat) -> Words:
    voters = [voter for voter, vote in enumerate(verdict.votes) if vote == seat]
    more = f"+{len(voters) - VOTERS_NAMED}" if len(voters) > VOTERS_NAMED else ""
    return tr("Voted for {who}: {names}", who=Who(seat), names=spaced(names(voters[:VOTERS_NAMED]), more))


def hand(view: View) -> Scene:
    if not view.offer:
        if view.built:
            return (_fighter(view.built, tr("Your fighter, with its surprise attribute")),)
        return (Line(tr("You hold no secret cards just now.")),)
    faces = {card: replace(_face(card, f"{n}."), rank=n) for n, card in enumerate(view.offer, 1)}
    characters, attributes = (tuple(faces[card] for card in faces if card.deck == deck) for deck in DECKS)
    if view.built:
        first = _fighter(view.built, tr("Your character"))
        return first, Cards(attributes, Bold(tr("Now pick an attribute")), layout="list")
    return (
        Cards(characters, Bold(tr("Pick a character")), layout="list"),
        Cards(attributes, tr("Then an attribute"), layout="list"),
    )


def narrate(fact: Fact) -> None:
    """The scene already shows each argument, each vote and the last verdict."""
