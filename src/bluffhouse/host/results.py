"""What is worked out once, in the transaction that ends a match."""

import logging
from collections.abc import Mapping
from dataclasses import replace

from bluffhouse.host import achievements, acquaintance, daily_results, ladder, ratings
from bluffhouse.kit import LEVELS, Bluffs, Seat
from bluffhouse.kit.log import facts_seen
from bluffhouse.store import figures
from bluffhouse.store.figures import Result
from bluffhouse.store.log import decode
from bluffhouse.store.transaction import Transaction
from bluffhouse.table.afterwards import best_lines
from bluffhouse.table.model import Table
from bluffhouse.table.parts import Award

log = logging.getLogger(__name__)

PEOPLE = "people"  # the `opponents` of a game with more than one person; otherwise, the AI's level


async def conclude(tx: Transaction, table: Table) -> Table:
    """Called for a match that has finished or has been closed part-way. Returns the table to store."""
    if table.setup.lesson:
        return table
    bluffs: Mapping[Seat, Bluffs] = {}
    awards: list[Award] = []
    if table.phase == "finished":
        await _note_experience(tx, table)
        rows = await tx.log_rows(table)
        try:
            entries = decode(table.game, rows)
            facts = facts_seen(None, entries)
            awards = achievements.earned(table, facts)
            sightings = list(table.game.sightings(facts))
            table, bluffs = (
                table.with_ending(recap=tuple(table.game.highlights(facts))),
                table.game.bluffs(facts),
            )
            table = table.with_ending(recap=(*table.ending.recap, *best_lines(table, entries, tx.now)))
        except Exception:  # the result matters more than its recap
            log.exception("No recap could be made", extra={"table": table.id})
        else:
            await acquaintance.note(tx, table, sightings)
    await record(tx, table, bluffs)
    table = await ladder.note(tx, table)
    return await daily_results.note(tx, await achievements.grant(tx, table, awards))


async def _note_experience(tx: Transaction, table: Table) -> None:
    await tx.people.lock(table.people)
    for person_id in table.people:
        person = await tx.person(person_id)
        if table.game_key not in person.played:
            tx.people.put(person_id, replace(person, played=(*person.played, table.game_key)))


async def record(tx: Transaction, table: Table, bluffs: Mapping[Seat, Bluffs]) -> None:
    """Count a match that has finished or been closed.

    Quitting never pays. Whoever has left their seat to an AI comes last, whatever it achieved.
    A game that is closed part-way counts only against those who had left it, or who played it alone.
    After a hint, a loss counts and a win does not.
    """
    people = {seat: table.players[seat] for seat in table.rated}
    standings = table.match.standings if table.match else None
    alone = sum(player.person is not None for player in table.players) == 1
    if not people:
        return
    quitters = [
        seat
        for seat, player in people.items()
        if (player.has_quit if standings else alone or (player.has_quit and not player.is_seated))
    ]
    places = {seat: table.places[seat] for seat in people if seat not in quitters} if standings else {}
    if table.hinted and 1 in places.values():
        return
    # A table of mixed levels counts as its easiest, so that a record against hard means what it says.
    levels = (player.mind.level for player in table.players if player.person is None)
    opponents = min(levels, key=LEVELS.index, default="medium") if alone else PEOPLE
    results = [
        Result(
            person=table.players[seat].person or "",
            table_id=table.id,
            at=tx.now,
            game=table.game_key,
            opponents=opponents,
            place=table.places[seat] if standings else len(table.players),
            seats=len(table.players),
            caught=bluffs.get(seat, Bluffs()).caught,
            called=bluffs.get(seat, Bluffs()).called,
        )
        for seat in (*places, *quitters)
    ]
    if results:
        await figures.add_results(tx, results)
    if results and len(people) > 1 and table.venue.chat is not None:
        await ratings.rate(tx, table, table.venue.chat, places, quitters)
