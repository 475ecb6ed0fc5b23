"""Who lied, the replay and the review. They hold secrets, so they go by the same routes as a hand."""

from functools import partial

from bluffhouse.kit import Refusal, tr
from bluffhouse.store.transaction import Prefetch, Transaction
from bluffhouse.table.action_codec import UnknownButton
from bluffhouse.table.afterwards import LookBack, ShowReplay, ShowReview, ShowTruth, require, withheld
from bluffhouse.table.model import Table
from bluffhouse.telegram import limits
from bluffhouse.telegram.incoming import ephemeral
from bluffhouse.telegram.incoming.answers import Answer, Later, Reply
from bluffhouse.telegram.incoming.call import Call
from bluffhouse.telegram.incoming.handlers.places import own_table
from bluffhouse.telegram.outgoing import outbox
from bluffhouse.telegram.outgoing.afterwards import Pages
from bluffhouse.telegram.outgoing.markup import Content, shown_text

# What a deep link opens, by the purpose that it names.
LINKED: dict[str, LookBack] = {"truth": ShowTruth(), "replay": ShowReplay(), "review": ShowReview()}
WAIT = tr("🎓 Looking over your moves. This takes a few seconds…")


async def linked(call: Call, tx: Transaction) -> Answer:
    return await show(call, tx, await own_table(call, tx, call.text), LINKED[call.command])


async def show(call: Call, tx: Transaction, table: Table, wanted: LookBack) -> Answer:
    """A new message or, for a page with a number, that page in place of the one that was tapped."""
    require(table, wanted.purpose, tx.now)
    is_ready = not isinstance(wanted, ShowReview) or bool(
        await call.host.archive.stored_review(tx, table, call.actor)
    )
    seat, room = table.seat_of(call.actor.id), limits.TEXT if call.is_private else limits.PANEL_TEXT
    pages = Pages(table, seat, call.language, room, withheld(table, "truth", tx.now) is None)
    if call.is_private and wanted.page and await call.tapped_a_table(tx):
        raise UnknownButton
    if not call.is_private and seat is not None and (await tx.person(call.actor.id)).prefers_private:
        return _elsewhere(call, table, wanted)
    if not wanted.page:
        call.spend("record")
    if not call.is_private:
        return Later(partial(_in_a_panel, call, pages, wanted, await ephemeral.book(tx, call), is_ready))
    if not (is_ready or call.query):
        await call.show(tx, Content(call.own_writer.html(WAIT)))
    return Later(partial(_in_private, call, pages, wanted, is_ready))


async def _page(call: Call, pages: Pages, wanted: LookBack) -> Content:
    archive = call.host.archive
    recording = partial(archive.recording, pages.table, wanted.purpose)
    try:
        match wanted:
            case ShowTruth(page):
                return pages.truth(await recording(), page)
            case ShowReplay(page, face_up):
                return pages.replay(await recording(), page, face_up=face_up)
            case ShowReview(page):
                review = await archive.review(pages.table, call.actor)
                return pages.review(review, await archive.positions(pages.table, call.actor, review), page)
    except Refusal as refusal:  # by now the tap may have been answered, so a toast will not do
        return Content(call.own_writer.html(refusal.reason))


async def _in_private(call: Call, pages: Pages, wanted: LookBack, is_ready: bool) -> Reply:
    async def send() -> None:
        content, edits = await _page(call, pages, wanted), call.message.message_id if wanted.page else None
        await call.host.store.run(
            lambda tx: outbox.send(tx, call.chat, content, topic=call.topic, edits=edits),
            Prefetch(outboxes=[call.chat]),
        )

    call.services.background.start(send())
    return Reply("" if is_ready else WAIT)


async def _in_a_panel(
    call: Call, pages: Pages, wanted: LookBack, turn: float | None, is_ready: bool
) -> Reply:
    """A panel must follow its tap at once, so one that has to wait is opened first and filled later."""
    content = await _page(call, pages, wanted) if is_ready else Content(call.own_writer.html(WAIT))
    tapped = call.tapped_panel if wanted.page else None
    panel = None if turn is None else await ephemeral.show(call, content, turn, in_place_of=tapped)
    if panel is None and pages.seat is not None:
        return _elsewhere(call, pages.table, wanted)
    if panel is None:
        return Reply(shown_text(content.html), alert=True)

    async def fill() -> None:
        review = await _page(call, pages, wanted)
        later = await call.host.store.run(partial(ephemeral.book, call=call), Prefetch(outboxes=[call.chat]))
        if later is not None:  # or else the next tap finds it stored
            await ephemeral.show(call, review, later, in_place_of=panel)

    if not is_ready:
        call.services.background.start(fill())
    return Reply()


def _elsewhere(call: Call, table: Table, wanted: LookBack) -> Reply:
    return Reply(url=call.services.links.private_chat(f"{wanted.purpose}_{table.id}"))
