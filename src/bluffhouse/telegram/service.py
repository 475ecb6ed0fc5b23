"""Running the bot: who it is, its menus, its intake and its courier."""

import asyncio
import logging
from typing import Any

from aiohttp import web
from telegram.error import EndPointNotFound, InvalidToken, TelegramError

from bluffhouse.host.host import Host
from bluffhouse.settings import Settings, SetupError
from bluffhouse.store.cluster import Cluster
from bluffhouse.telegram import menu_button, profile
from bluffhouse.telegram.api import Api, Untrusted
from bluffhouse.telegram.doorman import Doorman
from bluffhouse.telegram.incoming import webhook
from bluffhouse.telegram.incoming.handlers import menus, records
from bluffhouse.telegram.incoming.intake import Intake
from bluffhouse.telegram.incoming.polling import Poller
from bluffhouse.telegram.incoming.services import Services
from bluffhouse.telegram.links import Links
from bluffhouse.telegram.outgoing.courier import Courier
from bluffhouse.telegram.outgoing.uploads import Uploads
from bluffhouse.telegram.trouble import persistently

log = logging.getLogger(__name__)

RECONNECT_SECONDS = 3


async def identity(api: Api) -> dict[str, Any]:
    try:
        me: dict[str, Any] = await persistently(lambda: api.call("getMe"))
    except InvalidToken:
        raise SetupError(
            "Telegram rejected BLUFFHOUSE_TOKEN. Copy it again from @BotFather (/mybots, then API Token)."
        ) from None
    except EndPointNotFound:
        raise SetupError(
            "The Bot API knows no such bot. Check BLUFFHOUSE_TOKEN with @BotFather, and BLUFFHOUSE_API_URL."
        ) from None
    return me


class TelegramService:
    def __init__(self, host: Host, api: Api, settings: Settings, app: web.Application) -> None:
        self._host, self._api, self._settings = host, api, settings
        self._source = (
            webhook.Webhook(api, host.store, settings) if settings.webhook else Poller(api, host.store)
        )
        if isinstance(self._source, webhook.Webhook):
            app.router.add_post(webhook.PATH, self._source.receive)
        self.username: str | None = None
        self._distrust_logged = False
        self.intake: Intake | None = None
        self.courier: Courier | None = None
        self._doorman: Doorman | None = None

    @property
    def problem(self) -> str | None:
        return self._source.problem if self.username else "Telegram cannot be reached."

    async def identify(self) -> None:
        """Learn the bot's name, if Telegram can be reached."""
        try:
            self.username = (await identity(self._api))["username"]
        except Untrusted as error:
            if not self._distrust_logged:
                log.error("Telegram cannot be reached (%s). %s", error.message, error.ADVICE)
            self._distrust_logged = True
        except TelegramError as error:
            log.debug("Telegram cannot be reached: %s", error.message)

    async def check_player(self, table_id: str, person: str, is_typed: bool) -> None:
        """Refuse a Mini App's visitor who has lost their standing in the table's group."""
        if self._doorman:
            await self._doorman.check(table_id, person, is_typed=is_typed)

    async def run(self, cluster: Cluster) -> None:
        settings = self._settings
        while self.username is None:
            await asyncio.sleep(RECONNECT_SECONDS)
            await self.identify()
        links = Links(self.username, settings.mini_app)
        services = Services(self._host, self._api, links, settings)
        intake = self.intake = Intake(services)
        self._doorman = Doorman(services)
        self.courier = Courier(self._host, self._api, links, flood_limits=settings.flood_limits)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self.courier.run())
                tasks.create_task(Uploads(self._host, self._api, settings.flood_limits).run())
                tasks.create_task(records.clear_chats(self._host))
                tasks.create_task(menus.register(self._api, ephemeral=settings.ephemeral))
                tasks.create_task(profile.describe(self._api))
                tasks.create_task(menu_button.offer(self._api, settings))
                if self._host.store.is_shared:
                    cluster.take_chats()
                    tasks.create_task(intake.collect())
                if settings.webhook:
                    await self._source.run(intake)
                else:  # Telegram allows one poller
                    await cluster.when_leading(lambda: self._source.run(intake))
        finally:
            await intake.finish(patience=2)
