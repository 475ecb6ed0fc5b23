"""The lines of a scene that belong in a log. Some games tell their story on the table, and have no news."""

from collections.abc import Iterator

from bluffhouse.kit import Bold, Heading, Line, Roster, Scene, Text, Who, Words, join
from bluffhouse.kit.words import Joined

# A line is taken for an event when it names a player, except for these.
REMINDERS = {
    "Earlier bids: {bids}",
    "Last round: 🦎 {who} escaped. The word was {word}.",
    "Last round: 🦎 {who} was caught, but guessed {word}.",
    "Last round: 🦎 {who} was caught, and missed {word}.",
}
NAMELESS_EVENTS = {
    "✅ Heist {round} succeeded.",
    "❌ Heist {round} failed, though nobody snitched.",
    "🚨 Heist {round} failed: everyone snitched!",
    "The word was {word}.",
    "The guess was {guess}. The word was {word}.",
    "🤝 The vote was a draw, {votes}–{votes}.",
}


def story(scene: Scene) -> Iterator[Words]:
    for block in scene:
        if isinstance(block, Heading | Line) and _is_event(block.words):
            yield block.words
        elif isinstance(block, Roster):
            for place in block.places:
                yield from (join([Who(place.seat), part], ": ") for part in _stressed(place.status))


def _is_event(words: Words) -> bool:
    match words:
        case Text(message, values):
            names_someone = any(_is_event(value) for _, value in values)
            return message in NAMELESS_EVENTS or (names_someone and message not in REMINDERS)
        case Joined(parts):
            return any(map(_is_event, parts))
        case Bold(inner):
            return _is_event(inner)
    return isinstance(words, Who)


def _stressed(status: Words) -> list[Words]:
    """What a seat shows in bold, such as its clue."""
    if isinstance(status, Joined):
        return [found for part in status.parts for found in _stressed(part)]
    return [status] if isinstance(status, Bold) else []
