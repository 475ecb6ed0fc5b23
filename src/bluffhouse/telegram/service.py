"""Running the bot: who it is, its menus, its intake and its courier."""

import asyncio
import logging

from telegram.error import EndPointNotFound, InvalidToken, TelegramError

from bluffhouse.host.host import Host
from bluffhouse.settings import Settings, SetupError
from bluffhouse.telegram.api import Api
from bluffhouse.telegram.courier import Courier
from bluffhouse.telegram.desk import Desk
from bluffhouse.telegram.handlers import menus
from bluffhouse.telegram.intake import Intake
from bluffhouse.telegram.polling import Poller
from bluffhouse.telegram.render import Links
from bluffhouse.telegram.trouble import persistently

log = logging.getLogger(__name__)

RECONNECT_SECONDS = 3


class TelegramService:
    def __init__(self, host: Host, api: Api, settings: Settings) -> None:
        self._host, self._api, self._settings = host, api, settings
        self.username: str | None = None

    async def identify(self) -> None:
        """Learn the bot's name, if Telegram can be reached."""
        try:
            self.username = (await persistently(lambda: self._api.call("getMe")))["username"]
        except (InvalidToken, EndPointNotFound):
            raise SetupError(
                "Telegram rejected BLUFFHOUSE_TOKEN. Copy it again from @BotFather (/mybots, then API Token)."
            ) from None
        except TelegramError as error:
            log.debug("Telegram cannot be reached: %s", error.message)

    async def run(self) -> None:
        settings = self._settings
        while self.username is None:
            await asyncio.sleep(RECONNECT_SECONDS)
            await self.identify()
        links = Links(self.username, settings.mini_app if settings.public_url else None)
        intake = Intake(Desk(self._host, self._api, links, settings))
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(
                    Courier(self._host, self._api, links, flood_limits=settings.flood_limits).run()
                )
                tasks.create_task(Poller(self._api, self._host.store, intake).run())
                tasks.create_task(menus.register(self._api, ephemeral=settings.ephemeral))
        finally:
            await intake.finish(patience=2)
