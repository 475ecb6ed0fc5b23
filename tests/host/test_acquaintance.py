"""Rivals carry a person's public habits from one game to the next, through a real database."""

import json
from functools import cache

import pytest

from bluffhouse.games import GAMES
from bluffhouse.host import export, forgetting, moving, question
from bluffhouse.host.host import Host
from bluffhouse.host.question import Question
from bluffhouse.kit import RIVALS, Mind
from bluffhouse.kit.log import facts_seen
from bluffhouse.kit.tells import CHANCES_REMEMBERED, Tell, merged, recalled, tallied
from bluffhouse.store.store import open_store
from tests.support.matches import begun
from tests.support.past import keep, played

GAME, RUNA = GAMES["colourbet"], Mind.of(RIVALS["runa"])


def against(mind, table):
    return table.with_player(1, person=None, mind=mind)


@cache
def finished():
    return played(GAME.key, {"slots": "3"})


def shown():
    return tallied(GAME.sightings(facts_seen(None, finished().log.unsaved)))[0]


async def handed(store, mind=RUNA, person="tg:1", **setup):
    """The question that an AI is asked in the next game, where the person has another seat."""
    table = begun(GAME, 3)
    [asked] = table.prompt.awaited
    seat = (asked + 1) % 3
    for other in range(3):
        table = table.with_player(other, person=person if other == seat else None, mind=mind)
    return seat, await store.run(lambda tx: Question.of(tx, table.with_setup(**setup), asked, mind))


async def known(store, *args, **more):
    seat, asked = await handed(store, *args, **more)
    return asked.tells.get(seat, {})


async def test_what_a_rival_saw_reaches_its_thinking_in_the_next_game(database, monkeypatch):
    async with open_store(database) as store:
        await keep(store, against(RUNA, finished()))
        seat, asked = await handed(store)
    monkeypatch.setattr(type(GAME), "choose", lambda game, view, seen, *_: recalled(seen, seat, "doubts"))
    assert question.choose(asked) == shown()["doubts"] != Tell()


async def test_only_a_rival_in_an_ordinary_game_is_told(sqlite):
    async with open_store(sqlite) as store:
        await keep(store, against(RUNA, finished()))
        assert await known(store) == shown()
        assert await known(store, Mind("hard")) == {}
        assert await known(store, daily=5) == {}
        assert await known(store, lesson="en") == {}


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda table: against(Mind("hard"), table), id="no rival"),
        pytest.param(lambda table: table.with_setup(daily=5), id="daily"),
        pytest.param(lambda table: table.with_player(0, presence="away"), id="an AI stood in"),
    ],
)
async def test_nothing_is_learnt(sqlite, change):
    async with open_store(sqlite) as store:
        await keep(store, change(against(RUNA, finished())))
        assert await known(store) == {}


async def test_it_is_bounded_exported_and_forgotten(database):
    async with open_store(database) as store:
        await keep(store, against(RUNA, finished()), copies=CHANCES_REMEMBERED // 2)
        tells = await known(store)
        assert max(tell.chances for tell in tells.values()) == CHANCES_REMEMBERED

        exported = json.loads(json.dumps(await store.run(lambda tx: export.SECTIONS["person"](tx, "tg:1"))))
        assert exported["tells"] == {GAME.key: {habit: vars(tell) for habit, tell in tells.items()}}

        await store.run(lambda tx: forgetting.forget(Host(store), tx, "tg:1"))
        assert await known(store) == {}


async def test_it_follows_a_guest_to_another_browser(sqlite):
    async with open_store(sqlite) as store:
        await keep(store, against(RUNA, finished()), person="web:old")
        code = await store.run(lambda tx: moving.offer(tx, "web:old"))
        await store.run(lambda tx: moving.take_over(tx, "web:new", code))
        new, old = [await store.run(lambda tx, b=b: moving.guest_of(tx, b)) for b in ("web:new", "web:old")]
        assert await known(store, person=new) == shown()
        assert await known(store, person=old) == {}


def test_old_habits_fade():
    tells = {"lies": Tell(CHANCES_REMEMBERED, CHANCES_REMEMBERED)}
    for _ in range(12):
        tells = merged(tells, {"lies": Tell(0, 10)})
    assert tells["lies"].rate(0, 0) < 0.2
