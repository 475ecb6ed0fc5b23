"""The calls that the courier makes, each with what its success and its failure mean for the mail."""

from dataclasses import dataclass
from typing import Any

from telegram import InputFile

from bluffhouse.kit import Seat
from bluffhouse.telegram.api import Api
from bluffhouse.telegram.ids import user_id
from bluffhouse.telegram.outgoing import burial
from bluffhouse.telegram.outgoing.calls import call_number
from bluffhouse.telegram.outgoing.delivery import Delivery, ForSlot, giving_way, reply_to_message
from bluffhouse.telegram.outgoing.mail import NEVER_DRAWN, Mail, Mention, Post
from bluffhouse.telegram.outgoing.markup import Content, text_params
from bluffhouse.telegram.outgoing.panels import delete_panel, edit_panel
from bluffhouse.telegram.trouble import Trouble


@dataclass
class Draw(ForSlot):
    """Bring a board or a mirror up to date, in place or as a new message."""

    content: Content
    gist: str
    drawn_at: float
    afresh: bool
    for_talk: bool = False  # afresh only because a step of talk begins

    @property
    def is_repeatable(self) -> bool:
        return not self.afresh

    async def make(self, api: Api, chat: int) -> Any:
        params = text_params(self.content)
        if self.afresh:
            return await api.call(
                "sendMessage", chat_id=chat, disable_notification=True, **self.place(), **params
            )
        return await api.call("editMessageText", chat_id=chat, message_id=self.slot.message, **params)

    def succeeded(self, mail: Mail, result: Any, now: float) -> None:
        slot = self.current(mail)
        if slot is None:
            return
        table = self.table
        if slot.revision != table.revision:
            slot.depth.lowerings = 0
        if self.afresh:
            burial.note_posting(mail, slot, table, result["message_id"], now, guessed=self.for_talk)
            if slot.message:
                mail.discard(slot.message)
            slot.message, slot.posted_for, slot.repost = result["message_id"], table.prompt_number, False
        if slot.prompt_number != table.prompt_number:
            slot.prompt_number, slot.shown_at = table.prompt_number, now
        if slot.in_doubt:
            slot.in_doubt, slot.checked_at = False, now
        slot.digest, slot.gist, slot.revision = self.content.digest, self.gist, table.revision
        slot.awaited, slot.failures = len(table.prompt.awaited) if table.prompt else 0, 0

    def stumbled(self, mail: Mail, now: float) -> None:
        if slot := self.current(mail):
            slot.digest, slot.revision = "", NEVER_DRAWN  # nobody knows what it shows now
        self.give_way(mail, now)

    def failed(self, mail: Mail, trouble: Trouble, now: float) -> None:
        if trouble is Trouble.MESSAGE_GONE and (slot := self.current(mail)):
            slot.message, slot.revision = None, NEVER_DRAWN
        else:
            self.retry_later(mail, trouble, now)


@dataclass
class DrawPanel(ForSlot):
    cost = "panel"
    content: Content

    @property
    def is_repeatable(self) -> bool:
        return True

    async def make(self, api: Api, chat: int) -> None:
        await edit_panel(api, chat, user_id(self.slot.person), self.slot.message, self.content)

    def succeeded(self, mail: Mail, result: Any, now: float) -> None:
        if slot := self.current(mail):
            slot.digest, slot.revision = self.content.digest, self.table.revision

    def stumbled(self, mail: Mail, now: float) -> None:
        if slot := self.current(mail):
            slot.digest = ""
        super().stumbled(mail, now)

    def failed(self, mail: Mail, trouble: Trouble, now: float) -> None:
        self.drop(mail)  # panels vanish; a fresh one is a tap away


@dataclass
class RemovePanel(ForSlot):
    cost = "free"

    @property
    def is_repeatable(self) -> bool:
        return True

    async def make(self, api: Api, chat: int) -> None:
        await delete_panel(api, chat, user_id(self.slot.person), self.slot.message)

    def succeeded(self, mail: Mail, result: Any, now: float) -> None:
        self.drop(mail)


@dataclass
class CallToPlay(ForSlot):
    content: Content
    seats: list[Seat]

    @property
    def unprompted(self) -> bool:
        return True

    async def make(self, api: Api, chat: int) -> Any:
        place = self.place(reply_to=self.slot.message)
        return await api.call("sendMessage", chat_id=chat, **place, **text_params(self.content))

    def succeeded(self, mail: Mail, result: Any, now: float) -> None:
        if slot := mail.slot(*self.slot.key):
            number, slot.depth.guesses = self.table.prompt_number, 0
            slot.called |= dict.fromkeys(self.seats, call_number(self.table))
            if result:
                slot.mentions.append(Mention(result["message_id"], number, self.seats, self.slot.message))


@dataclass
class Redirect(ForSlot):
    """Have a mention lead to a board that has moved since."""

    content: Content
    message: int

    async def make(self, api: Api, chat: int) -> Any:
        params = text_params(self.content)
        return await api.call("editMessageText", chat_id=chat, message_id=self.message, **params)

    def succeeded(self, mail: Mail, result: Any, now: float) -> None:
        for mention in slot.mentions if (slot := mail.slot(*self.slot.key)) else ():
            if mention.message == self.message:
                mention.board = self.slot.message


@dataclass
class Result(ForSlot):
    content: Content

    async def make(self, api: Api, chat: int) -> Any:
        params = self.place() | text_params(self.content)
        return await api.call("sendMessage", chat_id=chat, disable_notification=True, **params)

    def succeeded(self, mail: Mail, result: Any, now: float) -> None:
        self.drop(mail)  # the standings are a table's last word

    def failed(self, mail: Mail, trouble: Trouble, now: float) -> None:
        self.retry_later(mail, trouble, now)

    def stumbled(self, mail: Mail, now: float) -> None:
        self.give_way(mail, now)


@dataclass
class Delete(Delivery):
    cost = "free"
    message: int

    @property
    def is_repeatable(self) -> bool:
        return True

    async def make(self, api: Api, chat: int) -> None:
        await api.call("deleteMessage", chat_id=chat, message_id=self.message)

    def succeeded(self, mail: Mail, result: Any, now: float) -> None:
        mail.trash = [message for message in mail.trash if message != self.message]

    def failed(self, mail: Mail, trouble: Trouble, now: float) -> None:
        super().failed(mail, trouble, now)
        if trouble is Trouble.REJECTED:  # too old to delete, so it is emptied instead
            mail.post(Post("⬇️", edits=self.message))


@dataclass
class Send(Delivery):
    post: Post

    @property
    def unprompted(self) -> bool:
        return self.post.unprompted

    def started(self, mail: Mail, now: float) -> None:
        mail.sending = self.post.serial
        self.post.attempts += 1
        self.post.retry_at = now + giving_way(self.post.attempts)

    def stumbled(self, mail: Mail, now: float) -> None:
        for post in mail.posts:
            if post.serial == self.post.serial:  # from the call's end, since a timeout takes long
                post.retry_at = now + giving_way(post.attempts)

    async def make(self, api: Api, chat: int) -> Any:
        post = self.post
        text = text_params(Content(post.html, post.keys))
        if post.edits:
            return await api.call("editMessageText", chat_id=chat, message_id=post.edits, **text)
        place = {
            "chat_id": chat,
            "message_thread_id": post.topic,
            "reply_parameters": reply_to_message(post.reply_to or post.thread),
            "disable_notification": not post.unprompted,  # those that are, are calls to play
        }
        if post.file:
            name, body = post.file
            document = InputFile(body.encode(), name)
            return await api.call(
                "sendDocument", **place, document=document, caption=post.html, parse_mode="HTML"
            )
        return await api.call("sendMessage", **place, **text)

    def succeeded(self, mail: Mail, result: Any, now: float) -> None:
        mail.posts = [post for post in mail.posts if post.serial != self.post.serial]
        mail.quota.replied(now)
