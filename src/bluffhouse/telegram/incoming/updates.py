"""Sorting raw updates: which concern us, and what each asks for."""

import marshal
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from telegram import CallbackQuery, Message, Update, User

from bluffhouse.table.action_codec import UnknownButton
from bluffhouse.telegram.incoming.call import SHARED_ACCOUNTS, Call
from bluffhouse.telegram.incoming.services import Services
from bluffhouse.telegram.taps import Tap

Parsed = TypeVar("Parsed", User, Message)

ALLOWED_UPDATES = ["message", "callback_query", "my_chat_member"]  # an edited command must not run again
# Chinese has no spaces between words, so its writers leave out the one after a command.
_COMMAND = re.compile(r"/((?a:\w+))(?:@((?a:\w+)))?(?:\s+|$|(?=[^\x00-\x7f]))(.*)", re.DOTALL)
_OF_A_LINE = ("message_id", "date", "chat", "from", "text")
_NO_SHARING = 2  # the last version of `marshal` that always writes equal values alike
_SERVICE = ("migrate_to_chat_id", "migrate_from_chat_id", "left_chat_member")


@dataclass(frozen=True)
class Arrival:
    """An update that concerns us, cut down to what is worth storing and parsing."""

    id: int
    chat: int
    sender: int
    raw: dict[str, Any]
    at: float = field(default_factory=time.monotonic)

    @property
    def tap(self) -> str | None:
        """The callback query's id, if this is a tap."""
        return tap_in(self.raw)


def sift(raw: dict[str, Any], bot_id: int, bot_name: str) -> Arrival | None:
    """None for what is none of our business, such as the talk that an admin bot overhears.

    Raises `KeyError`, `TypeError` or the like for an update that makes no sense.
    """
    body: Any
    if query := raw.get("callback_query"):
        # State is never read from the tapped message, and its keyboard is slow to parse.
        kept = ("message_id", "date", "chat", "message_thread_id", "is_topic_message", "ephemeral_message_id")
        tapped = {key: value for key, value in query["message"].items() if key in kept}
        if query.get("data", "").startswith("c:") and (line := query["message"].get("reply_to_message")):
            tapped["reply_to_message"] = {
                key: line[key] for key in _OF_A_LINE if key in line
            }  # `ConfirmReply`
        tapped["has_this_button"] = _has_this_button(query)
        body = {**query, "message": {**tapped, "has_such_buttons": _has_such_buttons(query)}}
        kind, chat = "callback_query", query["message"]["chat"]
    elif body := raw.get("my_chat_member"):
        kind, chat = "my_chat_member", body["chat"]
    elif (body := raw.get("message")) and _is_for_us(body, bot_id, bot_name):
        kind, chat = "message", body["chat"]
    else:
        return None
    ids = raw["update_id"], chat["id"], body.get("from", chat)["id"]
    if not all(isinstance(number, int) and abs(number) < 2**63 for number in ids):
        raise TypeError("ids are whole numbers")
    return None if chat["type"] == "channel" else Arrival(*ids, {"update_id": ids[0], kind: body})


def tap_in(raw: Any) -> str | None:
    """The id of a tap, even of one that makes no sense otherwise: its button spins until it is answered."""
    with suppress(KeyError, TypeError):
        return str(raw["callback_query"]["id"])
    return None


def _has_such_buttons(query: dict[str, Any]) -> bool:
    """A client can send any data with any message, but the keyboard that comes with it is Telegram's word."""
    if query["message"].get("has_such_buttons"):  # sifted before, and read back from the inbox
        return True
    kind = query.get("data", "").partition(":")[0] + ":"
    rows = query["message"].get("reply_markup", {}).get("inline_keyboard", ())
    return any(key.get("callback_data", "").startswith(kind) for row in rows for key in row)


def _has_this_button(query: dict[str, Any]) -> bool:
    rows = query["message"].get("reply_markup", {}).get("inline_keyboard", ())
    offered = (key["callback_data"] for row in rows for key in row if "callback_data" in key)
    return bool(query["message"].get("has_this_button")) or query.get("data") in offered


def _is_for_us(message: dict[str, Any], bot_id: int, bot_name: str) -> bool:
    if any(key in message for key in _SERVICE):
        return True
    if command := _COMMAND.match(message.get("text") or message.get("caption") or ""):
        # Forwarding someone's "/leave" is not asking to leave.
        return (command[2] or bot_name).lower() == bot_name.lower() and "forward_origin" not in message
    earlier = message.get("reply_to_message", {})
    answers_us = earlier.get("from", {}).get("id") == bot_id and "forum_topic_created" not in earlier
    if message["chat"]["type"] == "private":
        return "text" in message or "document" in message
    # An ephemeral message can only be for us, though it may not say what it answers.
    return (answers_us or "ephemeral_message_id" in message) and "text" in message


@lru_cache(maxsize=10_000)
def _parsed(kind: type[Parsed], fields: bytes) -> Parsed:
    return kind.de_json(marshal.loads(fields))


def parse(arrival: Arrival) -> Update | CallbackQuery:
    """The library's objects are slow to build, and most taps repeat a sender and a board seen before."""
    if query := arrival.raw.get("callback_query"):
        user, message = (
            _parsed(User, marshal.dumps(query["from"], _NO_SHARING)),
            _parsed(Message, marshal.dumps(query["message"], _NO_SHARING)),
        )
        return CallbackQuery(query["id"], user, "", message, query.get("data"))
    return Update.de_json(arrival.raw)


def as_call(services: Services, update: Update | CallbackQuery) -> Call | None:
    """The command, line or tap in an update. Its `command` is "" for a line or a tap."""
    if isinstance(update, CallbackQuery):
        assert isinstance(update.message, Message)
        call = Call(services, update.message, update.from_user, update)
        with suppress(UnknownButton):
            call.tap = Tap.decode(update.data or "")
        return call
    message = update.message
    if message is None:
        return None
    user = message.from_user
    if message.sender_chat or (user and user.id in SHARED_ACCOUNTS):
        user = None
    call = Call(services, message, user)
    call.command, call.text = split_command(message.text or message.caption or "")
    return call


def split_command(text: str) -> tuple[str, str]:
    command = _COMMAND.match(text)
    return (command[1].lower(), command[3].strip()) if command else ("", text.strip())
