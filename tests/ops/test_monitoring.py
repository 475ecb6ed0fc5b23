"""Health, metrics and logs."""

import json
import logging
import math

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bluffhouse import logs
from bluffhouse.store.store import Unavailable
from tests.ops.duel import PATIENCE, Duel, get, health_becomes
from tests.standin import Drop, Error
from tests.support.service import Process, running

TOKEN = "123456:not-a-real-token-0123456789abcdef"


async def metrics(bot):
    status, text = await get(bot.address, "/metrics", Authorization="Bearer sesame")
    assert status == 200
    samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    return {(sample.name, *sample.labels.values()): sample.value for sample in samples}


async def test_metrics_count_what_happened(api, database, pool):
    async with running(api, database, pool, metrics_token="sesame") as bot:
        duel = await Duel.begin(api)
        api.push_unparsable_update()
        api.push_update({"message": "hello"})
        await duel.move()
        await health_becomes(bot)
        found = await metrics(bot)
    assert found["bluffhouse_open_tables", "colourbet", "playing"] == 1
    assert found["bluffhouse_updates_total", "handled"] >= 6
    assert found["bluffhouse_updates_total", "unparsable"] == 2
    assert found["bluffhouse_deliveries_total", "ok"] >= 1
    assert found["bluffhouse_lag_seconds", "clock"] == 0


async def test_metrics_need_their_own_token_and_do_not_exist_without_one(api, sqlite, pool):
    async with running(api, sqlite, pool, metrics_token="sesame") as bot:
        assert (await get(bot.address, "/metrics"))[0] == 401
        for wrong in ("sesame", "Bearer sesam", "Bearer é", f"Bearer {api.token}"):
            assert (await get(bot.address, "/metrics", Authorization=wrong))[0] == 401
    async with running(api, sqlite, pool) as bot:
        assert (await get(bot.address, "/metrics", Authorization="Bearer "))[0] == 404


async def test_a_workers_own_figures_are_served_while_the_database_is_away(sqlite, pool, monkeypatch):
    async def away(*_, **__):
        raise Unavailable("gone")

    async with running(None, sqlite, pool, metrics_token="sesame") as bot:
        monkeypatch.setattr(bot.store, "run", away)
        await health_becomes(bot, "database")
        assert ("bluffhouse_ai_backlog",) in await metrics(bot)


async def test_a_troubled_run_logs_json_lines_with_no_secret(api, postgresql, tmp_path):
    database = postgresql.replace("postgres@", "postgres:hunter2@")
    async with Process(api, database, tmp_path, log_format="json", metrics_token="sesame") as bot:
        duel = await Duel.begin(api)
        api.inject(Error(400, f"Bad Request: cannot use /bot{api.token}/ or {database}"), "editMessageText")
        api.push_update({"message": {"chat": duel.chat.to_json(), "text": "/play", "date": "hunter2"}})
        await duel.press()
        await api.until(lambda: "Telegram rejected a message" in bot.output, PATIENCE)
        api.inject(Drop(), times=math.inf)
        api.revoke_token()
        await api.until(lambda: "revoked" in bot.output, PATIENCE)
    entries = [json.loads(line) for line in bot.output.splitlines() if not line.startswith("Play ")]
    assert all(entry.keys() >= {"time", "level", "logger", "message"} for entry in entries)
    assert any(entry.get("chat") == str(duel.chat.id) and "trace" in entry for entry in entries)
    for secret in (api.token.partition(":")[2], "hunter2", "sesame"):
        assert secret not in bot.output


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (f"token {TOKEN} failed", "token <token> failed"),
        ("http://127.0.0.1/bot1%3Ashort/getMe", "http://127.0.0.1/bot<token>/getMe"),
        ("postgresql://ann:hunter2@db/games", "postgresql://ann:***@db/games"),
        ("postgresql://ann:one@hunter/2@db/games", "postgresql://ann:***@db/games"),
        ("postgresql://db/games?password=hunter2&ssl=on", "postgresql://db/games?password=***&ssl=on"),
        (
            "http://127.0.0.1:8080/ at 12:30, ask @BotFather",
            "http://127.0.0.1:8080/ at 12:30, ask @BotFather",
        ),
    ],
)
def test_secrets_are_cut_out_and_the_rest_is_left(text, shown):
    assert logs.redact(text) == shown


@pytest.mark.parametrize("as_json", [False, True])
def test_a_trace_says_where_and_what_kind_but_never_quotes_an_error(folder, capsys, as_json):
    hand = "ace of spades"

    def deal():
        try:
            raise KeyError(hand)
        except KeyError as error:
            raise ExceptionGroup(hand, [ValueError(hand)]) from error

    logs.configure(as_json=as_json)
    with pytest.raises(ExceptionGroup) as raised:
        deal()
    for error in (raised.value, raised.value.__cause__):
        logging.getLogger("asyncio").error("Task failed\nfuture: %r", error, exc_info=error)
    said = capsys.readouterr().err
    assert all(part in said for part in ("Task failed", "in deal", "KeyError", "ValueError"))
    assert hand not in said
