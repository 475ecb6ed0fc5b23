"""What handlers learn of a chat that the courier cannot see for itself."""

from bluffhouse.store.transaction import Transaction
from bluffhouse.table.model import Table
from bluffhouse.telegram.outgoing.mail import NEVER_DRAWN, NightSlot, Slot, change_mail, look_at_mail


async def saw_message(tx: Transaction, chat: int, message: int) -> None:
    if (outbox := await tx.outboxes.get(chat)) and outbox.shows_tables:
        async with change_mail(tx, chat) as mail:
            mail.newest = max(mail.newest, message)


async def saw_player(tx: Transaction, seen: Table, person: str) -> None:
    """They know of the prompt that was open then, and need no call to it if it still awaits them."""
    table = await tx.tables.get(seen.id)
    if table is None or table.venue.chat is None or table.prompt_number != seen.prompt_number:
        return
    seat = table.seat_of(person)
    if (
        seat is not None and seat in table.people_awaited and not table.players[seat].draft
    ):  # that shows it too
        async with change_mail(tx, table.venue.chat) as mail:
            if slot := mail.slot("board", table.id):
                slot.tapped[seat] = table.prompt_number


async def doubt(tx: Transaction, chat: int, table: Table) -> None:
    """Have the table's message written again, which is the only way to learn that it was deleted."""
    async with change_mail(tx, chat) as mail:
        for slot in mail.slots:
            slot.in_doubt |= slot.table == table.id and slot.kind != "panel"


async def mend(tx: Transaction, chat: int, table: Table, message: int) -> None:
    """A message has an open table's buttons of an earlier time. Of two such boards, the newer is kept."""
    async with change_mail(tx, chat) as mail:
        slot = next((s for s in mail.slots if s.table == table.id and s.kind != "panel"), None)
        if slot is None and table.venue.chat == chat:
            mail.keep(Slot("board", table.id, message=message))
        elif slot and slot.message == message:
            slot.in_doubt = True
        elif slot is None or message < (slot.message or 0):
            if message not in mail.trash:
                mail.discard(message)
        else:
            if slot.message:
                mail.discard(slot.message)
            slot.message, slot.depth.removed = message, 0
            forget_drawing(slot)


async def mend_panel(
    tx: Transaction, chat: int, table: Table, person: str, language: str, panel: int
) -> None:
    if (await look_at_mail(tx, chat)).slot("panel", table.id, person) is None:
        async with change_mail(tx, chat) as mail:
            mail.keep(Slot("panel", table.id, None, person, language, panel))


def forget_drawing(slot: Slot | NightSlot) -> None:
    slot.digest, slot.revision, slot.retry_at = "", NEVER_DRAWN, 0
