"""A match as its history tells it."""

from collections.abc import Sequence

from bluffhouse.games.superfight import boasts, reasons
from bluffhouse.games.superfight.cards import LONGEST_CARD, Fighter
from bluffhouse.games.superfight.faces import MARKS, in_a_line, quote
from bluffhouse.games.superfight.model import (
    Argue,
    Argued,
    Argument,
    Boast,
    Cheered,
    Faced,
    Fact,
    Paired,
    Picked,
    Rested,
    Side,
    Swapped,
    Verdict,
    Voted,
)
from bluffhouse.kit import Bold, Heading, Narration, Seat, Who, Words, join, names, spaced, tr


def is_news(fact: Fact) -> bool:
    """The scene already shows the fighters, each argument, each vote and the last verdict."""
    return False


def narrate(fact: Fact) -> Narration:
    match fact:
        case Picked(card):
            return tr("🔒 You picked “{card}”.", card=card.text)
        case Swapped(old, new):
            return tr("🔒 You swapped “{old}” for “{new}”.", old=old.text, new=new.text)
        case Paired(number, pairs, byes):
            heading = Heading(round_name(number, len(pairs) + len(byes)))
            return heading, *map(pairing, pairs), *([_byes(byes)] if byes else [])
        case Faced(sides, fight, decider):
            title = tr("Decider") if decider else tr("Fight {number}", number=fight)
            return Heading(title), *_introductions(sides)
        case Argued(seat, Boast(), ()) | Rested(seat):
            return tr("🎤 {who} rested their case.", who=Who(seat)).if_you("who", "🎤 You rested your case.")
        case Argued(seat, argument, fighters):
            return said(seat, argument, fighters)
        case Voted():
            return ballot(fact)
        case Cheered(seat):
            return cheer(seat)
        case Verdict(introduced=True):
            return result(fact)
        case Verdict(sides):
            return Heading(tr("The count")), *_introductions(sides), *_boasts(sides), result(fact)


def round_name(number: int, places_in_the_next: int) -> Words:
    return tr("The final") if places_in_the_next == 1 else tr("Round {number}", number=number)


def pairing(pair: tuple[Seat, Seat]) -> Words:
    return join(map(Who, pair), " ⚔️ ")


def _byes(seats: Sequence[Seat]) -> Words:
    return tr("Straight through to round 2: {names}", names=names(seats))


def introduction(corner: str, side: Side, longest_card: int = LONGEST_CARD) -> Words:
    fighter = in_a_line(side.fighter, longest_card)
    return tr("{corner} {who}: {fighter}", corner=corner, who=Who(side.seat), fighter=fighter).if_you(
        "who", "{corner} You: {fighter}"
    )


def _introductions(sides: Sequence[Side]) -> list[Words]:
    return list(map(introduction, MARKS, sides))


def _boasts(sides: Sequence[Side]) -> list[Words]:
    """Version 1 stored the cards that a boast is about only with the verdict."""
    return [
        said(side.seat, side.argument, (side.fighter, other.fighter))
        for side, other in zip(sides, reversed(sides), strict=True)
        if isinstance(side.argument, Boast)
    ]


def said(seat: Seat, argument: Argument, fighters: Sequence[Fighter]) -> Words:
    line = argument.text if isinstance(argument, Argue) else boasts.say(argument, *fighters)
    return tr("💬 {who}: {line}", who=Who(seat), line=line).if_you("who", "💬 You: {line}")


def ballot(voted: Voted) -> Words:
    vote = (
        tr("🗳 {who} voted for {fighter}.", who=Who(voted.voter), fighter=Who(voted.seat))
        .if_you("who", "🗳 You voted for {fighter}.")
        .if_you("fighter", "🗳 {who} voted for you.")
    )
    return spaced(vote, tr("“{reason}”", reason=reasons.say(voted.reason))) if voted.reason else vote


def cheer(seat: Seat | None) -> Words:
    if seat is None:
        return tr("👥 The audience is split.")
    return tr("👥 The audience backs {who}.", who=Who(seat)).if_you("who", "👥 The audience backs you.")


def result(verdict: Verdict) -> Words:
    (winner, loser), (most, fewest) = verdict.ranked, verdict.tally
    if verdict.winner is None:
        return tr("🤝 The vote was a draw, {votes}–{votes}.", votes=most)
    who: dict[str, Words] = {"winner": Bold(Who(winner.seat)), "loser": Who(loser.seat)}
    if not most:
        return (
            tr("🪙 Nobody voted, so {winner} beat {loser} on the toss of a coin.", **who)
            .if_you("winner", "🪙 Nobody voted, so you beat {loser} on the toss of a coin.")
            .if_you("loser", "🪙 Nobody voted, so {winner} beat you on the toss of a coin.")
        )
    return (
        tr(
            "🏆 {winner} (“{won}”) beat {loser} (“{lost}”), {most}–{fewest}.",
            won=quote(winner.fighter[0]),
            lost=quote(loser.fighter[0]),
            most=most,
            fewest=fewest,
            **who,
        )
        .if_you("winner", "🏆 You (“{won}”) beat {loser} (“{lost}”), {most}–{fewest}.")
        .if_you("loser", "🏆 {winner} (“{won}”) beat you (“{lost}”), {most}–{fewest}.")
    )
