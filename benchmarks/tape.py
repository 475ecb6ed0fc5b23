"""A recording of what our bot was sent and the calls that it made, for the floor to go through again."""

import time
from collections import defaultdict
from dataclasses import dataclass, field

ANSWER = "answerCallbackQuery"


@dataclass
class Cue:
    """An update, and the calls to its chat from then until the next."""

    at: float  # seconds into the tape
    update: dict
    answer: dict | None = None
    before: list = field(default_factory=list)  # the calls that a tap's answer has to wait for
    after: list = field(default_factory=list)


def chat_of(update):
    message = update["callback_query"]["message"] if "callback_query" in update else update["message"]
    return message["chat"]["id"]


class Tape:
    def __init__(self, seconds):
        self.start, self.seconds = time.monotonic(), seconds
        self.chats = defaultdict(list)  # of cues
        self.results = {}  # the last reply, by method and chat
        self._unanswered, self._early_calls = {}, defaultdict(list)

    @property
    def is_running(self):
        return time.monotonic() < self.start + self.seconds

    def note_update(self, update):
        if self.is_running:
            chat = chat_of(update)
            cue = Cue(time.monotonic() - self.start, update, after=self._early_calls.pop(chat, []))
            self.chats[chat].append(cue)
            if query := update.get("callback_query"):
                self._unanswered[query["id"]] = cue

    def note_call(self, method, params, result):
        if method == ANSWER:
            if cue := self._unanswered.pop(params["callback_query_id"], None):
                cue.answer = params
        elif self.is_running:
            self.results[method, params.get("chat_id")] = result
            self._place_for(method, params).append((method, params))

    def _place_for(self, method, params):
        """Only the opening of a panel delays an answer. A board that happened to come first does not."""
        tap = params.get("ephemeral_message_parameters", {}).get("callback_query_id")
        if opened_by := self._unanswered.get(tap):
            return opened_by.before
        if not (cues := self.chats.get(params.get("chat_id"))):
            return self._early_calls[params.get("chat_id")]
        cue = cues[-1]
        is_opening = len(cue.before) == 1 and cue.answer is None
        if is_opening and params.get("receiver_user_id") == cue.update["callback_query"]["from"]["id"]:
            return cue.before
        return cue.after
