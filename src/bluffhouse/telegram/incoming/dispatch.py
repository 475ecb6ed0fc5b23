"""Handling one update: its effect and its being marked done share a commit, and the answer comes after."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from telegram import CallbackQuery, Update
from telegram.error import TelegramError

from bluffhouse.host.alarm import report
from bluffhouse.i18n import english
from bluffhouse.kit import Refusal, tr
from bluffhouse.kit.value import replace
from bluffhouse.store.records import StoredUpdate
from bluffhouse.store.store import MachineFault, Unavailable
from bluffhouse.store.transaction import Prefetch, Transaction
from bluffhouse.table.action_codec import UnknownButton
from bluffhouse.table.lobby import NotEntitled
from bluffhouse.telegram.incoming import ephemeral, surroundings
from bluffhouse.telegram.incoming.answers import Answer, Later, Lookup, Reply
from bluffhouse.telegram.incoming.call import Call
from bluffhouse.telegram.incoming.handlers import membership, routes
from bluffhouse.telegram.incoming.services import Services
from bluffhouse.telegram.incoming.updates import Arrival, as_call, parse
from bluffhouse.telegram.outgoing import outbox, upkeep
from bluffhouse.telegram.outgoing.markup import Content
from bluffhouse.telegram.taps import OnTable
from bluffhouse.telegram.trouble import persistently

log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._store = services.host.store

    async def handle(self, arrival: Arrival) -> None:
        call = None
        try:
            update = parse(arrival)
            call = as_call(self._services, update)
            answer = await self._commit(arrival, update, call)
        except Exception:
            log.exception("An update could not be handled", extra={"chat": arrival.chat})
            await self._commit(arrival, None, None)
            answer = Reply(tr("Sorry, something went wrong. Nothing was changed."))
        if call and answer and (call.query or call.ephemeral_id or isinstance(answer, Later)):
            self._services.background.start(self._answer(call, answer))
        elif call is None and arrival.tap:
            self.turn_away(arrival.tap)

    def turn_away(self, tap: str) -> None:
        """Answer a tap that cannot be parsed, and whose sender's language is therefore not known."""
        self._services.background.start(self.toast(tap, english(UnknownButton().reason)))

    async def _commit(
        self, arrival: Arrival, update: Update | CallbackQuery | None, call: Call | None
    ) -> Reply | Later | None:
        job = partial(self._run, arrival=arrival, update=update, call=call)
        prefetch = replace(_prefetch(call), inbox=[arrival.id])
        while True:
            try:
                outcome = await self._store.run(job, prefetch)
            except Unavailable as error:
                if isinstance(error, MachineFault):  # the poller reports the database's own faults
                    report(error)
                await asyncio.sleep(1)  # the chat's later updates wait behind this one, and keep their order
                continue
            if not isinstance(outcome, Lookup):
                return outcome
            assert call
            try:
                await outcome.fetch()
            except Refusal as refusal:
                call.failure = refusal

    async def _run(
        self, tx: Transaction, arrival: Arrival, update: Update | CallbackQuery | None, call: Call | None
    ) -> Reply | Later | Lookup | None:
        stored = await tx.inbox.get(arrival.id)
        if stored and stored.payload is None:
            return None  # handled already, by another worker or by a commit that seemed to fail
        answer = None
        about_the_chat = isinstance(update, Update) and await membership.handle(self._services, tx, update)
        if call and not about_the_chat:
            try:
                answer = await _answered(call, tx)
            except Lookup as lookup:
                return lookup
        tx.inbox.put(arrival.id, StoredUpdate(arrival.id, 0, tx.now, None))
        return answer

    async def _answer(self, call: Call, answer: Reply | Later) -> None:
        try:
            reply = await answer.work() if isinstance(answer, Later) else answer
        except Refusal as refusal:
            reply = Reply(refusal.reason)
        except Exception as error:  # every tap is answered, whatever happened
            report(error)
            reply = Reply(tr("Sorry, something went wrong. Nothing was changed."))
        writer = call.own_writer
        if call.query:
            await self.toast(call.query.id, writer.toast(reply.words), alert=reply.alert, url=reply.url)
        elif call.ephemeral_id and reply.words != "":
            await ephemeral.whisper(call, Content(writer.html(reply.words)))

    async def toast(
        self, query: str, text: str, *, alert: bool | None = None, url: str | None = None
    ) -> None:
        # A toast fades in a moment, so by default anything long is an alert that waits to be read.
        alert = len(text) > 80 if alert is None else alert
        params = {"text": text or None, "show_alert": alert or None, "url": url}
        with suppress(TelegramError):  # too late, most likely
            await persistently(
                lambda: self._services.api.call("answerCallbackQuery", callback_query_id=query, **params)
            )


def _prefetch(call: Call | None) -> Prefetch:
    if call is None:
        return Prefetch()
    if isinstance(call.tap, OnTable):
        return Prefetch([call.tap.table], [call.chat], [call.actor.id])
    return Prefetch(people=[call.actor.id], chats=[call.chat])


async def _answered(call: Call, tx: Transaction) -> Reply | Later:
    """Run the handler. A reply to an ordinary command joins the chat's mail in the same transaction."""
    await call.learn_language(tx)
    seen = await surroundings.take_in(call, tx)
    mistaken = False
    try:
        answer = await _entitled(call, tx)
    except Refusal as refusal:
        answer, mistaken = refusal.reason, True
    for table in seen:
        await upkeep.saw_player(tx, table, call.actor.id)
    if isinstance(answer, Later):
        return answer
    reply = answer if isinstance(answer, Reply) else Reply(answer or "")
    if call.query or call.ephemeral_id or reply.words == "":
        return reply
    if not (mistaken and call.services.settings.flood_limits) or await outbox.admit_mistake(tx, call.chat):
        await call.show(tx, Content((await call.writer(tx)).html(reply.words)))
    return reply


async def _entitled(call: Call, tx: Transaction) -> Answer:
    if call.failure:
        raise call.failure
    try:
        return await routes.handle(call, tx)
    except NotEntitled:
        call.is_admin()  # if nobody has asked Telegram yet, this does, and the handler starts again
        raise
