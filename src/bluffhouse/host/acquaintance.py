"""What the rivals know of a person's habits. It is part of the person's record, and goes where that goes."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from bluffhouse.kit import Mind, Seat
from bluffhouse.kit.tells import Sighting, Tells, merged, tallied
from bluffhouse.store.transaction import Transaction
from bluffhouse.table.model import Table


def _is_remembered(table: Table) -> bool:
    """The daily challenge is the same for everyone, and a lesson follows its script."""
    return table.game.has_tells and table.setup.daily is None and not table.setup.lesson


def _own_seats(table: Table) -> dict[Seat, str]:
    """The seats that people play for themselves, since a stand-in's habits are not theirs."""
    return {seat: person for seat, person in table.rated.items() if not table.players[seat].has_quit}


async def recall(tx: Transaction, table: Table, mind: Mind) -> Mapping[Seat, Tells]:
    if not (mind.rival and _is_remembered(table)):
        return {}
    seats = _own_seats(table)
    people = await tx.people.peek(seats.values())
    return {
        seat: people[person].tells.get(table.game_key, {})
        for seat, person in seats.items()
        if person in people
    }


async def note(tx: Transaction, table: Table, sightings: Iterable[Sighting]) -> None:
    """Called for a finished match. Rivals learn only at tables where one of them sat."""
    if not (any(player.mind.rival for player in table.players) and _is_remembered(table)):
        return
    seen = tallied(sightings)
    for seat, person_id in _own_seats(table).items():
        if seat in seen and (person := await tx.people.get(person_id)):
            tells = merged(person.tells.get(table.game_key, {}), seen[seat])
            tx.people.put(person_id, replace(person, tells={**person.tells, table.game_key: tells}))
