"""What is worked out once, in the transaction that ends a match."""

import logging
from collections.abc import Mapping
from dataclasses import replace

from bluffhouse.host import stats
from bluffhouse.kit import Bluffs, Seat
from bluffhouse.store.codec import facts_seen
from bluffhouse.store.transaction import Transaction
from bluffhouse.table.model import Table

log = logging.getLogger(__name__)


async def conclude(tx: Transaction, table: Table) -> Table:
    """Called for a match that has finished or has been closed part-way. Returns the table to store."""
    bluffs: Mapping[Seat, Bluffs] = {}
    if table.phase == "finished":
        await _note_experience(tx, table)
        history = await tx.history(table.id)
        try:
            facts = facts_seen(table.game, history, None)
            table, bluffs = (
                replace(table, recap=tuple(table.game.highlights(facts))),
                table.game.bluffs(facts),
            )
        except Exception:  # the result matters more than its recap
            log.exception("No recap could be made", extra={"table": table.id})
    await stats.record(tx, table, bluffs)
    return table


async def _note_experience(tx: Transaction, table: Table) -> None:
    await tx.people.lock(table.people)
    for person_id in table.people:
        person = await tx.person(person_id)
        if table.game_key not in person.played:
            tx.people.put(person_id, replace(person, played=(*person.played, table.game_key)))
