"""The people whom tests play: what they type and what they tap."""

import asyncio
import time
from dataclasses import dataclass
from functools import cached_property

from .chats import PrivateChat
from .formatting import COMMAND, command_entities
from .links import START_PAYLOAD, deep_link
from .messages import Message


@dataclass(frozen=True)
class Answer:
    text: str = ""
    alert: bool = False
    url: str | None = None
    seconds: float = 0.0


class Press:
    """A press of a button. Await it for the bot's answer."""

    def __init__(self, user, message, data):
        self.id = str(user.api.new_id())
        self.user, self.message, self.data = user, message, data
        self.at = time.monotonic()
        self.answer = None
        self._answered = asyncio.Event()

    @property
    def age(self):
        return time.monotonic() - self.at

    def settle(self, text, alert, url):
        self.answer = Answer(text, alert, url, self.age)
        self._answered.set()

    def __await__(self):
        return self._wait().__await__()

    async def _wait(self):
        __tracebackhide__ = True
        try:
            async with asyncio.timeout(self.user.api.answer_deadline - self.age):
                await self._answered.wait()
        except TimeoutError:
            raise Unanswered(f"{self!r} got no answer.\n\n{self.message.chat.dump()}") from None
        return self.answer

    def to_json(self):
        message, chat = self.message, self.message.chat
        inaccessible = {"message_id": message.id, "date": 0, "chat": chat.to_json()}
        return {
            "id": self.id,
            "from": self.user.to_json(),
            "chat_instance": str(chat.id),
            "message": inaccessible if message.deleted else message.to_json(),
            "data": self.data,
        }

    def __repr__(self):
        return f"<{self.user.name}'s press of {self.data!r}>"


class Unanswered(AssertionError):
    """The deadline for answering a press has passed."""


class User:
    def __init__(self, api, user_id, name, *, language=None, username=None, last_name=None, is_bot=False):
        self.api, self.id, self.name = api, user_id, name
        self.language, self.username, self.last_name = language, username, last_name
        self.is_bot = is_bot
        self.known_to_bot = False

    @cached_property
    def private(self):
        return PrivateChat(self.api, self)

    def to_json(self):
        optional = {"last_name": self.last_name, "username": self.username, "language_code": self.language}
        body = {"id": self.id, "is_bot": self.is_bot, "first_name": self.name}
        return body | {key: value for key, value in optional.items() if value}

    def say(self, chat, text, reply_to=None, topic=None, anonymous=False, *, old_client=False):
        """Type a message. An old client sends even an ephemeral command in public."""
        message = self._compose(chat, text, reply_to, topic, anonymous)
        if not (old_client or anonymous) and self._is_ephemeral_command(chat, text):
            message.viewer = self
        chat.receive(message)
        return message

    def send_file(self, chat, name, data, caption=None, reply_to=None, topic=None):
        message = self._compose(chat, caption or "", reply_to, topic, anonymous=False)
        message.document = self.api.store_file(name, data)
        chat.receive(message)
        return message

    def _compose(self, chat, text, reply_to, topic, anonymous):
        assert chat.has(self), f"{self.name} is not in {chat.title}"
        assert not anonymous or chat.is_admin(self), "only admins can be anonymous"
        topic = topic or (reply_to.topic if reply_to else None)
        entities = command_entities(text)
        return Message(chat, self, text, text, entities, topic=topic, reply_to=reply_to, anonymous=anonymous)

    def _is_ephemeral_command(self, chat, text):
        command = COMMAND.match(text)
        if chat.is_private or not command or command[2] not in (None, self.api.bot_username):
            return False
        return any(item["command"] == command[1] and item.get("is_ephemeral") for item in self.menu(chat))

    def menu(self, chat):
        """The commands that this person is offered in the chat."""
        return self.api.menus.offered(self, chat)

    async def tap(self, message, button):
        """Tap a button that is on the screen. A link's answer is its URL, with no word to the bot."""
        __tracebackhide__ = True
        assert not message.deleted, f"the message is gone:\n{message!r}"
        if isinstance(button, str):
            button = message.button(button)
        assert not button.disabled, f"{button!r} is disabled"
        if button.data is None:
            return Answer(url=button.url)
        return await self.press(message, button.data)

    def press(self, message, data):
        """Send any callback data at once, whether or not a button carries it."""
        assert message.viewer in (None, self), f"{self.name} cannot see {message.viewer.name}'s panel"
        press = Press(self, message, data)
        self.known_to_bot = True
        self.api.register_press(press)
        self.api.updates.push("callback_query", press.to_json(), lane=("presses", self.id))
        return press

    def follow(self, url, group=None):
        """Open a deep link to the bot; a `startgroup` link needs the group that the person picks."""
        link = deep_link(url, self.api.bot_username)
        assert link, f"{url} is not a deep link to the bot"
        kind, payload = link
        assert START_PAYLOAD.fullmatch(payload), f"{payload!r} is not a valid payload"
        if kind == "start":
            return self.say(self.private, f"/start {payload}".strip())
        if not group.has(self.api.bot):
            group.add_bot(by=self)
        return self.say(group, f"/start@{self.api.bot_username} {payload}".strip())

    def block(self):
        self.known_to_bot = True
        self.private.set_blocked(True)

    def unblock(self):
        self.private.set_blocked(False)

    def __repr__(self):
        return f"<{self.name} {self.id}>"
