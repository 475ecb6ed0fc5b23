"""What Chameleon looks like."""

from bluffhouse.games.chameleon import remarks, story
from bluffhouse.games.chameleon.faces import quoted, tile
from bluffhouse.games.chameleon.model import View, most_voted
from bluffhouse.games.chameleon.topics import LONGEST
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
    rows,
    shorten,
    spaced,
    tr,
    trc,
    trn,
    utf16_length,
)

# In characters. The clues come first, since the card is on the board too.
ROOM_IN_A_GLANCE, ROOM_FOR_A_NAME = 520, 25


def scene(view: View) -> Scene:
    return (
        *_last_round(view),
        progress(view),
        Heading(tr("Topic: {topic}", topic=view.topic.title)),
        word_grid(view),
        *remarks.on_show(view),  # above the roster, so that the question and its buttons keep to one screen
        Roster(tuple(_place(view, seat) for seat in range(len(view.scores)))),
        *situation(view),
    )


def progress(view: View) -> Line:
    return Line(
        trn(
            "Round {round} · first to {n} point",
            "Round {round} · first to {n} points",
            view.options.target,
            round=view.round,
        )
    )


def glance(view: View) -> Scene:
    clues = {clue.seat: shorten(clue.text, LONGEST) for clue in view.clues if clue.text}
    topic = Heading(tr("Topic: {topic}", topic=shorten(view.topic.title, LONGEST)))
    if view.phase == "guess":  # the card is on the buttons, and who said what no longer matters
        return (topic, *(Line(join(row, " · ")) for row in rows(map(quoted, clues.values()), 3)))
    said = (Line(join([Who(seat), quoted(text)], " · ")) for seat, text in clues.items())
    room = ROOM_IN_A_GLANCE - sum(ROOM_FOR_A_NAME + utf16_length(text) for text in clues.values())
    if view.phase == "clue" and utf16_length(" · ".join(view.topic.words)) <= room:
        return (topic, word_grid(view), *said)
    return (topic, *said)


def word_grid(view: View) -> Cards:
    return Cards(tuple(tile(view, word) for word in range(len(view.topic.words))), layout="grid")


def _last_round(view: View) -> list[Block]:
    """The pause between rounds can be tapped away, so its news stays up through the next clues."""
    if view.last is None or view.phase != "clue":
        return []
    told: dict[str, Words] = {"who": Who(view.last.chameleon), "word": view.last.word}
    if not view.last.caught:
        line = tr("Last round: 🦎 {who} escaped. The word was {word}.", **told).if_you(
            "who", "Last round: 🦎 you escaped. The word was {word}."
        )
    elif view.last.guessed:
        line = tr("Last round: 🦎 {who} was caught, but guessed {word}.", **told).if_you(
            "who", "Last round: 🦎 you were caught, but guessed {word}."
        )
    else:
        line = tr("Last round: 🦎 {who} was caught, and missed {word}.", **told).if_you(
            "who", "Last round: 🦎 you were caught, and missed {word}."
        )
    return [Line(line)]


def _place(view: View, seat: Seat) -> Place:
    score: Words = trn("{n} pt", "{n} pts", view.scores[seat])
    if view.phase in {"pause", "over"} and view.last and (gained := view.last.points(seat)):
        score = spaced(score, f"(+{gained})")
    status = [score]
    if seat == view.chameleon:
        status.append("🦎")
    if seat == view.dealer and view.phase in {"clue", "vote", "tie"}:
        status.append(trc("player who gives the first clue", "dealer"))
    status += [Bold(quoted(c.text)) if c.text else tr("no clue") for c in view.clues if c.seat == seat]
    if view.votes:
        suspect = view.votes[seat]
        status.append(
            tr("no vote")
            if suspect is None
            else tr("voted for {who}", who=Who(suspect)).if_you("who", "voted for you")
        )
    elif view.voted[seat]:
        status.append(tr("🗳 voted"))
    return Place(seat, join(status, " · "))


def situation(view: View) -> list[Block]:
    match view.phase:
        case "clue" if view.round == 1:
            return [Line(tr("All but the 🦎 chameleon know the secret word. Hint at it, but not too well."))]
        case "clue":
            return []
        case "vote":
            return [Line(tr("Whose clue is a bluff? You can change your vote until the last one is in."))]
        case "tie":
            return [Heading(story.tie(view.votes))]
        case "guess":
            assert view.chameleon is not None
            who = Who(view.chameleon)
            caught = tr("🦎 Caught! {who} is the chameleon.", who=who).if_you("who", "🦎 You were caught!")
            chance = tr("Keep the word to yourselves: the chameleon gets one guess.", who=who).if_you(
                "who", "You get one guess at the word."
            )
            return [*_casting_vote(view, view.chameleon), Heading(caught), Line(chance)]
    assert view.last
    headline, detail = story.outcome(view.last)
    blocks = [*_casting_vote(view, view.last.accused), Heading(headline), Line(detail)]
    if view.phase == "over" and max(view.scores) < view.options.target:
        blocks.append(Line(tr("That was the last topic in the pack.")))
    return blocks


def _casting_vote(view: View, accused: Seat | None) -> list[Block]:
    if accused is None or len(most_voted(view.votes)) == 1:
        return []
    line = (
        tr("⚖️ A tie: {dealer}, as dealer, chose {who}.", dealer=Who(view.dealer), who=Who(accused))
        .if_you("dealer", "⚖️ A tie: you, as dealer, chose {who}.")
        .if_you("who", "⚖️ A tie: {dealer}, as dealer, chose you.")
    )
    return [Line(line)]


def hand(view: View) -> Scene:
    """Two short lines for everyone, so that a glance at a neighbour's phone tells nothing."""
    if view.seat == view.chameleon or view.word is None:
        role = tr("Round {round}: you are the chameleon", round=view.round)
        advice = tr("Blend in, and work out the word from the clues.")
    else:
        role = tr("Round {round}: the word is {word}", round=view.round, word=view.topic.words[view.word])
        advice = tr("Show that you know it, without giving it away.")
    if view.phase in {"guess", "pause", "over"}:  # the chameleon is known, so the bluffing is over
        return (Heading(role),)
    if view.phase == "vote" and view.own_vote is not None:
        advice = story.own_vote(view.own_vote)
    return Heading(role), Line(advice)
