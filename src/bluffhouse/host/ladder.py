"""Climbing a game's ladder of rivals, for every front end. The record is part of the person's own row."""

from dataclasses import replace

from bluffhouse.store.records import Person
from bluffhouse.store.transaction import Transaction
from bluffhouse.table import ladder
from bluffhouse.table.model import Table
from bluffhouse.table.parts import Score

INTRODUCED = 2  # rivals at most, so that a large table's first board still fits a phone


async def record_of(tx: Transaction, person_id: str, game: str) -> ladder.Record:
    """It stores nothing, so that looking leaves no record of a visitor."""
    person = (await tx.people.peek([person_id])).get(person_id, Person(person_id))
    return person.ladders.get(game, {})


async def recall(tx: Transaction, table: Table) -> ladder.Record:
    """What the rivals at a table that is about to begin remember of its one person."""
    keys = [player.character.key for player in table.players if player.character]
    if not (keys and table.venue.is_alone):
        return {}
    record = (await tx.person(table.host)).ladders.get(table.game_key, {})
    met = [key for key in keys if record.get(key, Score()) != Score()]
    return {key: record[key] for key in met[:INTRODUCED]}


async def note(tx: Transaction, table: Table) -> Table:
    """Count a game that has ended. After a win, its standings offer the next rung."""
    if not (table.venue.is_alone and table.rated):
        return table
    [(seat, person_id)] = table.rated.items()
    person = await tx.person(person_id)
    before = person.ladders.get(table.game_key, {})
    record = ladder.after(table, before)
    if record != before:
        tx.people.put(person_id, replace(person, ladders={**person.ladders, table.game_key: record}))
    if any(player.character for player in table.players):
        has_won = any(score.won > before.get(key, Score()).won for key, score in record.items())
    else:  # a newcomer's first game offers nothing more
        has_won = table.phase == "finished" and table.places[seat] == 1 and not table.players[seat].novice
    upcoming = ladder.next_rival(table.game, record)
    return table.with_ending(next_rival=upcoming.key) if has_won and upcoming else table
