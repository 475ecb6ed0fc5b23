"""What the outcome of the courier's calls means for the mail, and for the tables that they showed."""

from collections.abc import Iterable
from functools import partial

from bluffhouse.host.host import Host
from bluffhouse.store.transaction import Transaction
from bluffhouse.table import timing
from bluffhouse.table.model import Outcome
from bluffhouse.telegram.links import Links
from bluffhouse.telegram.outgoing import reminders
from bluffhouse.telegram.outgoing.deliveries import Draw
from bluffhouse.telegram.outgoing.delivery import ForSlot, trouble_in
from bluffhouse.telegram.outgoing.mail import Mail
from bluffhouse.telegram.outgoing.round import Made
from bluffhouse.telegram.trouble import Trouble


async def enter(host: Host, tx: Transaction, mail: Mail, made: Iterable[Made], links: Links) -> None:
    boards = []
    for delivery, result, at in made:
        delivery.ended(mail, result, at)
        trouble = trouble_in(result)
        if isinstance(delivery, Draw) and delivery.slot.kind == "board" and not trouble:
            boards.append(delivery)
        if trouble is Trouble.TOPIC_GONE and isinstance(delivery, ForSlot):
            await _close(host, tx, delivery.table.id)
    for draw in boards:
        await _start_clock(host, tx, mail, draw, links)


async def _start_clock(host: Host, tx: Transaction, mail: Mail, draw: Draw, links: Links) -> None:
    drawn = draw.table
    if not timing.awaits_screen(drawn) or (before := await tx.tables.get(drawn.id)) is None:
        return
    show = partial(timing.shown, prompt_number=drawn.prompt_number, at=draw.drawn_at)
    table = (await host.submit(tx, drawn.id, show)).table if before.is_open else before
    if table is not before:
        await reminders.remind(tx, table, links)
    for slot in mail.slots:
        if (slot.table, slot.revision) == (drawn.id, before.revision):
            slot.revision = table.revision  # it already shows this very deadline


async def _close(host: Host, tx: Transaction, table_id: str) -> None:
    if (table := await tx.tables.get(table_id)) and table.is_open:
        await host.submit(tx, table_id, lambda t: Outcome(t.closed("deserted")))
