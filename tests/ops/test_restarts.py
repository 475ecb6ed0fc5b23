"""Stopping the real process, kindly and otherwise."""

import asyncio
import json
import signal
import sqlite3
from contextlib import closing

import psutil
import pytest

from bluffhouse.telegram.outgoing import outbox
from bluffhouse.telegram.outgoing.markup import Content
from tests.ops.databases import causes, sql
from tests.ops.duel import PATIENCE, Duel, eventually
from tests.standin import Hang
from tests.support.people import begin, play_out, status_of
from tests.support.service import Process, running

DAY = 86400


async def stored(database):
    [(snapshot, state)] = await sql(database, "SELECT snapshot, state FROM tables")
    return json.loads(snapshot), state


async def stay_down(database, seconds):
    """Move every stored time back, as if the bot had been down that long."""
    snapshot, _ = await stored(database)
    snapshot["table"]["timers"]["clock"]["starts_at"] -= seconds
    await sql(
        database, f"UPDATE tables SET wake_at = wake_at - {seconds}, snapshot = :s", s=json.dumps(snapshot)
    )
    await sql(database, f"UPDATE marks SET at = at - {seconds} WHERE name IN ('heard', 'listening since')")


async def test_after_a_kill_and_a_day_down_the_hands_turn_and_buttons_are_as_they_were(
    api, database, tmp_path
):
    async with Process(api, database, tmp_path) as bot:
        duel = await Duel.begin(api, timer="10m")
        await duel.move()
        hands, mover, board, (_, state) = await duel.hands(), duel.mover, duel.board, await stored(database)
        assert len(set(hands)) > 1
        await bot.kill()
        await stay_down(database, DAY)

        await bot.start()

        await eventually(lambda: sql(database, "SELECT id FROM tables WHERE wake_at > active_at"))
        assert (await stored(database))[1] == state
        assert (duel.mover, duel.board, await duel.hands()) == (mover, board, hands)
        await duel.move()
        assert await causes(database) == ["person", "person"]


async def test_a_move_that_was_saved_but_never_shown_or_confirmed_counts_once(api, sqlite, tmp_path):
    async with Process(api, sqlite, tmp_path) as bot:
        duel = await Duel.begin(api)
        await api.until(lambda: api.updates.listening, PATIENCE)
        hangs = [api.inject(Hang(DAY), name, times=9) for name in ("editMessageText", "getUpdates")]
        assert "✅" in (await duel.press()).text
        await bot.kill()
        assert api.updates.pending  # so it comes again
        for hang in hangs:
            hang.cancel()

        await bot.start()

        await duel.moved_on()
        await api.until(lambda: not api.updates.pending, PATIENCE)
        await duel.move()
        assert await causes(sqlite) == ["person", "person"]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL], ids=lambda how: how.name)
async def test_a_stop_leaves_no_ai_process_and_a_sound_database(api, sqlite, tmp_path, how):
    ann, api.answer_deadline = api.user("Ann"), PATIENCE
    async with Process(api, sqlite, tmp_path) as bot:
        await begin(api, ann.private, [ann], "colourbet")
        playing = asyncio.create_task(play_out(ann.private, [ann]))
        await eventually(lambda: sql(sqlite, "SELECT number FROM log WHERE cause = 'ai'"))
        playing.cancel()
        children = psutil.Process(bot.process.pid).children()
        assert children

        code = await bot.stop(how)

    await api.until(lambda: not any(map(is_alive, children)), PATIENCE)
    if how != signal.SIGKILL:
        assert code == 0
        assert len(bot.output.splitlines()) == 2, bot.output  # where to play, and nothing else
        assert not (tmp_path / "bluffhouse.db-wal").exists()
    with closing(sqlite3.connect(tmp_path / "bluffhouse.db")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


async def test_sigterm_lets_a_write_in_flight_finish(api, sqlite, tmp_path):
    async with Process(api, sqlite, tmp_path) as bot:
        duel = await Duel.begin(api)
        before, hang = status_of(duel.board), api.inject(Hang(0.7), "editMessageText")
        duel.press()
        await api.until(lambda: not hang.left, PATIENCE)
        assert await bot.stop() == 0
    assert status_of(duel.board) != before


async def test_a_stop_during_a_commit_still_sends_what_that_commit_planned(api, sqlite, pool):
    chat, committing = api.group("Friends", members=[api.user("Ann")]), asyncio.Event()

    async def say(text):
        await bot.store.run(lambda tx: outbox.send(tx, chat.id, Content(text)))

    async def is_all_sent(tx):
        return not (await tx.outboxes.get(chat.id)).due_at

    async def slow_disk(tx):
        if chat.id in tx.outboxes.changed:
            committing.set()
            await asyncio.sleep(0.2)

    async with running(api, sqlite, pool) as bot:
        await say("Hello")
        await eventually(lambda: bot.store.run(is_all_sent))
        bot.store.last_steps.append(slow_disk)
        saying = asyncio.create_task(say("Goodbye"))
        await committing.wait()
    await saying
    assert chat.find("Goodbye")
