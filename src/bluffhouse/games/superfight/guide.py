"""Superfight's rules as players read them, and its recap."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bluffhouse.games.superfight.faces import in_a_line, quote
from bluffhouse.games.superfight.model import Fact, SuperfightOptions, Verdict
from bluffhouse.kit import Block, Command, Heading, Line, Scene, Who, Words, tr, trn


def rules(options: SuperfightOptions) -> Scene:
    return (*(_bracket() if options.is_bracket else _champion(options)), *_fight(options), *_advice(options))


def _champion(options: SuperfightOptions) -> Iterator[Block]:
    yield Line(
        trn(
            "Build an absurd fighter and convince the others that it would win. {n} point wins the game.",
            "Build an absurd fighter and convince the others that it would win. {n} points win the game.",
            options.target,
        )
    )
    yield Line(
        tr(
            "Two players each pick one of three characters, then one of three attributes, in secret. "
            "The deck adds a second attribute, for better or worse."
        )
    )
    yield Line(tr("The winner scores a point and stays on. The next player in line builds a challenger."))


def _bracket() -> Iterator[Block]:
    yield Line(
        tr("Build an absurd fighter and convince the others that it would win. The last one standing wins.")
    )
    yield Line(
        tr(
            "Everyone picks one of three characters, then one of three attributes, in secret. "
            "The deck adds a second attribute, for better or worse."
        )
    )
    yield Line(
        tr("Fighters meet in a random draw, and some may skip round 1. A loser is out, but still votes.")
    )
    yield Line(tr("After each round you may swap one attribute for one of three new ones."))


def _fight(options: SuperfightOptions) -> Iterator[Block]:
    yield Heading(tr("A fight"))
    yield Line(
        tr(
            "Both fighters are shown and their owners argue. Use {command} to put your latest words on the "
            "table, and tap “I rest my case” when you have finished.",
            command=Command("argue"),
        )
    )
    yield Line(
        tr(
            "Everyone else votes in the open, and may change their vote until the count. That comes when all "
            "have voted and both cases are rested."
        )
    )
    if options.audience:
        yield Line(
            tr("People watching may vote too. Their majority counts as one vote, and nobody waits for it.")
        )
    yield Line(
        tr(
            "A draw goes to a decider: one random character each, and a fresh vote. Its winner stays on "
            "with their original fighter."
        )
    )
    yield Line(
        tr("If your time runs out, you pick at random or miss the vote. With no votes, a coin is tossed.")
    )


def _advice(options: SuperfightOptions) -> Iterator[Block]:
    yield Heading(tr("Advice"))
    if options.is_bracket:
        yield Line(tr("You know whom you meet next: swap in whatever exploits their weak spot."))
    else:
        yield Line(tr("A challenger can see the champion: pick whatever exploits its weak spot."))
    yield Line(tr("A bad attribute is a good story. Explain why it is secretly your greatest strength."))
    yield Line(tr("Set your strength against their weakness. Just reading out the cards sways no AI voter."))


def guidance(kind: str) -> Words:
    if kind == "build":
        return tr("Picks are final. The deck then adds a surprise attribute.")
    if kind == "swap":
        return tr("You are through! Tap a new attribute and then the one to give up, or keep both.")
    if kind == "decider":
        return tr("The vote was tied, so two random characters settle it. Argue and vote afresh.")
    return tr(
        "Fighters use {command} to argue, and must rest their case before the count. The others vote.",
        command=Command("argue"),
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
            ).if_you_n(
                "who", "Longest reign: you won {n} fight.", "Longest reign: you won {n} fights in a row."
            )
        )
    widest = max(reversed(wins), key=lambda win: win.tally[0] - win.tally[1])
    winner, loser = widest.ranked
    moments.append(
        tr(
            "Biggest win: {who}, with “{won}” against “{lost}”.",
            who=Who(winner.seat),
            won=in_a_line(winner.fighter),
            lost=quote(loser.fighter[0]),
        ).if_you("who", "Biggest win: you, with “{won}” against “{lost}”.")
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
            .if_you_n(
                "winner",
                "Closest fight: you needed {n} decider to beat {loser}.",
                "Closest fight: you needed {n} deciders to beat {loser}.",
            )
            .if_you_n(
                "loser",
                "Closest fight: {winner} needed {n} decider to beat you.",
                "Closest fight: {winner} needed {n} deciders to beat you.",
            )
        )
    return moments
