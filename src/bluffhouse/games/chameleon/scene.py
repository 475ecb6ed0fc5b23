"""What Chameleon looks like."""

from bluffhouse.games.chameleon.model import Fact, Revealed, View
from bluffhouse.games.chameleon.rules import most_voted
from bluffhouse.games.chameleon.topics import LONGEST
from bluffhouse.kit import (
    Block,
    Bold,
    Card,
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


def tile_key(word: int) -> str:
    return f"w{word}"


def quoted(clue: str) -> Words:
    return tr("“{clue}”", clue=clue)


def scene(view: View) -> Scene:
    progress = trn(
        "Round {round} · first to {n} point",
        "Round {round} · first to {n} points",
        view.options.target,
        round=view.round,
    )
    return (
        *_last_round(view),
        Line(progress),
        Heading(tr("Topic: {topic}", topic=view.topic.title)),
        Cards(tuple(_tile(view, word) for word in range(len(view.topic.words))), layout="grid"),
        Roster(tuple(_place(view, seat) for seat in range(len(view.scores)))),
        *_situation(view),
    )


def _last_round(view: View) -> list[Block]:
    """The pause between rounds can be tapped away, so its news stays up through the next clues."""
    if view.last is None or view.phase != "clue":
        return []
    told: dict[str, Words] = {"who": Who(view.last.chameleon), "word": view.last.word}
    if not view.last.caught:
        return [Line(tr("Last round: 🦎 {who} escaped. The word was {word}.", **told))]
    if view.last.guess == view.last.word:
        return [Line(tr("Last round: 🦎 {who} was caught, but guessed {word}.", **told))]
    return [Line(tr("Last round: 🦎 {who} was caught, and missed {word}.", **told))]


def _tile(view: View, index: int) -> Card:
    word, key = view.topic.words[index], tile_key(index)
    text = shorten(word, LONGEST)  # Telegram counts an emoji twice, and a full card must still fit
    if index == view.word:
        marked = spaced("🎯", Bold(text))
        return Card(
            marked, word, key, symbol="🎯", caption=word, colour="green", shape="tile", state="marked"
        )
    return Card(text, word, key, caption=word, shape="tile")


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
        status.append(tr("no vote") if suspect is None else tr("voted for {who}", who=Who(suspect)))
    elif view.voted[seat]:
        status.append(tr("🗳 voted"))
    return Place(seat, join(status, " · "))


def _situation(view: View) -> list[Block]:
    match view.phase:
        case "clue" if view.round == 1:
            return [Line(tr("All but the 🦎 chameleon know the secret word. Hint at it, but not too well."))]
        case "clue":
            return []
        case "vote":
            return [Line(tr("Whose clue is a bluff? You can change your vote until the last one is in."))]
        case "tie":
            return [Heading(tr("⚖️ The vote is tied: {names}.", names=names(most_voted(view.votes))))]
        case "guess":
            assert view.chameleon is not None
            return [
                *_casting_vote(view, view.chameleon),
                Heading(tr("🦎 Caught! {who} is the chameleon.", who=Who(view.chameleon))),
                Line(tr("Keep the word to yourselves: the chameleon gets one guess.")),
            ]
    assert view.last
    blocks = [*_casting_vote(view, view.last.accused), *_outcome(view.last)]
    if view.phase == "over" and max(view.scores) < view.options.target:
        blocks.append(Line(tr("That was the last topic in the pack.")))
    return blocks


def _casting_vote(view: View, accused: Seat | None) -> list[Block]:
    if accused is None or len(most_voted(view.votes)) == 1:
        return []
    return [Line(tr("⚖️ A tie: {dealer}, as dealer, chose {who}.", dealer=Who(view.dealer), who=Who(accused)))]


def _outcome(result: Revealed) -> list[Block]:
    who, word = Who(result.chameleon), Bold(result.word)
    if not result.caught:
        if result.accused is None:
            how = tr("Nobody voted. The word was {word}.", word=word)
        else:
            how = tr("{who} was wrongly accused. The word was {word}.", who=Who(result.accused), word=word)
        return [Heading(tr("🦎 {who} was the chameleon, and escaped!", who=who)), Line(how)]
    if result.guess == result.word:
        return [
            Heading(tr("🦎 {who} was caught, but guessed the word!", who=who)),
            Line(tr("The word was {word}.", word=word)),
        ]
    return [
        Heading(tr("🦎 {who} was caught, and guessed wrongly!", who=who)),
        Line(tr("The guess was {guess}. The word was {word}.", guess=result.guess or "", word=word)),
    ]


def hand(view: View) -> Scene:
    """Two short lines for everyone, so that a glance at a neighbour's phone tells nothing."""
    if view.seat == view.chameleon or view.word is None:
        return (
            Heading(tr("Round {round}: you are the chameleon", round=view.round)),
            Line(tr("Blend in, and work out the word from the clues.")),
        )
    return (
        Heading(tr("Round {round}: the word is {word}", round=view.round, word=view.topic.words[view.word])),
        Line(tr("Show that you know it, without giving it away.")),
    )


def narrate(fact: Fact) -> None:
    """The scene already shows each clue, the votes and the last outcome."""
