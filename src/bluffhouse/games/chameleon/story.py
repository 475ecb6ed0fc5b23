"""Chameleon's history, told from its facts."""

from bluffhouse.games.chameleon.model import (
    Clued,
    Counted,
    Fact,
    Opened,
    Remarked,
    Revealed,
    Told,
    Voted,
    Votes,
    most_voted,
)
from bluffhouse.games.chameleon.remarks import spoken
from bluffhouse.kit import Bold, Heading, Narration, Seat, Text, Who, Words, join, names, spaced, tr


def narrate(fact: Fact) -> Narration:
    match fact:
        case Opened():
            return (
                Heading(tr("Round {round}: {topic}", round=fact.round, topic=fact.title)),
                join(fact.words, " · "),
                tr("{who} is the dealer.", who=Who(fact.dealer)).if_you("who", "You are the dealer."),
            )
        case Told(word):
            role = tr("You are the chameleon.") if word is None else tr("The word is {word}.", word=word)
            return (Heading(tr("A new round")), role) if fact.opens_round else role
        case Clued(seat, ""):
            return tr("{who} gave no clue.", who=Who(seat)).if_you("who", "You gave no clue.")
        case Clued(seat, text):
            return tr("{who} said “{clue}”", who=Who(seat), clue=text).if_you("who", "You said “{clue}”")
        case Remarked():
            return spoken(fact)
        case Voted(suspect):
            return tr("You did not vote.") if suspect is None else own_vote(suspect)
        case Counted(votes):
            return _count(votes)
    assert isinstance(fact, Revealed)
    return (*_casting_vote(fact), *outcome(fact), _points(fact))


def is_news(fact: Fact) -> bool:
    """The scene already shows the topic, each clue, the remarks, the votes and the last outcome."""
    return False


def own_vote(suspect: Seat) -> Text:
    return tr("🗳 You chose {who}.", who=Who(suspect))


def tie(votes: Votes) -> Words:
    return tr("⚖️ The vote is tied: {names}.", names=names(most_voted(votes)))


def _count(votes: Votes) -> tuple[Words, ...]:
    lines: list[Words] = []
    for suspect in sorted(dict.fromkeys(votes), key=lambda suspect: (suspect is None, -votes.count(suspect))):
        voters = names(seat for seat, vote in enumerate(votes) if vote == suspect)
        if suspect is None:
            lines.append(tr("No vote from {names}", names=voters).if_you("names", "No vote from you"))
        else:
            lines.append(
                tr("Votes for {who}: {names}", who=Who(suspect), names=voters)
                .if_you("who", "Votes for you: {names}")
                .if_you("names", "Votes for {who}: you")
            )
    return (*lines, tie(votes)) if len(most_voted(votes)) > 1 else tuple(lines)


def _casting_vote(result: Revealed) -> tuple[Words, ...]:
    if result.accused is None or len(most_voted(result.votes)) == 1:
        return ()
    return (tr("The dealer chose {who}.", who=Who(result.accused)).if_you("who", "The dealer chose you."),)


def outcome(result: Revealed) -> tuple[Words, Words]:
    """A headline, and the detail."""
    who, word = Who(result.chameleon), Bold(result.word)
    if not result.caught:
        if result.accused is None:
            how = tr("Nobody voted. The word was {word}.", word=word)
        else:
            how = tr("{who} was wrongly accused. The word was {word}.", who=Who(result.accused), word=word)
            how = how.if_you("who", "You were wrongly accused. The word was {word}.")
        escaped = tr("🦎 {who} was the chameleon, and escaped!", who=who)
        return escaped.if_you("who", "🦎 You were the chameleon, and escaped!"), how
    if result.guessed:
        saved = tr("🦎 {who} was caught, but guessed the word!", who=who)
        return (
            saved.if_you("who", "🦎 You were caught, but guessed the word!"),
            tr("The word was {word}.", word=word),
        )
    missed = tr("🦎 {who} was caught, and guessed wrongly!", who=who)
    return (
        missed.if_you("who", "🦎 You were caught, and guessed wrongly!"),
        tr("The guess was {guess}. The word was {word}.", guess=result.guess or "", word=word),
    )


def _points(result: Revealed) -> Words:
    gains = ((seat, result.points(seat)) for seat in range(len(result.votes)))
    return tr("Points: {gains}", gains=join(spaced(Who(seat), f"+{gain}") for seat, gain in gains if gain))
