"""Making each chat's messages match its tables: one call in flight a chat, within its quota.

A chat's calls are planned in the very commit that changes it, and their outcome is stored by its next one.
So a move at a lively table costs a single commit.
"""

import asyncio
import logging
from collections import ChainMap, Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from telegram.error import ChatMigrated, TelegramError

from bluffhouse.host.alarm import RETRY_SECONDS, Alarm, BackgroundTasks
from bluffhouse.host.host import Host
from bluffhouse.machine import MACHINE_ERRORS
from bluffhouse.store import queues
from bluffhouse.store.records import Outbox
from bluffhouse.store.store import Committed, Unavailable
from bluffhouse.store.transaction import Prefetch, Transaction
from bluffhouse.telegram.api import Api
from bluffhouse.telegram.links import Links
from bluffhouse.telegram.migration import migrate
from bluffhouse.telegram.outgoing import receipts
from bluffhouse.telegram.outgoing.delivery import LONGEST_BACKOFF, Delivery
from bluffhouse.telegram.outgoing.mail import Mail, read_mail, with_mail
from bluffhouse.telegram.outgoing.plan import CannotDraw, Planner
from bluffhouse.telegram.outgoing.quota import NOTICES_A_SECOND
from bluffhouse.telegram.outgoing.round import LEASE, Round
from bluffhouse.telegram.outgoing.takeover import take_over
from bluffhouse.telegram.trouble import diagnose

log = logging.getLogger(__name__)

CHATS_AT_ONCE = 32  # few, because a tap may have to wait while they are drawn
# With fewer rounds than this under way there is time to spare, and each outcome is stored at once.
BUSY_ROUNDS = 10


class Courier:
    def __init__(self, host: Host, api: Api, links: Links, *, flood_limits: bool) -> None:
        self._host, self._api, self._links, self._flood_limits = host, api, links, flood_limits
        self._alarm = Alarm()
        self._in_flight = BackgroundTasks()
        self._rounds: dict[int, Round] = {}  # by chat, until their outcomes are stored
        self._taken_over = self._stopping = False
        self.outcomes: Counter[str] = Counter()
        host.store.listeners.append(self._hear)
        host.store.last_steps.append(self._attend_to_changes)

    async def run(self) -> None:
        try:
            await self._alarm.repeat(self._wake)
        finally:
            # A call that is cut short may be repeated after the restart, so let those in flight end.
            self._stopping = True
            await self._host.store.drain(patience=1)  # a commit under way may still start a round
            for round_ in self._rounds.values():
                round_.overtake()
            await self._in_flight.finish(patience=3)

    def _hear(self, committed: Committed) -> None:
        self._alarm.set(committed.due_at)
        for chat in committed.chats & self._rounds.keys() if committed.elsewhere else ():
            self._rounds[chat].overtake()

    async def _wake(self) -> float | None:
        if not self._taken_over:
            await take_over(self._host.store, self._api.bot_id)
            self._taken_over = True
        return await self._host.store.run(_call_for_those_due, chore=True)

    async def _attend_to_changes(self, tx: Transaction) -> None:
        """The last step of every transaction. Attending to one chat may change another."""
        changed, seen = tx.outboxes.changed, dict[int, Outbox]()
        planned: dict[int, Round] = {}
        rounds = ChainMap(planned, self._rounds)
        while self._taken_over and (
            chats := [chat for chat in changed if changed[chat] is not seen.get(chat)]
        ):
            for chat in chats:
                if following := await self._attend(tx, chat, rounds):
                    planned[chat] = following
                    tx.afterwards(partial(self._start, following))
                seen[chat] = changed[chat]

    async def _attend(self, tx: Transaction, chat: int, rounds: Mapping[int, Round]) -> Round | None:
        """Store the outcome of a chat's last round, if that is over, and plan its next."""
        last = rounds.get(chat)
        if last and last.is_over:
            tx.afterwards(partial(self._forget, last))
            if isinstance(moved := last.made[-1].result, ChatMigrated):
                await migrate(self._host, tx, chat, moved.new_chat_id)
        outbox = await tx.outboxes.get(chat)
        if outbox is None or outbox.due_at is None:
            return None
        if last is None or last.lease != outbox.leased_until:
            is_free = max(outbox.due_at, outbox.leased_until) <= tx.now  # or else it is another worker's
            return await self._plan(tx, chat, _readable(outbox)) if is_free else None
        if not last.is_over:
            last.overtake()
            tx.outboxes.put(chat, outbox.due(tx.now + RETRY_SECONDS))  # in case it has outlasted its lease
            return None
        mail = _readable(outbox)
        await receipts.enter(self._host, tx, mail, last.made, self._links)
        return await self._plan(tx, chat, mail)

    async def _plan(self, tx: Transaction, chat: int, mail: Mail) -> Round | None:
        """Store the mail, and either lease the chat for a round of calls or say when it is next due."""
        planner = await Planner.of(tx, chat, mail, self._links, flood_limits=self._flood_limits)
        try:
            step = tx.now if self._stopping else planner.next()
        except MACHINE_ERRORS:
            log.warning("An error from the machine; trying again", exc_info=True, extra={"chat": chat})
            step = tx.now + RETRY_SECONDS
        except Exception as error:  # one chat's fault must not stop the others' messages
            if isinstance(error, CannotDraw) and error.table.is_open:
                await tx.tables.lock([error.table.id])
                await self._host.park(tx, error.table, error)
                return await self._plan(tx, chat, mail)
            log.exception("A chat's messages cannot be drawn", extra={"chat": chat})
            mail.slots = [s for s in mail.slots if (table := planner.tables.get(s.table)) and table.is_open]
            step = tx.now + LONGEST_BACKOFF
        not_before = 0.0
        if isinstance(step, Delivery) and step.unprompted and self._flood_limits:
            not_before = max(tx.now, await tx.shared_time("next notice"))
            if not_before > tx.now + 1:
                step = not_before - 1
            else:
                await tx.set_shared_time("next notice", not_before + 1 / NOTICES_A_SECOND)
        if not isinstance(step, Delivery):
            tx.outboxes.put(chat, with_mail(Outbox(chat, step), mail))
            return None
        step.started(mail, tx.now)
        lease = tx.now + LEASE
        tx.outboxes.put(chat, with_mail(Outbox(chat, lease, lease), mail))
        try:
            following, more_at = planner.after(step)
        except Exception:  # it will recur, and be dealt with, when that call comes first
            following, more_at = [], tx.now
        return Round(chat, tuple(planner.tables), [step, *following], lease, not_before, more_at)

    def _start(self, round_: Round) -> None:
        self._rounds[round_.chat] = round_
        self._in_flight.start(self._see_through(round_))

    def _forget(self, round_: Round) -> None:
        round_.overtake()
        if self._rounds.get(round_.chat) is round_:
            del self._rounds[round_.chat]

    async def _see_through(self, round_: Round) -> None:
        await round_.make(self._api)
        for _, result, _ in round_.made:
            self.outcomes[diagnose(result).metric_label if isinstance(result, TelegramError) else "ok"] += 1
        if len(self._rounds) >= BUSY_ROUNDS and self._host.store.share.has(round_.chat):
            await round_.rest()
        report, rows = partial(self._report, round_=round_), Prefetch(round_.tables, [round_.chat])
        while self._rounds.get(round_.chat) is round_:  # forgetting a send would mean sending it twice
            try:
                await self._host.store.run(report, rows, chore=True)
            except Unavailable:
                await asyncio.sleep(0.5)

    async def _report(self, tx: Transaction, round_: Round) -> None:
        if self._rounds.get(round_.chat) is round_:  # or another commit has come first
            await tx.redraw(round_.chat)
            tx.afterwards(partial(self._forget, round_))


async def _call_for_those_due(tx: Transaction) -> float | None:
    found = await queues.due_outboxes(tx, CHATS_AT_ONCE)
    for outbox in found:
        await tx.redraw(outbox.chat)
    return tx.now if len(found) == CHATS_AT_ONCE else await queues.next_delivery(tx)


def _readable(outbox: Outbox) -> Mail:
    try:
        return read_mail(outbox)
    except ValueError:
        log.exception(
            "A chat's mail cannot be read; /board brings its board back", extra={"chat": outbox.chat}
        )
        return read_mail(replace(outbox, data="{}"))
