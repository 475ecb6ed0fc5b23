"""Comparing what a chat shows with its tables, to find the next call and when it may be made.

Nothing is drawn until the quota allows it, so a call always carries the newest state.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Self, TypeAlias

from bluffhouse import steady
from bluffhouse.kit.value import replace
from bluffhouse.machine import MACHINE_ERRORS
from bluffhouse.night.model import Night
from bluffhouse.store.transaction import Transaction
from bluffhouse.table import timing
from bluffhouse.table.model import Table
from bluffhouse.telegram.ids import chat_url, is_supergroup
from bluffhouse.telegram.links import Links
from bluffhouse.telegram.outgoing import burial, calls, crowding, night, render
from bluffhouse.telegram.outgoing.deliveries import (
    CallToPlay,
    Delete,
    Draw,
    DrawPanel,
    Redirect,
    RemovePanel,
    Result,
    Send,
)
from bluffhouse.telegram.outgoing.delivery import Delivery
from bluffhouse.telegram.outgoing.gist import gist
from bluffhouse.telegram.outgoing.mail import NEVER_DRAWN, Mail, Mention, Post, Slot
from bluffhouse.telegram.outgoing.markup import Content
from bluffhouse.telegram.outgoing.quota import KEPT_FOR_NEWS

ATTEMPTS, ATTEMPTS_AT_A_FILE = 10, 3  # at a message that is sent once: about five minutes of them
SECONDS_BETWEEN_CHECKS = 15  # of a board that is in doubt

# When something may go, and how to make its call; None if it then proves to need none.
Owed: TypeAlias = tuple[float, Callable[[], Delivery | None]]


class CannotDraw(Exception):
    def __init__(self, table: Table) -> None:
        self.table = table


@dataclass
class Planner:
    chat: int
    mail: Mail
    tables: dict[str, Table]
    nights: Mapping[str, Night]
    links: Links
    now: float
    flood_limits: bool
    _panels: dict[str, render.Panels] = field(default_factory=dict, init=False)  # by table
    _unread: Iterator[Owed] = field(init=False)
    _later: list[float] = field(init=False)

    @classmethod
    async def of(cls, tx: Transaction, chat: int, mail: Mail, links: Links, *, flood_limits: bool) -> Self:
        lobbies = [post.lobby for post in mail.posts if post.lobby]
        known = await tx.tables.peek([*(slot.table for slot in mail.slots), *lobbies])
        over = {lobby for lobby in lobbies if lobby not in known or known[lobby].phase != "lobby"}
        mail.sending, mail.posts = 0, [post for post in mail.posts if post.lobby not in over]
        tables = {slot.table: known[slot.table] for slot in mail.slots if slot.table in known}
        nights = await tx.nights.peek(slot.night for slot in mail.nights)
        return cls(chat, mail, tables, nights, links, steady.now(), flood_limits)

    def next(self) -> Delivery | float | None:
        """The call to make now, or when to look again, or None if the chat is up to date."""
        mail = self.mail
        mail.slots = [slot for slot in mail.slots if slot.table in self.tables]
        mail.posts = [post for post in mail.posts if post.attempts < _attempts_allowed(post)]
        for slot in mail.slots:
            _pass_over_a_draft(slot, self.tables[slot.table])
        self._unread, self._later = self._owed(), []
        return self._read_on()

    def _read_on(self) -> Delivery | float | None:
        for at, prepare in self._unread:
            if at > self.now:
                self._later.append(at)
            elif delivery := prepare():
                return delivery
        return min(self._later, default=None)

    def after(self, first: Delivery) -> tuple[list[Delivery], float]:
        """The calls that can follow this one with no commit between, and when more is owed if all work.

        It plays their success through on the mail, so store that first.
        """
        calls, step = [], first
        while step.is_repeatable:
            calls.append(step)
            self._suppose_made(step)
            is_free = step.is_for_panel and not self.mail.quota.panels_count  # so nothing else has moved
            upcoming = self._read_on() if is_free else self.next()
            if not isinstance(upcoming, Delivery):
                return calls[1:], math.inf if upcoming is None else upcoming
            step = upcoming
        return calls[1:], self.now

    def _suppose_made(self, delivery: Delivery) -> None:
        delivery.ended(self.mail, None, self.now)
        if isinstance(delivery, Draw) and delivery.slot.kind == "board":
            table = delivery.table
            self.tables[table.id] = timing.shown(table, table.prompt_number, self.now).table

    def _owed(self) -> Iterator[Owed]:
        mail, quota = self.mail, self.mail.quota
        write_at = quota.next_write(self.chat, self.now) if self.flood_limits else quota.paused_until
        # Replies go first, or a lively board would starve them; but during play they are few.
        playing = self.chat < 0 and any(table.phase == "playing" for table in self.tables.values())
        ration_at = quota.next_reply(self.now) if playing and self.flood_limits else 0
        for post in mail.posts:
            yield max(write_at, ration_at, post.retry_at), partial(Send, post)
        yield from night.owed(mail, self.nights, self.tables, self.links.bot, write_at, self.now)
        # Boards take turns, and every board's news goes before anything that can wait.
        boards = sorted(
            (slot for slot in mail.slots if slot.kind != "panel"), key=lambda slot: slot.served_at
        )
        for slot in boards:
            yield from self._news(slot, self.tables[slot.table], max(write_at, slot.retry_at))
        spare_at = (
            quota.next_write(self.chat, self.now, spare=KEPT_FOR_NEWS) if self.flood_limits else write_at
        )
        for slot in boards:
            if (table := self.tables[slot.table]).is_open:
                yield from self._upkeep(slot, table, max(spare_at, slot.retry_at))
        for message in mail.trash[:1]:
            yield quota.paused_until, partial(Delete, message)
        unlimited = max(quota.paused_until, quota.panels_paused_until)
        panel_at = quota.next_panel(self.chat, self.now) if self.flood_limits else unlimited
        for slot in sorted((slot for slot in mail.slots if slot.kind == "panel"), key=self._urgency):
            table = self.tables[slot.table]
            if (
                not table.is_open
                or table.seat_of(slot.person) is None
                or not crowding.can_afford_panels(mail)
            ):
                yield unlimited, partial(RemovePanel, slot, table)
            elif slot.revision != table.revision:
                yield panel_at, partial(self._draw_panel, slot, table)

    def _urgency(self, slot: Slot) -> tuple[bool, float]:
        table = self.tables[slot.table]
        return table.seat_of(slot.person) not in table.people_awaited, slot.served_at

    def _news(self, slot: Slot, table: Table, at: float) -> Iterator[Owed]:
        calls.withdraw_answered(self.mail, slot, table)
        if slot.repost or (slot.revision != table.revision and not self._can_wait(slot, table)):
            yield at, partial(self._draw, slot, table)
        if (lower_at := burial.lower_at(self.chat, self.mail, slot, table)) is not None:
            yield max(at, lower_at), partial(self._draw, slot, table)
        if (call_at := calls.next_call(slot, table)) is not None:
            yield max(at, call_at), partial(self._call, slot, table)
        if slot.revision != table.revision:
            return
        if slot.kind == "board" and table.phase == "finished":
            yield at, lambda: Result(slot, table, _drawn(table, lambda: render.result(table)))
        elif not table.is_open or (slot.kind == "mirror" and table.seat_of(slot.person) is None):
            self.mail.slots.remove(slot)

    def _can_wait(self, slot: Slot, table: Table) -> bool:
        """Whether all that has changed on a group's board is who has yet to answer."""
        if self.chat > 0 or slot.revision == NEVER_DRAWN or timing.awaits_screen(table):
            return False
        fewer = table.prompt is not None and len(table.prompt.awaited) < slot.awaited
        return fewer and slot.gist == gist(table)

    def _upkeep(self, slot: Slot, table: Table, at: float) -> Iterator[Owed]:
        if slot.revision != table.revision:
            yield at, partial(self._draw, slot, table)
        if slot.in_doubt:
            check_at = slot.checked_at + SECONDS_BETWEEN_CHECKS if self.flood_limits else 0
            yield max(at, check_at), partial(self._draw, slot, table)
        for mention in slot.mentions:
            if slot.message and mention.board != slot.message and is_supergroup(self.chat):
                yield at, partial(self._redirect, slot, table, mention)

    def _draw(self, slot: Slot, table: Table) -> Delivery | None:
        if slot.kind == "board":
            content = _drawn(
                table,
                lambda: render.board(table, self.links, self.now, crowded=crowding.is_crowded(self.mail)),
            )
        else:
            content = _drawn(table, lambda: render.mirror(table, slot, self.links, self.now))
        lower_at = burial.lower_at(self.chat, self.mail, slot, table)
        needed = slot.message is None or slot.repost or (lower_at is not None and lower_at <= self.now)
        for_talk = not needed and burial.expects_talk(slot, table)
        unseen = slot.kind == "board" and (
            timing.awaits_screen(table) or slot.prompt_number != table.prompt_number
        )
        if needed or for_talk or unseen or slot.in_doubt or content.digest != slot.digest:
            return Draw(replace(slot), table, content, gist(table), self.now, needed or for_talk, for_talk)
        slot.revision = table.revision
        return None

    def _call(self, slot: Slot, table: Table) -> Delivery:
        seats = calls.due(slot, table, self.now)
        return CallToPlay(
            slot, table, _drawn(table, lambda: calls.mention(table, seats, self.links, self.now)), seats
        )

    def _redirect(self, slot: Slot, table: Table, mention: Mention) -> Delivery:
        seats, board = mention.seats, chat_url(self.chat, slot.message)
        content = _drawn(table, lambda: calls.mention(table, seats, self.links, self.now, board))
        return Redirect(slot, table, content, mention.message)

    def _draw_panel(self, slot: Slot, table: Table) -> Delivery | None:
        seat = table.seat_of(slot.person)
        assert seat is not None
        panels = self._panels.setdefault(table.id, render.Panels(table, crowding.is_crowded(self.mail)))
        content = _drawn(table, lambda: panels.of(seat, slot.language))
        if content.digest != slot.digest:
            return DrawPanel(slot, table, content)
        slot.revision = table.revision
        return None


def _pass_over_a_draft(slot: Slot, table: Table) -> None:
    """A half-made move shows only on its owner's screens, so no other need be drawn to find that out."""
    if table.drafter is None or table.venue.is_alone or slot.revision != table.revision - 1:
        return
    if slot.person != table.players[table.drafter].person:
        slot.revision = table.revision


def _attempts_allowed(post: Post) -> int:
    return ATTEMPTS_AT_A_FILE if post.file else ATTEMPTS


def _drawn(table: Table, draw: Callable[[], Content]) -> Content:
    try:
        return draw()
    except MACHINE_ERRORS:
        raise  # no fault of the table's
    except Exception as error:
        raise CannotDraw(table) from error
