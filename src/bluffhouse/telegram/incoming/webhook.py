"""Webhook mode: Telegram posts each update, and gets its 200 only once that is committed."""

import asyncio
import hashlib
import hmac
import logging
import time
from functools import partial
from typing import Any

from aiohttp import web
from telegram.error import TelegramError

from bluffhouse.host import uptime
from bluffhouse.settings import Settings
from bluffhouse.store.store import Store, Unavailable
from bluffhouse.telegram.api import Api
from bluffhouse.telegram.incoming.intake import Intake
from bluffhouse.telegram.incoming.polling import explain
from bluffhouse.telegram.incoming.updates import ALLOWED_UPDATES
from bluffhouse.telegram.trouble import persistently

log = logging.getLogger(__name__)

PATH = "/telegram"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
CHECK_SECONDS = uptime.HEARTBEAT_SECONDS / 2
RETRIES_WITHIN = 180  # seconds; an older error is not what holds updates back
CONNECTIONS = 100  # the most that Telegram allows


def webhook_url(settings: Settings) -> str:
    return f"{settings.public_url}{PATH}"


def webhook_secret(token: str) -> str:
    """Derived from the token, so that all workers agree on it and there is nothing more to set."""
    return hmac.new(token.encode(), b"webhook", hashlib.sha256).hexdigest()


class Webhook:
    def __init__(self, api: Api, store: Store, settings: Settings) -> None:
        self._api, self._store, self._url = api, store, webhook_url(settings)
        self._secret = webhook_secret(api.bot.token)
        self._intake: Intake | None = None
        self._received_at = 0.0
        self._cut_off = False
        self.problem: str | None = None

    async def receive(self, request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            return web.Response(status=403)
        if self._intake is None:
            return web.Response(status=503)
        try:
            update = await request.json()
        except (ValueError, RecursionError):
            update = None  # sending it again would not help, so it is skipped like any senseless update
        try:
            await self._intake.accept([update])
        except Unavailable:
            return web.Response(status=503)
        self._received_at = time.time()
        return web.Response()

    async def run(self, intake: Intake) -> None:
        self._intake, first = intake, True
        try:
            while True:
                try:
                    await self._check(intake, first=first)
                    first, self.problem = False, None
                except (TelegramError, Unavailable) as error:
                    if self.problem is None:
                        log.error("%s", explain(error))
                    self.problem = explain(error)
                await asyncio.sleep(1 if self.problem else CHECK_SECONDS)
        finally:
            self._intake = None

    async def _check(self, intake: Intake, *, first: bool) -> None:
        await intake.recover()  # left by a worker that died
        info = {} if first else await persistently(lambda: self._api.call("getWebhookInfo"))
        if not info.get("url"):
            hook = {"url": self._url, "secret_token": self._secret, "max_connections": CONNECTIONS}
            await persistently(lambda: self._api.call("setWebhook", **hook, allowed_updates=ALLOWED_UPDATES))
        was_cut_off, self._cut_off = self._cut_off, self._is_cut_off(info)
        if self._cut_off and not was_cut_off:
            log.error(
                "Telegram cannot deliver updates (%s). Check that BLUFFHOUSE_PUBLIC_URL reaches the bot.",
                info.get("last_error_message"),
            )
        broken = first or self.problem is not None or self._cut_off or was_cut_off
        await self._store.run(partial(uptime.beat, after_break=broken))

    def _is_cut_off(self, info: dict[str, Any]) -> bool:
        """This holds the clocks but is no `problem`: a balancer would stop sending to an unhealthy worker."""
        since = max(int(self._received_at), time.time() - RETRIES_WITHIN)
        return bool(info.get("pending_update_count")) and info.get("last_error_date", 0) >= since
