"""Several workers on one database."""

import asyncio
import signal
from collections import Counter

from bluffhouse.store.cluster import IDS_A_NOTICE, Cluster
from bluffhouse.store.share import Share
from bluffhouse.store.store import Committed, open_store
from bluffhouse.table import timing
from bluffhouse.table.model import Outcome
from bluffhouse.telegram.outgoing import courier
from bluffhouse.telegram.outgoing import round as rounds
from bluffhouse.web import hub
from tests.ops.databases import causes, sql
from tests.ops.duel import PATIENCE, Duel, eventually, health_becomes
from tests.support.party import Party
from tests.support.people import move_buttons
from tests.support.service import Process, running
from tests.web.wire import Visitor

# A worker's connection for wake-ups sends this check once it is listening.
LISTENERS = """SELECT pid FROM pg_stat_activity
    WHERE datname = current_database() AND query LIKE '%objsubid%' AND pid <> pg_backend_pid()"""


async def listening(database, workers):
    await eventually(lambda: sql(database, f"{LISTENERS} OFFSET {workers - 1}"))


async def test_one_worker_polls_and_another_takes_over_when_it_is_killed(api, postgresql, pool, tmp_path):
    async with Process(api, postgresql, tmp_path) as leader:
        duel = await Duel.begin(api, timer="10m")
        async with running(api, postgresql, pool) as follower:
            await health_becomes(follower)
            await duel.move()

            await leader.kill()

            handled = follower.service.telegram.intake.counts["handled"]
            await duel.move()
            assert follower.service.telegram.intake.counts["handled"] > handled
    assert [call for call in api.calls_to("getUpdates") if call.error] == []
    assert await causes(postgresql) == ["person", "person"]


async def sharing(*workers):
    async def agreed():
        return all(len(worker.store.share.places) == len(workers) for worker in workers)

    await eventually(agreed)


def chat_of(worker, api):
    people = iter(lambda: api.user("Ann"), None)
    return next(person for person in people if worker.store.share.has(person.private.id))


async def test_each_chat_is_handled_in_order_and_drawn_by_its_own_worker(api, postgresql, pool):
    async with running(api, postgresql, pool) as one, running(api, postgresql, pool) as other:
        await sharing(one, other)
        for worker, idle in ((one, other), (other, one)):
            ann, counts = chat_of(worker, api), [dict(each) for each in work_of(idle)]
            for command in ("/play zombie", "/ai hard 2", "/begin", "/stop"):
                ann.say(ann.private, command)
            await api.until(
                lambda ann=ann: any("stopped" in m.text for m in ann.private.bot_messages), PATIENCE
            )
            await Party(api, worker).quiet()
            assert work_of(idle) == counts
            assert worker.service.telegram.intake.counts["handled"] == 4


def work_of(worker):
    return [worker.service.telegram.intake.counts, worker.service.telegram.courier.outcomes]


async def test_a_resting_chat_is_redrawn_when_another_worker_changes_it(api, postgresql, pool, monkeypatch):
    async with running(api, postgresql, pool) as owner, running(None, postgresql, pool) as other:
        await listening(postgresql, 2)
        party = Party(api, owner)
        table = await party.start("zombie", "/set timer off")
        monkeypatch.setattr(courier, "BUSY_ROUNDS", 0)
        monkeypatch.setattr(rounds, "LONGEST_REST", 10 * PATIENCE)
        monkeypatch.setattr(courier, "LEASE", 10 * PATIENCE)
        monkeypatch.setattr(timing, "CALL_WITHIN", 10 * PATIENCE)
        await (await party.mover()).tap(party.board, move_buttons(party.board)[0])

        await other.store.run(
            lambda tx: other.host.submit(tx, table.id, lambda t: Outcome(t.closed("stopped")))
        )

        await party.until(lambda: any("stopped" in message.text for message in party.group.bot_messages))


def test_a_worker_that_goes_leaves_only_its_own_chats_to_the_others():
    three, two = Share(0, frozenset({0, 1, 2})), Share(0, frozenset({0, 2}))
    owners = Counter(three.owner(-chat) for chat in range(3000))
    assert all(800 < count < 1200 for count in owners.values())
    assert all(three.owner(chat) in {1, two.owner(chat)} for chat in range(3000))


async def test_a_frozen_poller_loses_the_lead_and_plays_on_when_it_thaws(api, postgresql, pool, tmp_path):
    async with Process(api, postgresql, tmp_path) as leader:
        duel = await Duel.begin(api)
        async with running(api, postgresql, pool):
            await api.until(lambda: api.updates.listening, PATIENCE)
            leader.process.send_signal(signal.SIGSTOP)
            try:
                await duel.move()
            finally:
                leader.process.send_signal(signal.SIGCONT)
            await duel.move()
        await duel.move()
    assert await causes(postgresql) == ["person"] * 3


async def test_polling_resumes_when_the_server_cuts_every_connection(api, postgresql, pool):
    others = "datname = current_database() AND pid <> pg_backend_pid()"
    async with running(api, postgresql, pool), running(api, postgresql, pool):
        duel = await Duel.begin(api)
        await sql(postgresql, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}")
        duel.press()
        await duel.moved_on()
        await duel.move()
    assert await causes(postgresql) == ["person", "person"]


async def test_a_browser_on_one_worker_is_woken_by_a_move_on_another(postgresql, pool, monkeypatch):
    monkeypatch.setattr(hub, "RESYNC_SECONDS", 10 * PATIENCE)  # so that only a notification can do it
    async with running(None, postgresql, pool) as one, running(None, postgresql, pool) as other:
        await listening(postgresql, 2)
        ann, bob = Visitor(one.address, "Ann", None), Visitor(other.address, "Bob", None)
        try:
            for visitor in (ann, bob):
                await visitor.connect()
                await visitor.granted("hello")
            await bob.join(await ann.open("fox"))
            await ann.sees(lambda table: len(table["seats"]) == 2)
            await ann.press("begin")
            assert await bob.sees(lambda table: table["prompt"])
        finally:
            await ann.close()
            await bob.close()


async def test_news_of_more_tables_than_one_notification_holds_all_arrives(postgresql):
    tables, heard = frozenset(f"{number:016}" for number in range(3 * IDS_A_NOTICE + 1)), set()
    async with open_store(postgresql) as one, open_store(postgresql) as other:
        tasks = [asyncio.create_task(Cluster(store).run()) for store in (one, other)]
        other.listeners.append(lambda committed: heard.update(committed.tables))

        async def all_heard():
            return heard == tables

        try:
            await listening(postgresql, 2)
            one.announce(Committed(tables, 1.0, None))
            await eventually(all_heard)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)


async def test_a_second_process_on_one_sqlite_file_is_refused_and_disturbs_nothing(
    api, sqlite, pool, tmp_path
):
    async with running(api, sqlite, pool):
        duel = await Duel.begin(api)
        async with Process(api, "sqlite:///./bluffhouse.db", tmp_path) as second:
            assert await second.ended() == 1
        [line] = second.output.splitlines()
        assert "Another Bluffhouse is using" in line
        assert "PostgreSQL" in line
        await duel.move()
