"""A finished table's last word."""

from bluffhouse.kit import (
    Bold,
    Line,
    Who,
    Words,
    join,
    names,
    spaced,
    tr,
    trn,
)
from bluffhouse.table import (
    afterwards,
    guessing,
    ladder,
)
from bluffhouse.table.actions import (
    NextRival,
    Rematch,
)
from bluffhouse.table.buttons import (
    HISTORY,
    Button,
    keyboard,
)
from bluffhouse.table.cast import CAST
from bluffhouse.table.layout import Screen
from bluffhouse.table.model import Table
from bluffhouse.table.notices import few_names

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def _awards(table: Table) -> list[Words]:
    return [
        tr("🏅 {names}: {title}. {about}", names=few_names(seats), title=Bold(each.title), about=each.about)
        for each in table.game.achievements()
        if (seats := [award.seat for award in table.ending.awards if award.key == each.key])
    ]


def standings(table: Table) -> Screen:
    """The result of a finished table."""
    assert table.match
    result = table.match.standings
    assert result
    places, lines = table.places, []
    for seat in sorted(range(len(places)), key=places.__getitem__):
        place, has_quit = places[seat], table.players[seat].has_quit
        entry = [Who(seat), *result.scores[seat : seat + 1], *([tr("left early")] if has_quit else [])]
        entry += [tr("joined late")] if seat in table.taken_over and not has_quit else []
        earned = place == 1 or not (has_quit or seat in result.scoreless)
        lines.append(Line(spaced((earned and MEDALS.get(place)) or f"{place}.", join(entry, " · "))))
    winners = [seat for seat, place in enumerate(places) if place == 1]
    title = trn(
        "{game}: {names} wins!",
        "{game}: {names} win!",
        len(winners),
        game=table.title,
        names=names(winners),
    ).if_you("names", "{game}: you win!")
    rival = CAST.get(table.ending.next_rival or "")
    climb = Button(ladder.challenge_words(rival), NextRival(), "primary") if rival else None
    again = None if table.venue.night else Button(tr("🔁 Rematch"), Rematch(), None if climb else "primary")
    return Screen(
        title,
        tuple(lines),
        news=(*table.ending.recap, *guessing.recap(table), *_awards(table)),
        controls=keyboard([climb], [again, HISTORY], afterwards.buttons(table)),
    )
