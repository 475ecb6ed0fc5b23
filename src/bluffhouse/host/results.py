"""What is worked out once, in the transaction that ends a match."""

import logging
from dataclasses import replace

import sqlalchemy as sa

from bluffhouse.store import schema
from bluffhouse.store.codec import facts_seen
from bluffhouse.store.transaction import Transaction
from bluffhouse.table.model import OPEN_PHASES, Table

log = logging.getLogger(__name__)


async def conclude(tx: Transaction, table: Table) -> Table:
    """Called for a match that has finished or has been closed part-way. Returns the table to store."""
    if table.phase != "finished":
        return table
    await tx.people.lock(table.people)
    for person_id in table.people:
        person = await tx.person(person_id)
        if table.game_key not in person.played:
            tx.people.put(person_id, replace(person, played=(*person.played, table.game_key)))
    history = await tx.history(table.id)
    try:
        return replace(table, recap=tuple(table.game.highlights(facts_seen(table.game, history, None))))
    except Exception:  # the result matters more than its recap
        log.exception("No recap could be made", extra={"table": table.id})
        return table


async def move_chat(tx: Transaction, old: int, new: int) -> None:
    """A group has become a supergroup: its past games follow it."""
    past = schema.tables.update().where(
        schema.tables.c.chat == old, sa.not_(schema.tables.c.phase.in_(OPEN_PHASES))
    )
    await tx.execute(past.values(chat=new))
