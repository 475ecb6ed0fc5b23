"""`/healthz` and `/metrics`."""

import asyncio
import hmac
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from aiohttp import web
from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bluffhouse import steady
from bluffhouse.host import uptime
from bluffhouse.host.host import Host
from bluffhouse.settings import Settings
from bluffhouse.store import queues
from bluffhouse.store.store import Unavailable
from bluffhouse.store.transaction import Transaction
from bluffhouse.telegram.service import TelegramService

DATABASE_PATIENCE = 3
VERDICT_LASTS = 1  # seconds, so that asking often cannot load the database


class Monitor:
    def __init__(self, host: Host, telegram: TelegramService | None, settings: Settings) -> None:
        self._host, self._telegram, self._token = host, telegram, settings.metrics_token
        self._verdict: tuple[float, asyncio.Task[list[str]]] | None = None

    def attach(self, app: web.Application) -> None:
        app.router.add_get("/healthz", self._health)
        if self._token:
            app.router.add_get("/metrics", self._metrics)

    async def _health(self, request: web.Request) -> web.Response:
        if self._verdict is None or (self._verdict[1].done() and time.monotonic() > self._verdict[0]):
            self._verdict = time.monotonic() + VERDICT_LASTS, asyncio.create_task(self._failing())
        failing = await asyncio.shield(self._verdict[1])
        # An overload is no failure: a restart or a balancer's turning away would only make it worse.
        strain = {"overloaded": True} if self._is_overloaded else {}
        return web.json_response(
            {"ok": not failing, "failing": failing, **strain}, status=503 if failing else 200
        )

    @property
    def _is_overloaded(self) -> bool:
        return self._host.store.strain.is_overloaded(steady.now())

    async def _failing(self) -> list[str]:
        """Only names, since anyone may ask. The log has the causes."""

        async def probe(tx: Transaction) -> bool:
            await tx.set_shared_time("probed", tx.now)  # a write, which a full disk refuses
            return await uptime.listening_since(tx, 0) < tx.now

        try:
            async with asyncio.timeout(DATABASE_PATIENCE):
                listening = await self._host.store.run(probe)
        except (Unavailable, TimeoutError):
            return ["database"]
        return ["telegram"] if self._telegram and (self._telegram.problem or not listening) else []

    async def _metrics(self, request: web.Request) -> web.Response:
        assert self._token
        expected = f"Bearer {self._token.get_secret_value()}".encode()
        if not hmac.compare_digest(
            request.headers.get("Authorization", "").encode(errors="replace"), expected
        ):
            return web.Response(status=401, headers={"WWW-Authenticate": "Bearer"})
        try:
            stored = await self._host.store.run(_stored_figures)
        except Unavailable:
            stored = []
        registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        registry.register(_Figures([*stored, *self._own_figures()]))
        return web.Response(body=generate_latest(registry), content_type="text/plain", charset="utf-8")

    def _own_figures(self) -> Iterator[Metric]:
        yield _counter("store", "Commits, and the jobs that shared them", "kind", self._host.store.counts)
        yield GaugeMetricFamily("bluffhouse_ai_backlog", "AI decisions under way", self._host.pool.backlog)
        yield GaugeMetricFamily(
            "bluffhouse_overloaded", "1 while new tables are refused", self._is_overloaded
        )
        if self._telegram and (intake := self._telegram.intake) and (courier := self._telegram.courier):
            yield _counter("updates", "Updates from Telegram", "outcome", intake.counts)
            yield _counter("deliveries", "The courier's calls to Telegram", "outcome", courier.outcomes)
            yield GaugeMetricFamily(
                "bluffhouse_updates_waiting", "Updates not yet handled", len(intake.waiting)
            )


def _counter(name: str, about: str, label: str, counts: Mapping[str, int]) -> Metric:
    family = CounterMetricFamily(f"bluffhouse_{name}", about, labels=[label])
    for value, count in counts.items():
        family.add_metric([value], count)
    return family


async def _stored_figures(tx: Transaction) -> list[Metric]:
    open_tables = GaugeMetricFamily("bluffhouse_open_tables", "Open tables", labels=["game", "phase"])
    for game, phase, count in await queues.census(tx):
        open_tables.add_metric([game, phase], count)
    lag = GaugeMetricFamily("bluffhouse_lag_seconds", "How overdue the oldest work is", labels=["of"])
    for worker, seconds in (await queues.lags(tx)).items():
        lag.add_metric([worker], seconds)
    return [open_tables, lag]


@dataclass(eq=False)
class _Figures(Collector):
    metrics: list[Metric]

    def collect(self) -> list[Metric]:
        return self.metrics
