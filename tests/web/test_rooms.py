"""Playing through the socket."""

import asyncio
import re
from random import Random

import pytest

from bluffhouse.games import GAMES
from bluffhouse.kit import Bold, Who, join, tr
from bluffhouse.store.store import Unavailable
from bluffhouse.table import lobby
from bluffhouse.table.model import Outcome
from bluffhouse.web import hub, limits
from bluffhouse.web.writer import JsonWriter
from tests.support.service import running
from tests.web.wire import PATIENCE, SHORT


def actions(table):
    return [button["action"] for button in table["controls"]]


def option(table, name):
    return next(field["value"] for field in table["options"] if field["name"] == name)


async def play_alone(visitor, rng):
    def invites(table):
        return table["result"] or "skip" in actions(table) or "hint" in actions(table)

    while not (table := await visitor.sees(invites))["result"]:
        answer = await (visitor.press("skip") if "skip" in actions(table) else visitor.move(rng))
        if answer["ok"]:
            await visitor.sees(lambda latest, old=table: latest is not old)
    return table


def test_bold_words_become_runs_and_users_text_cannot_forge_one():
    writer = JsonWriter("en", ["<b>A\x02nn</b>"])
    words = join([tr("{who} wins", who=Who(0)), Bold(join(["a", Bold("b")], "")), "c"], " ")
    assert writer.rich(words) == ["<b>Ann</b> wins ", "ab", " c"]


async def test_each_visitor_to_a_lobby_is_offered_only_what_they_can_do(visit):
    ann, bob = await visit("Ann"), await visit("Bob")
    table_id = await ann.open()
    assert actions(await bob.watch(table_id)) == ["join"]
    await bob.press("join")
    assert actions(await bob.sees(lambda table: table["seat"] == 1)) == []
    assert actions(await ann.sees(lambda table: len(table["seats"]) == 2)) == ["begin", "ai", "games:1"]


async def test_a_pace_sets_every_clock_and_only_the_host_may_change_it(visit):
    ann, bob = await visit("Ann"), await visit("Bob")
    await bob.join(await ann.open(options={"pace": "quick"}))
    assert [option(ann.table, name) for name in ("pace", "timer", "window")] == ["quick", "20", "10"]
    assert not (await bob.press("set:pace:slow"))["ok"]
    assert "Allowed: quick, normal, slow" in (await ann.press("set:pace:warp"))["text"]
    await ann.press("set:pace:slow")
    await bob.sees(lambda table: option(table, "pace") == "slow")
    await ann.press("set:timer:15")
    await bob.sees(lambda table: option(table, "pace") == "custom")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"game": "chess"}, "no such game"),
        ({"game": "coup", "seats": 99}, "Coup seats 2 to"),
        ({"game": "coup", "options": {"timer": "1"}}, "not a value for timer"),
        ({"game": "coup", "options": {"colour": "red"}}, "no option"),
    ],
)
async def test_a_table_that_cannot_be_opened_is_refused_with_the_cause(fields, reason, visit):
    ann = await visit()
    assert reason in await ann.refused("open", solo=True, **fields)
    assert (await ann.granted("tables"))["tables"] == []


async def test_a_move_out_of_turn_is_refused_with_the_name_of_who_is_awaited(visit):
    ann, bob = await visit("Ann"), await visit("Bob")
    await bob.join(await ann.open("zombie"))
    await ann.press("begin")
    table = await ann.sees(lambda table: table["phase"] == "playing")
    mover, waiter = (ann, bob) if table["menu"] else (bob, ann)
    assert f"Waiting for: {mover.name}" in (await waiter.press(f"m:{table['prompt']}:roll"))["text"]
    assert "must roll once" in (await mover.press(f"m:{table['prompt']}:stop"))["text"]


async def test_whoever_has_left_can_take_their_seat_back(visit):
    ann, bob = await visit("Ann"), await visit("Bob")
    table_id = await ann.open("sixtakes")
    await bob.join(table_id)
    await ann.press("begin")
    await bob.granted("leave", table=table_id)
    table = await bob.sees(lambda table: table["phase"] == "playing" and table["seat"] is None)
    assert (table["hand"], actions(table)) == ([], ["join"])
    await bob.press("join")
    await bob.sees(lambda table: table["seat"] == 1 and table["hand"])


async def test_an_old_link_leads_to_the_rematch(visit):
    ann, bob = await visit("Ann"), await visit("Bob")
    old = await ann.open()
    await ann.granted("stop", table=old)
    new = (await ann.press("rematch"))["table"]
    assert new != old
    assert (await bob.watch(old))["id"] == new


async def test_a_change_arrives_even_if_its_wake_up_is_lost(visit, tmp_path, pool, monkeypatch):
    monkeypatch.setattr(hub, "RESYNC_SECONDS", 0.1)
    async with running(None, f"sqlite:///{tmp_path}/own.db", pool) as site:
        ann = await visit(at=site)
        await ann.open()
        monkeypatch.setattr(site.store, "announce", lambda _: None)
        await ann.press("ai")
        await ann.sees(lambda table: len(table["seats"]) == 2)


async def test_an_outage_is_explained_and_a_change_missed_in_it_arrives_afterwards(bot, visit, monkeypatch):
    monkeypatch.setattr(hub, "RESYNC_SECONDS", 3600)
    ann = await visit()
    table_id = await ann.open()
    run, failed_in = bot.store.run, asyncio.Queue()

    async def fail(job, *_, **__):
        failed_in.put_nowait(job.__module__)
        raise Unavailable("gone")

    with monkeypatch.context() as outage:
        outage.setattr(bot.store, "run", fail)
        await run(lambda tx: bot.host.submit(tx, table_id, lambda t: Outcome(lobby.with_ai(t, "easy", 1))))
        assert "database" in await ann.refused("tables")
        while await asyncio.wait_for(failed_in.get(), PATIENCE) != hub.__name__:
            pass
    await ann.sees(lambda table: len(table["seats"]) == 2)


async def test_a_guest_has_a_record_and_can_export_it_and_be_forgotten(visit, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 10_000)
    ann = await visit()
    table_id = await ann.open("zombie", solo=True, level="easy", options=SHORT["zombie"])
    await play_alone(ann, Random(1))
    assert "1 game" in str((await ann.granted("you"))["statistics"])
    async with ann.http.get(ann.address + (await ann.granted("export"))["url"]) as download:
        assert (await download.json())["games"][0]["game"] == "zombie"

    await ann.granted("forget")

    assert "No finished games" in str((await ann.granted("you"))["statistics"])
    assert "no such table" in await ann.refused("watch", table=table_id)


async def test_no_rules_or_closing_words_name_a_chat_command(visit):
    ann = await visit()
    for key in GAMES:
        await ann.granted("rules", game=key)
    await ann.granted("stop", table=await ann.open())
    table = await ann.sees(lambda table: table["phase"] == "closed")
    assert table["status"] == ["This table was stopped. Start a new one with “All games”."]
    assert re.findall(r"\s/[a-z]+", "".join(ann.frames)) == []
