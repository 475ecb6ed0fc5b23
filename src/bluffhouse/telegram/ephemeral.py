"""Showing something to one member of a group.

A server that does not know ephemeral messages would post them in public. So a harmless placeholder goes
first, and only once the reply proves it ephemeral is the real text edited in.
"""

import asyncio
import time
from dataclasses import dataclass

from telegram.error import RetryAfter, TelegramError

from bluffhouse.store.transaction import Transaction
from bluffhouse.telegram.api import seconds_to_wait
from bluffhouse.telegram.deliveries import edit_panel
from bluffhouse.telegram.desk import Call
from bluffhouse.telegram.mail import Mail, change_mail
from bluffhouse.telegram.markup import Content
from bluffhouse.telegram.trouble import Trouble, diagnose, persistently

PLACEHOLDER = "🔒 …"
PATIENCE = 5  # seconds; the tap must still be answered in time if this fails
REST_AFTER_REFUSAL = 600


def available(call: Call, mail: Mail, now: float) -> bool:
    desk, quota = call.desk, mail.quota
    if not (desk.settings.ephemeral and desk.server_has_panels and (call.query or call.ephemeral_id)):
        return False
    crowded = desk.settings.flood_limits and quota.panels_count and quota.next_panel(call.chat, now) > now + 5
    return not crowded and now >= max(mail.no_panels_until, quota.panels_paused_until)


@dataclass
class _Attempt:
    writes: int = 0
    panel: int | None = None
    posted_in_public: int | None = None
    error: TelegramError | None = None


async def whisper(call: Call, content: Content) -> int | None:
    """Show the sender a message in the group, and return its id; None if that could not be done.

    It goes straight out, past the courier's queue, because it must follow its trigger within 15 seconds.
    """
    attempt = _Attempt()
    try:
        async with asyncio.timeout(PATIENCE):
            await _try(call, content, attempt)
    except TelegramError as error:
        attempt.error = error
    except TimeoutError:
        pass
    await call.host.store.run(lambda tx: _note(tx, call.chat, attempt))
    return attempt.panel


async def _try(call: Call, content: Content, attempt: _Attempt) -> None:
    api, user = call.desk.api, call.require_person().id
    trigger = {"callback_query_id": call.query.id} if call.query else {}
    sent = await api.call(
        "sendMessage",
        chat_id=call.chat,
        message_thread_id=call.topic,
        text=PLACEHOLDER,
        ephemeral_message_parameters={"receiver_user_id": user, **trigger},
        reply_parameters={"ephemeral_message_id": call.ephemeral_id} if call.ephemeral_id else None,
    )
    if sent.get("message_id") != 0 or "ephemeral_message_id" not in sent:
        call.desk.server_has_panels = False
        attempt.posted_in_public = sent.get("message_id")
        return
    attempt.writes = 2
    try:
        await persistently(
            lambda: edit_panel(api, call.chat, user, sent["ephemeral_message_id"], content), 2, 0.5
        )
    except TelegramError as error:
        if diagnose(error) is not Trouble.UNCHANGED:
            raise
    attempt.panel = sent["ephemeral_message_id"]


async def _note(tx: Transaction, chat: int, attempt: _Attempt) -> None:
    now, error = time.time(), attempt.error
    async with change_mail(tx, chat) as mail:
        for _ in range(attempt.writes):
            mail.quota.wrote_panel(now)
        if attempt.posted_in_public:
            mail.quota.wrote(now)
            mail.trash.append(attempt.posted_in_public)
        if isinstance(error, RetryAfter):
            mail.quota.flooded(now, seconds_to_wait(error), by_panel=True)
        elif error and diagnose(error) is Trouble.REJECTED and "too old" not in error.message:
            mail.no_panels_until = now + REST_AFTER_REFUSAL
