"""What every call of the courier's has in common: its cost, and what trouble means for the mail."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from telegram.error import RetryAfter, TelegramError

from bluffhouse.table.model import Table
from bluffhouse.telegram.api import Api, seconds_to_wait
from bluffhouse.telegram.outgoing.mail import Mail, Slot
from bluffhouse.telegram.trouble import Trouble, diagnose

RETRIES_AFTER_THE_END = 12  # about three hours of them
FIRST_RETRY, LONGEST_RETRY = 5, 3600
STUMBLES = 3  # temporary failures in a row, after which a message gives way to the chat's others
LONGEST_GIVING_WAY = 60
LONGEST_BACKOFF = 30


class Delivery(ABC):
    cost: ClassVar[Literal["write", "panel", "free"]] = "write"

    @property
    def unprompted(self) -> bool:
        return False

    @property
    def is_for_panel(self) -> bool:
        return False

    @property
    def is_repeatable(self) -> bool:
        """Whether making the call twice does no harm, and its answer tells us nothing but that it worked."""
        return False

    def started(self, mail: Mail, now: float) -> None:
        """Noted before the call, and so even if the process dies in it."""
        mail.sending = 0

    def ended(self, mail: Mail, result: Any, now: float) -> None:
        """Note in the mail how the call went. A `result` may be Telegram's error."""
        quota, trouble = mail.quota, trouble_in(result)
        if isinstance(result, RetryAfter):
            quota.flooded(now, seconds_to_wait(result), by_panel=self.is_for_panel)
            return
        if self.cost == "write":  # even if it failed: a call that timed out may have worked
            quota.wrote(now)
        elif self.cost == "panel":
            quota.wrote_panel(now)
        if trouble is Trouble.TEMPORARY:
            quota.paused_until = now + min(0.25 * 2 ** min(mail.failures, 10), LONGEST_BACKOFF)
            mail.failures += 1
            self.stumbled(mail, now)
            return
        mail.failures = 0
        if trouble:
            self.failed(mail, trouble, now)
            return
        self.succeeded(mail, result, now)
        if isinstance(result, dict):
            mail.newest = max(mail.newest, result.get("message_id", 0))

    @abstractmethod
    async def make(self, api: Api, chat: int) -> Any: ...

    @abstractmethod
    def succeeded(self, mail: Mail, result: Any, now: float) -> None: ...

    def failed(self, mail: Mail, trouble: Trouble, now: float) -> None:
        """Trouble that trying again at once would not mend. Most messages are not worth more."""
        self.succeeded(mail, None, now)

    def stumbled(self, mail: Mail, now: float) -> None:
        """Trouble that should pass, but may belong to this message and never do so."""
        if mail.failures >= STUMBLES:
            self.failed(mail, Trouble.TEMPORARY, now)


@dataclass
class ForSlot(Delivery):
    slot: Slot  # as it was when the call was planned
    table: Table

    @property
    def is_for_panel(self) -> bool:
        return self.slot.kind == "panel"

    @property
    def topic(self) -> int | None:
        return self.table.venue.topic if self.slot.kind == "board" else self.slot.topic

    def place(self, reply_to: int | None = None) -> dict[str, Any]:
        """Where a new message goes. Outside a forum, only a reply puts it in a thread."""
        thread = self.table.venue.thread if self.slot.kind == "board" else None
        return {"message_thread_id": self.topic, "reply_parameters": reply_to_message(reply_to or thread)}

    def ended(self, mail: Mail, result: Any, now: float) -> None:
        if slot := self.current(mail):
            slot.served_at = round(now, 3)
        super().ended(mail, result, now)

    def current(self, mail: Mail) -> Slot | None:
        """The slot now, unless it has been given another message meanwhile."""
        slot = mail.slot(*self.slot.key)
        return slot if slot and slot.message == self.slot.message else None

    def drop(self, mail: Mail) -> None:
        if slot := self.current(mail):
            mail.slots.remove(slot)

    def give_way(self, mail: Mail, now: float) -> None:
        if slot := self.current(mail):
            slot.failures += 1
            slot.retry_at = now + giving_way(slot.failures)

    def retry_later(self, mail: Mail, trouble: Trouble, now: float) -> None:
        slot = self.current(mail)
        if slot is None:
            return
        given_up = not self.table.is_open and slot.failures >= RETRIES_AFTER_THE_END
        if slot.kind != "board" or trouble is Trouble.TOPIC_GONE or given_up:
            self.drop(mail)
        else:
            slot.retry_at = now + min(FIRST_RETRY * 2 ** min(slot.failures, 10), LONGEST_RETRY)
            slot.failures += 1


def giving_way(failures: int) -> float:
    return (
        0 if failures < STUMBLES else min(FIRST_RETRY * 2 ** min(failures - STUMBLES, 10), LONGEST_GIVING_WAY)
    )


def reply_to_message(message: int | None) -> dict[str, Any] | None:
    return {"message_id": message, "allow_sending_without_reply": True} if message else None


def trouble_in(result: Any) -> Trouble | None:
    """None if the call worked, or found its work done already."""
    trouble = diagnose(result) if isinstance(result, TelegramError) else None
    return None if trouble is Trouble.UNCHANGED else trouble
