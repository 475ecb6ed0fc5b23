"""A chat's next few calls, made one after another under one lease."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from telegram.error import BadRequest, TelegramError

from bluffhouse import steady
from bluffhouse.telegram.api import CALL_TIMEOUT, Api
from bluffhouse.telegram.outgoing.delivery import Delivery, trouble_in
from bluffhouse.telegram.trouble import Trouble

log = logging.getLogger(__name__)

LEASE = CALL_TIMEOUT + 5  # after this, another worker takes the chat over
LONGEST_REST = LEASE - 5


class Made(NamedTuple):
    delivery: Delivery
    result: Any  # or Telegram's error
    at: float


@dataclass
class Round:
    chat: int
    tables: Sequence[str]  # those that the chat shows
    deliveries: Sequence[Delivery]
    lease: float
    not_before: float
    more_at: float  # when the chat is next owed something, if these all work and nothing changes
    made: list[Made] = field(default_factory=list)
    is_over: bool = False
    _overtaken: asyncio.Event = field(default_factory=asyncio.Event)

    def overtake(self) -> None:
        """The chat has changed, so what is left of the round is out of date."""
        self._overtaken.set()

    async def make(self, api: Api) -> None:
        if (wait := self.not_before - steady.now()) > 0:
            await asyncio.sleep(wait)
        for delivery in self.deliveries:
            result = await self._result_of(delivery, api)
            self.made.append(Made(delivery, result, now := steady.now()))
            if trouble_in(result) or self._overtaken.is_set() or now + CALL_TIMEOUT > self.lease:
                self.overtake()
                break
        self.is_over = True

    async def _result_of(self, delivery: Delivery, api: Api) -> Any:
        try:
            return await delivery.make(api, self.chat)
        except TelegramError as error:
            if trouble_in(error) is Trouble.REJECTED and delivery.cost == "write":
                log.error("Telegram rejected a message: %s", error.message, extra={"chat": self.chat})
            return error
        except Exception:
            log.exception("A call could not be made", extra={"chat": self.chat})
            return BadRequest("The call could not be made")

    async def rest(self) -> None:
        """Wait until the chat changes or is owed more."""
        with suppress(TimeoutError):
            async with asyncio.timeout(min(self.more_at, self.lease - LEASE + LONGEST_REST) - steady.now()):
                await self._overtaken.wait()
