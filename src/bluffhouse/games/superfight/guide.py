"""Superfight's rules as players read them, and its recap."""

from collections.abc import Sequence
from itertools import groupby

from bluffhouse.games.superfight.model import Fact, SuperfightOptions, Verdict
from bluffhouse.games.superfight.scene import quote
from bluffhouse.kit import Heading, Line, Scene, Who, Words, tr, trn


def rules(options: SuperfightOptions) -> Scene:
    return (
        Line(
            trn(
                "Build an absurd fighter and convince the others that it would win. {n} point wins the game.",
                "Build an absurd fighter and convince the others that it would win. {n} points win the game.",
                options.target,
            )
        ),
        Heading(tr("A fight")),
        Line(
            tr(
                "Two players each pick one of three characters, then one of three attributes, in secret. "
                "The deck adds a second attribute, for better or worse."
            )
        ),
        Line(
            tr(
                "Both fighters are shown and their owners argue. /argue puts your latest words on the board. "
                "Tap “I rest my case” when you have finished: AI voters wait for that."
            )
        ),
        Line(tr("Everyone else votes in the open, and may change their vote until the last one is in.")),
        Line(tr("The winner scores a point and stays on. The next player in line builds a challenger.")),
        Line(
            tr(
                "A draw goes to a decider: one random character each, and a fresh vote. Its winner stays on "
                "with their original fighter."
            )
        ),
        Line(
            tr("If your time runs out, you pick at random or miss the vote. With no votes, a coin is tossed.")
        ),
        Heading(tr("Advice")),
        Line(tr("A challenger can see the champion: pick whatever exploits its weak spot.")),
        Line(tr("A bad attribute is a good story. Explain why it is secretly your greatest strength.")),
        Line(tr("Name the cards when you argue. That sways AI voters too, a little.")),
    )


def guidance(kind: str) -> Words:
    if kind == "build":
        return tr("Picks are final. The deck then adds a surprise attribute.")
    if kind == "decider":
        return tr("The vote was tied, so two random characters settle it. Argue and vote afresh.")
    return tr(
        "Fighters argue with /argue, then rest their case: AI voters wait for that. Everyone else votes."
    )


def highlights(facts: Sequence[Fact]) -> list[Words]:
    wins = [fact for fact in facts if isinstance(fact, Verdict) and fact.winner is not None]
    if not wins:
        return []
    moments: list[Words] = []
    reign = max((list(run) for _, run in groupby(wins, lambda win: win.winner)), key=len)
    if len(reign) > 1:
        who = Who(reign[0].ranked[0].seat)
        moments.append(
            trn(
                "Longest reign: {who} won {n} fight.",
                "Longest reign: {who} won {n} fights in a row.",
                len(reign),
                who=who,
            )
        )
    widest = max(reversed(wins), key=lambda win: win.tally[0] - win.tally[1])
    winner, loser = widest.ranked
    moments.append(
        tr(
            "Biggest win: {who}, with “{won}” against “{lost}”.",
            who=Who(winner.seat),
            won=" + ".join(map(quote, winner.fighter)),
            lost=quote(loser.fighter[0]),
        )
    )
    if (closest := max(wins, key=lambda win: win.decider)).decider:
        winner, loser = closest.ranked
        moments.append(
            trn(
                "Closest fight: {winner} needed {n} decider to beat {loser}.",
                "Closest fight: {winner} needed {n} deciders to beat {loser}.",
                closest.decider,
                winner=Who(winner.seat),
                loser=Who(loser.seat),
            )
        )
    return moments
