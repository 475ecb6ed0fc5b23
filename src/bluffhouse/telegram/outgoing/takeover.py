"""Redrawing every board if the database is a copy, whose chats have gone on since, or was another bot's."""

from collections.abc import Sequence
from functools import partial

from bluffhouse import steady
from bluffhouse.store import queues
from bluffhouse.store.store import Store
from bluffhouse.store.transaction import Transaction
from bluffhouse.telegram.outgoing.mail import Mail, read_mail, with_mail
from bluffhouse.telegram.outgoing.upkeep import forget_drawing

CHATS_AT_ONCE = 100
CHATS_A_SECOND = 10  # or thousands of idle boards would crowd out the games under way
_DRAWN_BY = "boards drawn by bot "  # and its id: a mark of when it took over, which no backup holds


async def take_over(store: Store, bot_id: int) -> None:
    """Each chat is given a time, and is redrawn sooner if anything happens in it."""
    ours = f"{_DRAWN_BY}{bot_id}"
    drawn_by = await store.run(lambda tx: queues.latest_mark(tx, _DRAWN_BY), chore=True)
    if drawn_by == ours:
        return
    chats, start = await store.run(queues.chats_showing_tables, chore=True), steady.now()
    turns = [(chat, start + number / CHATS_A_SECOND) for number, chat in enumerate(chats)]
    for first in range(0, len(turns), CHATS_AT_ONCE):
        some = turns[first : first + CHATS_AT_ONCE]
        await store.run(partial(_schedule, turns=some, anew=bool(drawn_by)), chore=True)
    await store.run(lambda tx: tx.set_shared_time(ours, tx.now), chore=True)


async def _schedule(tx: Transaction, turns: Sequence[tuple[int, float]], *, anew: bool) -> None:
    await tx.outboxes.lock([chat for chat, _ in turns])
    for chat, at in turns:
        if (outbox := await tx.outboxes.get(chat)) is None:
            continue
        try:
            mail = read_mail(outbox)
        except ValueError:
            continue  # the courier reports mail that cannot be read
        _forget_drawings(mail, anew=anew)
        tx.outboxes.put(chat, with_mail(outbox, mail).due(min(at, outbox.due_at or at)))


def _forget_drawings(mail: Mail, *, anew: bool) -> None:
    """One bot cannot touch another's messages, so it starts `anew`."""
    if anew:
        mail.slots = [slot for slot in mail.slots if slot.kind != "panel"]
        mail.posts, mail.trash, mail.newest = [post for post in mail.posts if not post.edits], [], 0
    for slot in mail.slots:
        forget_drawing(slot)
        if anew:
            slot.message, slot.nudge, slot.mentions = None, None, []
    for night in mail.nights:
        forget_drawing(night)
        if anew:
            night.message = None
