"""What a move costs a busy process, and what gives way when there is too much play."""

import asyncio

import pytest

from bluffhouse.host.scheduler import GRACE
from bluffhouse.store import strain
from bluffhouse.telegram.incoming.dispatch import Dispatcher
from bluffhouse.telegram.incoming.intake import WORTH_A_COMMIT
from bluffhouse.telegram.outgoing import courier
from bluffhouse.telegram.outgoing import round as rounds
from tests.ops.duel import get
from tests.standin import Error
from tests.support.party import CLOCK
from tests.support.people import move_buttons


@pytest.fixture
def busy(monkeypatch):
    """From when it is called, outcomes wait for the chat's next commit."""

    def begin():
        monkeypatch.setattr(courier, "BUSY_ROUNDS", 0)

    return begin


async def move(party):
    """Unlike `party.move`, it waits only for the board."""
    board, edits = party.board, party.board.edits
    await (await party.mover()).tap(board, move_buttons(board)[0])
    await party.until(lambda: board.edits > edits)


async def test_a_move_on_a_busy_process_writes_its_table_once(party, busy):
    before = await party.start()
    busy()
    for _ in range(3):
        await move(party)
    assert (await party.table()).revision == before.revision + 3


async def test_a_busy_process_starts_the_clock_from_when_the_board_was_drawn(party, busy, monkeypatch):
    await party.start()
    busy()
    monkeypatch.setattr(rounds, "LONGEST_REST", 0.5)
    await move(party)
    await party.quiet()
    timers = (await party.table()).timers
    assert timers.clock.running
    assert f'unix="{int(timers.clock.deadline)}"' in party.api.calls_to("editMessageText")[-1].params["text"]


async def test_a_busy_process_repeats_an_edit_that_failed(party, busy):
    await party.start()
    busy()
    party.api.inject(Error(502, "Bad Gateway"), "editMessageText")
    await move(party)
    assert f"👉 {(await party.mover()).name}" in party.board.text


@pytest.mark.parametrize(("count", "stored"), [(1, False), (WORTH_A_COMMIT, True)])
async def test_only_a_batch_of_updates_is_stored_before_it_is_handled(party, monkeypatch, count, stored):
    found, handle = [], Dispatcher.handle

    async def watched(self, arrival):
        found.append(await party.bot.store.run(lambda tx: tx.inbox.get(arrival.id)) is not None)
        await handle(self, arrival)

    monkeypatch.setattr(Dispatcher, "handle", watched)
    people = [party.api.user(f"Guest{number}") for number in range(count)]
    await party.until(lambda: party.api.updates.listening)
    for person in people:
        person.say(person.private, "/help")
    await party.until(lambda: all(person.private.bot_messages for person in people))
    assert found == [stored] * count


async def test_an_overload_turns_new_tables_away_while_games_go_on_and_then_ends(party, monkeypatch):
    async def health():
        status, body = await get(party.bot.address, "/healthz")
        return status, body.get("overloaded")

    async def nothing(_):
        pass

    table = await party.start()
    monkeypatch.setattr(strain, "LASTING", 0)
    monkeypatch.setattr(strain, "COOLING", 3600)
    await asyncio.gather(*(party.bot.store.run(nothing) for _ in range(strain.LONG_QUEUE)))

    assert await health() == (200, True)
    for command in ("/play zombie", "/night"):
        assert "too busy" in await party.say(party.dev, command)
    await party.move()
    await party.wait(CLOCK)
    assert (await party.table()).match.step == table.match.step + 1
    await party.wait(GRACE)
    assert (await party.table()).match.step == table.match.step + 2

    monkeypatch.setattr(strain, "COOLING", 0)
    await asyncio.gather(*(party.bot.store.run(nothing) for _ in range(strain.LONG_QUEUE)))
    assert await health() == (200, None)
    assert "Zombie Dice" in await party.say(party.dev, "/play zombie")
