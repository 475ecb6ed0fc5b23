"""The server itself, which is also the handle that tests hold."""

import asyncio
import itertools
import time
from collections import Counter, OrderedDict
from contextvars import ContextVar
from dataclasses import dataclass, field

from aiohttp import web

from . import methods, profile, writing  # noqa: F401 - importing them registers the methods
from .dispatch import METHODS, read_fields
from .errors import ApiError, BadRequest, Malformed
from .faults import Faults, Injection, refusal
from .groups import Group
from .menus import Menus
from .messages import Document
from .models import shape_of
from .people import User
from .updates import Updates
from .waiting import Changes
from .wire import dumps

BOT_ID = 123456789
TOKEN = f"{BOT_ID}:stand-in-token-for-tests-0123456789"
EPHEMERAL_MODES = ("supported", "ignored", "refused", "limited")
ANONYMOUS_ADMIN_ID = 1087968824
FIRST_ID = 5_000_000_001  # over 32 bits, as real ids are
MAX_UPLOAD_BYTES = 50 * 1024 * 1024
MAX_VIOLATIONS = 1000

_current_method = ContextVar("current_method", default="")


@dataclass
class Call:
    method: str
    params: dict = field(default_factory=dict)
    at: float = field(default_factory=time.monotonic)
    fault: object = None
    ok: bool = False  # whether it was carried out, even if the reply was then lost
    error: str | None = None

    def __str__(self):
        outcome = self.fault or self.error or ("ok" if self.ok else "waiting")
        return f"{self.method} {self.params.get('chat_id', '')} -> {outcome}"


class StandIn:
    shapes = None  # a set, if the shape of every request is to be noted in it

    def __init__(
        self,
        token=TOKEN,
        *,
        flood_limits=True,
        time_scale=1.0,
        latency=0.0,
        ephemeral="supported",
        ephemeral_uses_quota=False,
        ephemeral_retry_after=30,
        privacy_mode=True,
        files="served",
        tls=None,
        record=True,
        answer_deadline=15.0,
        trigger_window=15.0,
        callback_lifetime=150.0,
        bot_username="bluffhouse_test_bot",
    ):
        assert ephemeral in EPHEMERAL_MODES, f"ephemeral is one of {EPHEMERAL_MODES}"
        self.token, self.bot_username = token, bot_username
        self.flood_limits, self.time_scale, self.latency = flood_limits, time_scale, latency
        self.ephemeral, self.ephemeral_uses_quota = ephemeral, ephemeral_uses_quota
        self.ephemeral_retry_after = ephemeral_retry_after
        self.file_mode, self._tls = files, tls
        self.privacy_mode, self.record = privacy_mode, record
        self.answer_deadline, self.trigger_window = answer_deadline, trigger_window

        self.calls, self.call_counts = [], Counter()
        self.violations = []
        self.floods = 0
        self.users, self.chats, self.files = {}, {}, {}
        self.presses = OrderedDict()
        self.menus, self.descriptions, self.menu_buttons = Menus(), {}, {}
        self.changes = Changes()
        self.updates = Updates(self.changes, callback_lifetime)
        self._faults = Faults()
        self._ids = itertools.count(FIRST_ID)
        self._revoked = False

        self.bot = self._add_user(int(token.partition(":")[0]), "Bot", username=bot_username, is_bot=True)
        self.other_bot = self._add_user(self.new_id(), "Other bot", username="other_bot", is_bot=True)
        self.anonymous_admin = self._add_user(
            ANONYMOUS_ADMIN_ID, "Group", username="GroupAnonymousBot", is_bot=True
        )
        self.owner = self.user("Owner")

    async def __aenter__(self):
        app = web.Application(client_max_size=MAX_UPLOAD_BYTES)
        app.router.add_route("*", "/bot{token}/{method}", self._serve_call)
        app.router.add_get("/file/bot{token}/documents/{file_id}", self._serve_file)
        # Cancelling handlers frees the long poll of a bot that was killed.
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024, ssl_context=self._tls).start()
        self.url = f"{'https' if self._tls else 'http'}://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        await self.updates.set_webhook("")

    # Setting the scene

    def user(self, name, language="en", *, username=None, last_name=None, user_id=None):
        user_id = user_id or self.new_id()
        return self._add_user(user_id, name, language=language, username=username, last_name=last_name)

    def _add_user(self, user_id, name, **details):
        self.users[user_id] = User(self, user_id, name, **details)
        return self.users[user_id]

    def group(
        self,
        title="Friends",
        members=(),
        admins=(),
        *,
        forum=False,
        supergroup=True,
        bot_admin=False,
        with_bot=True,
    ):
        status = "left" if not with_bot else "administrator" if bot_admin else "member"
        return Group(
            self, title, members=members, admins=admins, forum=forum, supergroup=supergroup, bot_status=status
        )

    # Making trouble

    def inject(self, fault, method=None, chat=None, times=1, saying=""):
        """Spoil the next calls of this method, in this chat, with these words. `times` may be `math.inf`."""
        assert method is None or method.lower() in METHODS, f"there is no method {method}"
        name = method and METHODS[method.lower()].name
        injection = Injection(fault, name, getattr(chat, "id", chat), times, saying)
        self._faults.injections.append(injection)
        return injection

    def chaos(self, rate, seed=0, *, hang=2.0):
        """Spoil this share of calls, and repeat and reorder this share of updates. A rate of 0 ends it."""
        self._faults.set_chaos(rate, seed, hang)
        self.updates.random.seed(seed)
        self.duplicate_updates(rate)
        self.reorder_updates(rate)

    def duplicate_updates(self, rate=1.0):
        self.updates.duplicate_rate = rate

    def reorder_updates(self, rate=0.5):
        """Let this share of a webhook's updates be overtaken. Polling is always in order."""
        self.updates.reorder_rate = rate

    def push_update(self, body):
        return self.updates.push_raw(body)

    def push_unparsable_update(self):
        return self.push_update({"message": {"message_id": 1, "date": "yesterday", "chat": []}})

    def revoke_token(self):
        self._revoked = True
        self.updates.end_poll(ApiError(401, "Unauthorized"))

    # Watching

    def until(self, predicate, timeout=10.0):
        return self.changes.until(predicate, timeout, self.dump)

    def calls_to(self, method):
        return [call for call in self.calls if call.method == method]

    @property
    def unanswered(self):
        return [press for press in self.presses.values() if not press.answer]

    def dump(self):
        chats = [chat.dump() for chat in itertools.islice(self.chats.values(), 12)]
        calls = "\n".join(["== Last calls ==", *map(str, self.calls[-15:])])
        counts = f"Updates not yet confirmed: {len(self.updates.pending)}. Violations: {self.violations}"
        return "\n\n".join([*chats, calls, counts])

    # For the methods and the people

    def new_id(self):
        return next(self._ids)

    def chat(self, chat_id):
        if chat_id in self.chats:
            return self.chats[chat_id]
        if chat_id in self.users:
            return self.users[chat_id].private
        raise BadRequest("chat not found")

    def store_file(self, name, data):
        document = Document(f"file{self.new_id()}", name, data.encode() if isinstance(data, str) else data)
        self.files[document.id] = document
        return document

    def register_press(self, press):
        useful_for = max(self.answer_deadline, self.trigger_window)
        while not self.record and self.presses and next(iter(self.presses.values())).age > useful_for:
            self.presses.popitem(last=False)
        self.presses[press.id] = press

    def violate(self, problem):
        if len(self.violations) < MAX_VIOLATIONS:
            self.violations.append(f"{_current_method.get()}: {problem}")

    # Serving

    async def _serve_call(self, request):
        # A call takes effect halfway through its round trip.
        if self.latency:
            await asyncio.sleep(self.latency / 2)
        response = await self._respond(request)
        if self.latency:
            await asyncio.sleep(self.latency / 2)
        return response

    async def _respond(self, request):
        call = Call(request.match_info["method"])
        _current_method.set(call.method)
        if self.record:
            self.calls.append(call)
        try:
            self._authorise(request)
            method = self._find_method(call.method)
            call.method = method.name
            fields = await read_fields(request)
            call.params = method.decode(fields, self.violate)
        except ApiError as error:
            return self._refuse(call, error)
        if self.shapes is not None:
            self.shapes.add(shape_of(call.method, fields, call.params))
        self.call_counts[call.method] += 1
        call.fault = self._faults.draw(call.method, call.params)
        self.changes.notify()
        if call.fault:
            return await call.fault.strike(request, lambda: self._perform(method, call))
        return await self._perform(method, call)

    def _authorise(self, request):
        if self._revoked or request.match_info["token"] != self.token:
            raise ApiError(401, "Unauthorized")

    def _find_method(self, name):
        method = METHODS.get(name.lower())
        if not method:
            self.violate("there is no such method")
        if not method or (self.ephemeral == "ignored" and "Ephemeral" in method.name):
            raise ApiError(404, "Not Found: method not found")
        return method

    def carry_out(self, method, params):
        return method.call(self, params)

    async def _perform(self, method, call):
        try:
            result = await self.carry_out(method, call.params)
        except ApiError as error:
            return self._refuse(call, error)
        except Exception as error:
            # A bot would retry the 500 that follows, and hide the fault from its test.
            self.violate(f"the stand-in could not handle the call: {error!r}")
            raise
        call.ok = True
        self.changes.notify()
        return web.json_response({"ok": True, "result": result}, dumps=dumps)

    def _refuse(self, call, error):
        call.error = error.description
        if isinstance(error, Malformed):
            self.violate(error.description)
        self.changes.notify()
        return refusal(error)

    async def _serve_file(self, request):
        try:
            self._authorise(request)
        except ApiError as error:
            return refusal(error)
        if self.file_mode == "served" and (document := self.files.get(request.match_info["file_id"])):
            return web.Response(body=document.data)
        return refusal(ApiError(404, "Not Found"))
