"""What Love Letter looks like."""

from bluffhouse.games.loveletter import story
from bluffhouse.games.loveletter.faces import FACES, SPENT, VALUED, named, valued
from bluffhouse.games.loveletter.model import Glimpse, View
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
    tr,
    trn,
)
from bluffhouse.kit.value import replace


def scene(view: View) -> Scene:
    return (*_showdown(view), *glance(view))


def glance(view: View) -> Scene:
    """All that there is to count: the discards, and the cards left."""
    roster = Roster(tuple(_place(view, seat) for seat in range(len(view.tokens))))
    if view.is_over:
        return (roster,)
    progress: list[Words] = [
        Bold(tr("Round {number}", number=view.round)),
        trn("{n} card left to draw", "{n} cards left to draw", view.pile) if view.pile else tr("last turn!"),
    ]
    exposed = Cards(tuple(FACES[role] for role in view.exposed), tr("Set aside face up"))
    return (roster, Line(join(progress, " · ")), *([exposed] if view.exposed else []))


def _place(view: View, seat: Seat) -> Place:
    held = view.held[seat]
    status: list[Words] = [f"💌 {view.tokens[seat]}/{view.goal}"]
    if not held:
        status.append(tr("out"))
    elif seat in view.protected:
        status.append(Bold(tr("protected")))
    cards = (FACE_DOWN,) * (0 if view.is_over else held) + tuple(SPENT[role] for role in view.discards[seat])
    return Place(seat, join(status, " · "), cards, out=not held)


def _showdown(view: View) -> list[Block]:
    """How the last round ended, for about a lap of the next. Otherwise, what the rounds are for."""
    showdown, played = view.showdown, sum(map(len, view.discards))
    if showdown is None or (played > len(view.tokens) and not view.is_over):
        return [
            Line(trn("Win {n} round 💌 to win the game.", "Win {n} rounds 💌 to win the game.", view.goal))
        ]
    verdict = story.verdict(showdown)
    is_fresh = view.is_over or not played
    blocks: list[Block] = [Heading(verdict) if is_fresh else Line(tr("Earlier: {verdict}", verdict=verdict))]
    for each in showdown.survivors:
        card = replace(VALUED[each.card], state="marked" if each.seat in showdown.winners else "plain")
        blocks.append(Cards((card,), story.ended_with(each), story.tie_break(showdown, each)))
    if showdown.aside:
        blocks.append(Cards((VALUED[showdown.aside],), story.set_aside(showdown)))
    return blocks


def hand(view: View) -> Scene:
    cards = tuple(replace(VALUED[role], key=role.key) for role in view.hand)
    held: Block = Cards(cards, trn("Your card", "Your cards", len(cards)), layout="list")
    if not cards:
        held = Line(tr("You are out until the next round."))
    # A panel has no room for every stale glimpse. The history has them all.
    latest = {glimpse.holder: glimpse for glimpse in view.glimpses}.values()
    return (held, *(Line(_recall(each)) for each in latest if each.current or each == view.glimpses[-1]))


def _recall(glimpse: Glimpse) -> Words:
    told = {"through": named(glimpse.through), "who": Who(glimpse.holder), "card": valued(glimpse.card)}
    if glimpse.current:
        return Bold(tr("{through} showed you: {who} holds {card}.", **told))
    return tr("{through} showed you: {who} held {card}, but that may have changed.", **told)
