"""Jobs and their shared commits, on both databases."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack, closing

import pytest
import sqlalchemy as sa

from bluffhouse.kit import Refusal, tr
from bluffhouse.store import schema
from bluffhouse.store.store import Unavailable, open_store
from bluffhouse.store.transaction import Prefetch
from tests.ops.databases import sql


async def increment(tx, name="count"):
    await tx.set_shared_time(name, await tx.shared_time(name) + 1)


def count(store, name="count"):
    return store.run(lambda tx: tx.shared_time(name))


async def test_jobs_that_arrive_together_share_a_commit_and_lose_no_increment(database):
    async with open_store(database) as store:
        await asyncio.gather(*(store.run(increment) for _ in range(300)))
        assert store.counts["commits"] < 10
    async with open_store(database) as store:
        assert await count(store) == 300


async def test_a_closing_store_runs_the_jobs_it_has_and_takes_no_more(database):
    async with open_store(database) as store:
        queued = asyncio.create_task(store.run(increment))
        await asyncio.sleep(0)
    await queued
    with pytest.raises(Unavailable, match="closed"):
        await store.run(increment)
    async with open_store(database) as store:
        assert await count(store) == 1


async def test_a_job_overtakes_waiting_chores_but_a_flood_of_jobs_does_not_starve_them(database):
    order = []

    def queue(kind, count):
        async def note(_):
            order.append(kind)

        return [store.run(note, chore=kind == "chore") for _ in range(count)]

    async with open_store(database) as store:
        await asyncio.gather(*queue("chore", 30), *queue("tap", 500))
    assert (order[0], order[-1], order.count("chore")) == ("tap", "tap", 30)


async def test_workers_that_start_together_lose_no_increment(postgresql):
    async def work(store):
        for _ in range(30):
            await store.run(increment)

    async with AsyncExitStack() as stack:
        stores = await asyncio.gather(*(stack.enter_async_context(open_store(postgresql)) for _ in range(3)))
        await asyncio.gather(*map(work, stores))
        assert await count(stores[0]) == 90


async def test_two_workers_in_a_deadlock_both_commit_once(postgresql):
    holding = {"a": asyncio.Event(), "b": asyncio.Event()}

    def crossing(first, second):
        async def job(tx):
            await increment(tx, first)
            holding[first].set()
            await holding[second].wait()
            await increment(tx, second)

        return job

    async with open_store(postgresql) as one, open_store(postgresql) as other:
        for name in holding:
            await one.run(lambda tx, name=name: tx.set_shared_time(name, 0))
        await asyncio.gather(one.run(crossing("a", "b")), other.run(crossing("b", "a")))
        assert [await count(one, name) for name in holding] == [2, 2]


async def test_a_store_outlives_its_connection(postgresql):
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    async with open_store(postgresql) as store:
        await store.run(increment)
        await sql(postgresql, f"SELECT pg_terminate_backend(pid, 5000) {others}")
        with pytest.raises(Unavailable):
            await store.run(increment)
        await store.run(increment)
        assert await count(store) == 2


async def throws(tx):
    await increment(tx)
    await tx.flush()
    raise ZeroDivisionError


async def breaks_a_constraint(tx):
    await increment(tx)
    await tx.execute(schema.marks.insert().values(name="count", at=0))


async def refuses(tx):
    raise Refusal(tr("It is not your turn."))


@pytest.mark.parametrize(
    ("job", "error"),
    [(throws, ZeroDivisionError), (breaks_a_constraint, sa.exc.IntegrityError), (refuses, Refusal)],
)
async def test_a_failing_job_is_undone_and_the_rest_of_its_batch_counts_once(database, job, error):
    async with open_store(database) as store:
        jobs = (increment, increment, job, increment)
        results = await asyncio.gather(*map(store.run, jobs), return_exceptions=True)
        assert isinstance(results.pop(2), error)
        assert results == [None] * 3
        assert await count(store) == 3


async def test_a_caller_that_gives_up_does_not_spoil_its_batch(database):
    async with open_store(database) as store:
        impatient = asyncio.create_task(store.run(lambda tx: increment(tx, "other")))
        patient = asyncio.create_task(store.run(increment))
        await asyncio.sleep(0)
        impatient.cancel()
        await patient
        assert await count(store) == 1


async def test_a_job_waits_for_another_programs_write_lock_without_stopping_the_event_loop(sqlite):
    async with open_store(sqlite) as store:
        with closing(sqlite3.connect(sa.make_url(sqlite).database, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            job = asyncio.create_task(store.run(increment))
            await asyncio.sleep(0.1)
            assert not job.done()
            other.execute("COMMIT")
        await job
        assert await count(store) == 1


async def test_among_workers_a_job_that_finds_its_own_rows_shares_no_transaction(postgresql):
    async def transaction(tx):
        return tx

    async with open_store(postgresql) as store:
        prefetch = [Prefetch(), Prefetch(alone=True), Prefetch()]
        first, loner, last = await asyncio.gather(*(store.run(transaction, each) for each in prefetch))
    assert first is last
    assert loner is not first
