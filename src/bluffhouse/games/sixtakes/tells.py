"""The habits that rivals remember. A finished round has shown every hand, card by card."""

from collections.abc import Iterator, Sequence

from bluffhouse.games.sixtakes.cards import FULL_ROW, Rows, row_for
from bluffhouse.games.sixtakes.model import Fact, Fell, Opened, Revealed, RoundEnded
from bluffhouse.kit import replaced
from bluffhouse.kit.tells import Sighting


def habits_of(hand: Sequence[int], rows: Rows) -> dict[str, list[bool]]:
    """For each habit that this hand can show or not, which of its cards would show it."""
    habits = {
        "plays a card that does not fit": [
            (row := row_for(card, rows)) is None or len(rows[row]) == FULL_ROW for card in hand
        ],
        "plays its highest or lowest card": [card in (min(hand), max(hand)) for card in hand],
    }
    return {habit: shows for habit, shows in habits.items() if len(set(shows)) == 2}


def sightings(facts: Sequence[Fact]) -> Iterator[Sighting]:
    rows: Rows = ()
    turns: list[tuple[Rows, tuple[int, ...]]] = []
    for fact in facts:
        match fact:
            case Opened():
                rows, turns = fact.rows, []
            case Revealed(cards) if rows:  # a log from an earlier version may lack the opening
                turns.append((rows, cards))
            case Fell(_, card, row, taken) if rows:
                rows = replaced(rows, row, (card,) if taken else (*rows[row], card))
            case RoundEnded():
                for seat, played in enumerate(zip(*(cards for _, cards in turns), strict=True)):
                    for turn, (before, _) in enumerate(turns):
                        for habit, shows in habits_of(played[turn:], before).items():
                            yield seat, habit, shows[0]
