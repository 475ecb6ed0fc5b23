"""The AI seats' table talk.

It follows from public facts, the public view and the table's id, never from the match's state or secret.
A line comes only with a new prompt, for which the board is drawn again anyway.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from bluffhouse.kit import Event, Seat, replaced
from bluffhouse.kit.occasions import Occasion, OccasionKind
from bluffhouse.table.cast import HOUSE_VOICE, VOICES
from bluffhouse.table.cast.character import Mood
from bluffhouse.table.history import fresh_news
from bluffhouse.table.model import Table
from bluffhouse.table.notices import Notice
from bluffhouse.table.parts import NEWS_ON_A_BOARD

# How the seat itself takes an occasion, and how the others do.
MOODS: dict[OccasionKind, tuple[Mood, Mood]] = {
    "caught": ("caught", "gotcha"),
    "betrayal": ("pleased", "betrayed"),
    "comeback": ("comeback", "praise"),
    "blow": ("pleased", "hurt"),
    "bust": ("bust", "pity"),
    "success": ("pleased", "praise"),
    "bold": ("bold", "dared"),
}
STRIKING = {"caught", "betrayal", "comeback"}
PAUSE, PAUSE_IF_STRIKING = 3, 1  # in prompts since the last line
LINES_TO_SLOW_DOWN = 8  # each so many add a prompt to the pause, so that a long game does not run dry
LONG_SLUMP = 4  # occasions spent in last place


class Urge(NamedTuple):
    speaker: Seat
    mood: Mood
    to: Seat | None = None


def greet(table: Table) -> Table:
    """One of the cast opens the game."""
    rivals = [seat for seat in _talkers(table) if table.players[seat].character]
    return _say(table, [Urge(seat, "hello") for seat in rivals])


def react(table: Table, events: Sequence[Event[Any]]) -> Table:
    """Call it for a move that has opened a new prompt, or ended the game."""
    talkers = _talkers(table)
    if not talkers:
        return table
    assert table.match
    if table.match.standings:
        return _say(table, [Urge(seat, "won" if table.places[seat] == 1 else "lost") for seat in talkers])
    game, view = table.game, table.match.view(None)
    facts = (event.fact for event in events if event.audience is None)
    occasions = [occasion for fact in facts for occasion in game.occasions(fact, view)]
    if not occasions:
        return table
    table, comebacks = _follow_the_race(table, game.progress(view))
    striking = comebacks or [occasion for occasion in occasions if occasion.kind in STRIKING]
    pause = (PAUSE_IF_STRIKING if striking else PAUSE) + len(table.banter.said) // LINES_TO_SLOW_DOWN
    if table.prompt_number - table.banter.last_prompt < pause:
        return table
    out = game.eliminated(view)
    return _say(table, list(_urges(striking or occasions, talkers, out)))


def _talkers(table: Table) -> list[Seat]:
    """An AI that stands in for a person puts no words in their mouth."""
    seats = [seat for seat, player in enumerate(table.players) if player.person is None]
    return (
        seats if seats and table.options.banter and not (table.setup.lesson or table.timers.hurried) else []
    )


def _follow_the_race(table: Table, standing: Sequence[float]) -> tuple[Table, list[Occasion]]:
    if not standing:
        return table, []
    slumps, comebacks = table.banter.slumps or (0,) * len(standing), []
    if standing.count(min(standing)) == 1:
        last = standing.index(min(standing))
        slumps = replaced(slumps, last, slumps[last] + 1)
    if standing.count(max(standing)) == 1:
        first = standing.index(max(standing))
        comebacks = [Occasion("comeback", first)] if slumps[first] >= LONG_SLUMP else []
        slumps = replaced(slumps, first, 0)
    return replace(table, banter=replace(table.banter, slumps=slumps)), comebacks


def _urges(occasions: Sequence[Occasion], talkers: Sequence[Seat], out: Sequence[Seat]) -> Iterator[Urge]:
    for occasion in occasions:
        own, others = MOODS[occasion.kind]
        if occasion.seat in talkers:
            yield Urge(occasion.seat, own)
        alike = [each.seat for each in occasions if each.kind == occasion.kind]  # such as fellow traitors
        for seat in talkers:
            looks_on = occasion.other is None and seat not in out and seat not in alike
            if looks_on or seat == occasion.other:
                yield Urge(seat, others, occasion.seat)


def _say(table: Table, urges: Sequence[Urge]) -> Table:
    """One line that this game has not heard, in the speaker's own voice while that has any left."""
    said = table.banter.said
    own = [(urge, table.players[urge.speaker].mind.rival or HOUSE_VOICE) for urge in urges]
    for voiced in own, [(urge, HOUSE_VOICE) for urge in urges]:
        lines = [
            (urge, key)
            for urge, voice in voiced
            for key in VOICES.get((voice, urge.mood), ())
            if key not in said
        ]
        if lines:
            break
    if not lines or fresh_news(table) >= NEWS_ON_A_BOARD:  # talk must not push a move off the board
        return table
    urge, key = Random(f"{table.id} {table.prompt_number}").choice(lines)
    seats = (urge.speaker,) if urge.to is None else (urge.speaker, urge.to)
    banter = replace(table.banter, said=(*said, key), last_prompt=table.prompt_number)
    return replace(table, banter=banter).noting(Notice("said", seats, line=key))
