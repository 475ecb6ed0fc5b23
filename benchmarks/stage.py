"""The stand-in as the benchmarks use it. Our bot and the floor are both timed by this one class."""

import time
from collections import Counter, defaultdict
from typing import NamedTuple

from benchmarks.tape import chat_of
from tests.standin import StandIn

LATENCY = 0.05
TARGET = 0.3  # seconds for a tap, at p99


class BoardWrite(NamedTuple):
    at: float
    allowed_at: float  # by the group's quota


class Stage(StandIn):
    def __init__(self, *, flood_limits=True):
        super().__init__(latency=LATENCY, record=False, flood_limits=flood_limits)
        self.taps = []  # seconds from each press until its answer arrived
        self.update_counts = Counter()
        self.heard_at, self.board_writes = defaultdict(list), defaultdict(list)  # by chat
        self.tape = None
        self._pressed_at = {}
        self.updates.watchers.append(self._note_update)

    def overdue_taps(self, since):
        """The waits so far of taps that have missed the target and are still unanswered."""
        now = time.monotonic()
        return [now - at for at in self._pressed_at.values() if since <= at < now - TARGET]

    def _note_update(self, update):
        now = time.monotonic()
        if query := update.get("callback_query"):
            self._pressed_at[query["id"]] = now
        self.update_counts["callback_query" if query else "message"] += 1
        self.heard_at[chat_of(update)].append(now)
        if self.tape:
            self.tape.note_update(update)

    async def carry_out(self, method, params):
        if method.name == "getUpdates":
            return await super().carry_out(method, params)
        if pressed_at := self._pressed_at.pop(params.get("callback_query_id"), None):
            self.taps.append(time.monotonic() - pressed_at)
        result = True
        try:
            result = await self.reply_to(method, params)
        finally:
            if self.tape:
                self.tape.note_call(method.name, params, result)
        return result

    async def reply_to(self, method, params):
        chat = self.chats.get(params.get("chat_id"))
        if not (chat and not chat.is_private and _writes_a_board(method.name, params)):
            return await super().carry_out(method, params)
        allowed_at = chat.writable_at
        result = await super().carry_out(method, params)
        self.board_writes[chat.id].append(BoardWrite(time.monotonic(), allowed_at))
        return result


def _writes_a_board(method, params):
    if method != "sendMessage" or "ephemeral_message_parameters" in params:
        return method == "editMessageText"
    rows = params.get("reply_markup", {}).get("inline_keyboard", ())
    return any(key.get("callback_data", "").startswith("t:") for row in rows for key in row)
