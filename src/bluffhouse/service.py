"""Putting the parts together into one process."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass

from aiohttp import web

from bluffhouse import steady
from bluffhouse.host import janitor, night_clock
from bluffhouse.host.host import Host
from bluffhouse.host.packs import PackLibrary, read_folder
from bluffhouse.host.pool import Pool
from bluffhouse.host.scheduler import Scheduler
from bluffhouse.listening import listening
from bluffhouse.monitoring import Monitor
from bluffhouse.settings import Settings, SetupError
from bluffhouse.store import queues
from bluffhouse.store.cluster import Cluster
from bluffhouse.store.engine import parse_url
from bluffhouse.store.sole_use import sole_use
from bluffhouse.store.store import open_store
from bluffhouse.telegram.api import Api
from bluffhouse.telegram.service import TelegramService
from bluffhouse.web import attach


@dataclass(frozen=True)
class Service:
    settings: Settings
    host: Host
    address: str
    telegram: TelegramService | None

    async def run(self) -> None:
        cluster = Cluster(self.host.store)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(cluster.run())
                tasks.create_task(janitor.run(self.host, self.settings.retention_days))
                tasks.create_task(Scheduler(self.host).run())
                tasks.create_task(night_clock.run(self.host))
                if self.telegram:
                    tasks.create_task(self.telegram.run(cluster))
        except* SetupError as failures:
            raise _first(failures) from None


def _first(error: Exception) -> Exception:
    return _first(error.exceptions[0]) if isinstance(error, ExceptionGroup) else error


def calm_the_collector() -> None:
    """A full collection stops every table, so spare it the program itself, and make it rare."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


async def serve(settings: Settings) -> None:
    """Run until SIGTERM or Ctrl-C."""
    task = asyncio.current_task()
    assert task
    with suppress(NotImplementedError):  # Windows has no such signal
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    # The AI's processes read these two from their environment, which a `.env` file does not reach.
    os.environ["BLUFFHOUSE_EMBEDDINGS"] = "on" if settings.embeddings else "off"
    os.environ["BLUFFHOUSE_MODEL_DIR"] = str(settings.model_dir or "")
    with suppress(asyncio.CancelledError), closing(Pool(settings.ai_workers)) as pool:
        async with assemble(settings, pool) as service:
            print(f"Play in your browser: {service.address}", _about(service.telegram), sep="\n", flush=True)
            calm_the_collector()
            sys.setswitchinterval(0.001)  # SQLite commits on a thread, which waits this long for each turn
            await service.run()


@asynccontextmanager
async def assemble(settings: Settings, pool: Pool) -> AsyncIterator[Service]:
    async with AsyncExitStack() as stack:
        database = settings.database_url.get_secret_value()
        alone = stack.enter_context(sole_use(parse_url(database)))
        store = await stack.enter_async_context(open_store(database))
        steady.carry_on_from(await store.run(queues.latest_time))
        if alone:
            await store.run(queues.release_leases)
        host = Host(
            store,
            settings.ai_pace,
            pool,
            PackLibrary(read_folder(settings.pack_dir) if settings.pack_dir else {}),
        )

        app, telegram = web.Application(), None
        if settings.token:
            api = await stack.enter_async_context(Api(settings.token.get_secret_value(), settings.api_url))
            telegram = TelegramService(host, api, settings, app)
            await telegram.identify()

        Monitor(host, telegram, settings).attach(app)
        attach(app, host, settings, telegram.check_player if telegram else None)
        yield Service(settings, host, await stack.enter_async_context(listening(app, settings)), telegram)


def _about(telegram: TelegramService | None) -> str:
    if telegram is None:
        return "To add Telegram, get a token from @BotFather and put BLUFFHOUSE_TOKEN=<token> in a .env file."
    if telegram.username is None:
        return "Telegram cannot be reached yet; trying again. Check the network and BLUFFHOUSE_API_URL."
    return f"Play on Telegram: https://t.me/{telegram.username}"
