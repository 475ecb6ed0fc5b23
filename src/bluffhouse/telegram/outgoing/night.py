"""Keeping a night's message true. It moves to the bottom of the chat whenever there is a game to choose."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bluffhouse import steady
from bluffhouse.kit import Bold, Who, duration, tr
from bluffhouse.night.actions import NightAction
from bluffhouse.night.model import Night
from bluffhouse.night.screen import listing, screen
from bluffhouse.table.model import Table
from bluffhouse.telegram import limits
from bluffhouse.telegram.api import Api
from bluffhouse.telegram.ids import user_id
from bluffhouse.telegram.outgoing.delivery import (
    FIRST_RETRY,
    LONGEST_RETRY,
    RETRIES_AFTER_THE_END,
    Delivery,
)
from bluffhouse.telegram.outgoing.mail import NEVER_DRAWN, Mail, NightSlot
from bluffhouse.telegram.outgoing.markup import Content, HtmlWriter, paragraphs, text_params
from bluffhouse.telegram.taps import OnNight
from bluffhouse.telegram.trouble import Trouble


def message(night: Night, bot: str, now: float) -> Content:
    writer, seen = HtmlWriter(night.language, night.names, bot=bot), screen(night)
    moments = "\n".join(map(writer.html, seen.news))
    text = paragraphs(
        writer.html(Bold(seen.title)),
        writer.blocks(seen.scene),
        "\n".join(map(writer.html, (*listing(night), *seen.notes))),
        moments and f"<blockquote>{moments}</blockquote>",
        writer.html(seen.status) + _countdown(night, writer, now),
    )
    buttons = (
        [
            replace(each, action=OnNight(night.id, each.action))
            for each in row
            if isinstance(each.action, NightAction)
        ]
        for row in seen.controls
    )
    return Content(text, writer.keys(buttons))


def _countdown(night: Night, writer: HtmlWriter, now: float) -> str:
    if night.vote_closes_at is None:
        return ""
    left = writer.html(duration(max(1, round(night.vote_closes_at - now))))
    return f' ⏳ <tg-time unix="{int(steady.to_wall(night.vote_closes_at))}" format="r">{left}</tg-time>'


def _summons(night: Night, people: tuple[str, ...], bot: str) -> Content:
    writer = HtmlWriter(night.language, night.names, bot=bot)
    mentions = (
        f'<a href="tg://user?id={user}">{writer.html(Who(number))}</a>'
        for person in people
        if (user := user_id(person)) and (number := night.number_of(person)) is not None
    )
    return Content(f"🌙 {writer.html(tr('The game night is starting!'))} {', '.join(mentions)}")


def _stage(night: Night) -> str:
    """Each gets a message of its own. A game is played under the message at which it was chosen."""
    return f"choosing {len(night.games) - (night.phase == 'playing')}" if night.is_under_way else night.phase


@dataclass
class ForNight(Delivery):
    slot: NightSlot  # as it was when the call was planned
    night: Night
    content: Content

    def current(self, mail: Mail) -> NightSlot | None:
        return next((slot for slot in mail.nights if slot.night == self.night.id), None)

    async def make(self, api: Api, chat: int) -> Any:
        topic = self.night.venue.topic
        return await api.call(
            "sendMessage", chat_id=chat, message_thread_id=topic, **text_params(self.content)
        )


@dataclass
class DrawNight(ForNight):
    afresh: bool

    async def make(self, api: Api, chat: int) -> Any:
        if self.afresh:
            return await super().make(api, chat)
        params = text_params(self.content)
        return await api.call("editMessageText", chat_id=chat, message_id=self.slot.message, **params)

    def succeeded(self, mail: Mail, result: Any, now: float) -> None:
        if (slot := self.current(mail)) is None:
            return
        if self.afresh:
            if slot.message:
                mail.discard(slot.message)
            slot.message, slot.repost = result["message_id"], False
        slot.digest, slot.revision, slot.failures = self.content.digest, self.night.revision, 0
        slot.stage = _stage(self.night)

    def failed(self, mail: Mail, trouble: Trouble, now: float) -> None:
        if (slot := self.current(mail)) is None:
            return
        if trouble is Trouble.MESSAGE_GONE:
            slot.message, slot.revision = None, NEVER_DRAWN
        elif trouble is Trouble.TOPIC_GONE or (
            not self.night.is_open and slot.failures >= RETRIES_AFTER_THE_END
        ):
            mail.nights.remove(slot)
        else:
            slot.retry_at = now + min(FIRST_RETRY * 2 ** min(slot.failures, 10), LONGEST_RETRY)
            slot.failures += 1


class Summon(ForNight):
    @property
    def unprompted(self) -> bool:
        return True

    def succeeded(self, mail: Mail, result: Any, now: float) -> None:
        if slot := self.current(mail):
            slot.called = min(self.slot.called + limits.MENTIONS_THAT_NOTIFY, len(self.night.called))


def owed(
    mail: Mail, nights: Mapping[str, Night], tables: Mapping[str, Table], bot: str, at: float, now: float
) -> Iterator[tuple[float, Callable[[], Delivery | None]]]:
    # The score comes after the standings that it counts, unless those have failed and given way.
    untold = {
        table.venue.night
        for slot in mail.slots
        if slot.kind == "board" and slot.retry_at <= now and (table := tables[slot.table]).phase == "finished"
    }
    for slot in list(mail.nights):
        night, ready_at = nights.get(slot.night), max(at, slot.retry_at)
        if night is None or (not night.is_open and slot.revision == night.revision):
            mail.nights.remove(slot)
        elif night.is_under_way and slot.called < len(night.called):
            people = night.called[slot.called : slot.called + limits.MENTIONS_THAT_NOTIFY]
            yield ready_at, partial(Summon, replace(slot), night, _summons(night, people, bot))
        elif (slot.revision != night.revision or slot.repost) and night.id not in untold:
            yield ready_at, partial(_draw, slot, night, bot, now)


def _draw(slot: NightSlot, night: Night, bot: str, now: float) -> Delivery | None:
    content = message(night, bot, now)
    afresh = slot.message is None or slot.repost or slot.stage != _stage(night)
    if afresh or content.digest != slot.digest:
        return DrawNight(replace(slot), night, content, afresh)
    slot.revision = night.revision
    return None
