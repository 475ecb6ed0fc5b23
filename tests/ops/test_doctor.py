"""`bluffhouse doctor`."""

import math
import os

import pytest

from bluffhouse.store.store import open_store
from tests.ops.databases import rows, sql
from tests.ops.duel import PATIENCE
from tests.standin import Drop
from tests.support.service import running


@pytest.fixture
def doctor(command, api):
    async def examine(**settings):
        code, said = await command("doctor", **{"token": api.token, "api_url": api.url, **settings})
        assert api.token not in said
        findings = {line[5:19].strip(): (line[:5].strip(), line[19:]) for line in said.splitlines()}
        assert code == ("FAIL" in said)
        return findings

    return examine


async def test_a_sound_set_up_passes_and_nothing_is_made_or_changed(api, doctor, folder):
    findings = await doctor()
    assert list(findings) == ["settings", "database", "model", "token", "webhook", "privacy mode"]
    assert {verdict for verdict, _ in findings.values()} == {"ok"}
    assert list(folder.iterdir()) == []
    assert set(api.call_counts) == {"getMe", "getWebhookInfo"}


async def test_it_works_beside_a_running_bot(api, doctor, database, pool):
    async with running(api, database, pool):
        assert "up to date" in (await doctor(database_url=database))["database"][1]


@pytest.mark.parametrize(
    ("revision", "verdict", "mend"), [("0001", "note", "db backup"), ("9999", "FAIL", "Upgrade Bluffhouse")]
)
async def test_a_database_from_another_release_is_left_as_it_is(doctor, sqlite, revision, verdict, mend):
    async with open_store(sqlite):
        await sql(sqlite, "UPDATE alembic_version SET version_num = :revision", revision=revision)
    before = await rows(sqlite)
    found, detail = (await doctor())["database"]
    assert (found, mend in detail) == (verdict, True)
    assert await rows(sqlite) == before


@pytest.mark.parametrize(
    ("settings", "subject", "verdict", "mend"),
    [
        ({"http_port": "web"}, "settings", "FAIL", "a port from 0 to 65535"),
        ({"flood_limits": "off"}, "settings", "note", "unset BLUFFHOUSE_FLOOD_LIMITS"),
        ({"database_url": "sqlite:///missing/a.db"}, "database", "FAIL", "Create it"),
        ({"token": ""}, "token", "note", "@BotFather"),
        ({"token": "1:wrong"}, "token", "FAIL", "Copy it again from @BotFather"),
        ({"webhook": "on", "public_url": "https://127.0.0.1"}, "webhook", "note", "Start Bluffhouse"),
    ],
)
async def test_each_finding_comes_with_its_mend(doctor, settings, subject, verdict, mend):
    found, detail = (await doctor(**settings))[subject]
    assert (found, mend in detail) == (verdict, True)


async def test_a_folder_that_cannot_be_written_fails(doctor, folder, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, _: path != folder.resolve())  # root may write anywhere
    assert "permissions" in (await doctor())["database"][1]


async def test_privacy_mode_off_and_an_unreachable_api_are_found(api, doctor):
    api.privacy_mode = False
    assert "/setprivacy" in (await doctor())["privacy mode"][1]
    api.inject(Drop(), times=math.inf)
    assert "BLUFFHOUSE_API_URL" in (await doctor())["token"][1]


async def test_a_webhook_that_telegram_cannot_deliver_to_fails(api, doctor):
    await api.updates.set_webhook(f"{api.url}/telegram")  # the stand-in has no such page
    api.push_update({})
    await api.until(lambda: api.updates.webhook.last_error, PATIENCE)
    assert "a run removes it" in (await doctor())["webhook"][1]
    verdict, detail = (await doctor(webhook="on", public_url=api.url))["webhook"]
    assert (verdict, "404" in detail, "BLUFFHOUSE_PUBLIC_URL" in detail) == ("FAIL", True, True)
