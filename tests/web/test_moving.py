"""A code that moves a guest to another browser."""

import json

import pytest

from bluffhouse.host import moving
from bluffhouse.web import limits
from tests.web.wire import init_data


async def code_of(visitor):
    return (await visitor.granted("move"))["code"]


async def greet_again(*visitors):
    for visitor in visitors:
        await visitor.until(lambda visitor=visitor: visitor.heard("moved"))
        await visitor.granted("hello")


async def test_a_code_moves_seats_to_the_other_browser_and_works_once(visit):
    old, new, third = await visit("Ann"), await visit(), await visit()
    room = await old.open("coup")
    await old.granted("say", table=room, text="see you there")
    solo = await old.open("coup", solo=True)
    code = await code_of(old)
    assert (await new.granted("move", code=f" {code.lower().replace('-', ' ')}"))["name"] == "Ann"
    await old.refused("press", table=room, text="ai")
    await greet_again(old, new)

    assert (await new.watch(solo))["hand"]
    assert ((await new.watch(room))["seat"], new.table["is_host"]) == (0, True)
    assert (await old.granted("tables"))["tables"] == []
    assert "private game" in await old.refused("watch", table=solo)
    assert "mistyped, used or too old" in await third.refused("move", code=code)
    for visitor, is_theirs in ((old, False), (new, True)):
        async with visitor.http.get(f"{visitor.address}/export") as export:
            assert ("see you there" in await export.text()) == is_theirs


async def test_a_guest_can_move_back(visit):
    first, second = await visit(), await visit()
    solo = await first.open("coup", solo=True)
    for giver, taker in ((first, second), (second, first)):
        await taker.granted("move", code=await code_of(giver))
        await greet_again(giver, taker)
        await taker.watch(solo)
        await giver.refused("watch", table=solo)


async def test_a_code_ends_with_its_time_and_with_the_next_code(visit, monkeypatch):
    old, new = await visit(), await visit()
    earlier = await code_of(old)
    monkeypatch.setattr(moving, "CODE_MINUTES", 0)
    for code in (earlier, await code_of(old)):
        assert "too old" in await new.refused("move", code=code)


async def test_an_export_says_whether_a_code_is_out_but_not_what_it_is(visit):
    with_code, without = await visit(), await visit()
    code = await code_of(with_code)
    for visitor in (with_code, without):
        async with visitor.http.get(f"{visitor.address}/export") as export:
            text = await export.text()
        assert json.loads(text)["has_moving_code"] == (visitor is with_code)
        assert code not in text


async def test_being_forgotten_cancels_a_code(visit):
    old, new = await visit(), await visit()
    code = await code_of(old)
    await old.granted("forget")
    assert "too old" in await new.refused("move", code=code)


async def test_a_browser_keeps_its_own_seats_until_it_is_forgotten(visit):
    old, new = await visit(), await visit()
    await new.open("coup", solo=True)
    code = await code_of(old)
    assert "from this browser" in await old.refused("move", code=code)
    assert "of its own" in await new.refused("move", code=code)
    await new.granted("forget")
    await new.granted("move", code=code)


@pytest.mark.parametrize("code", ["", "é" * 500])
async def test_tries_are_limited(visit, code):
    ann = await visit()
    answers = [await ann.refused("move", code=code) for _ in range(limits.MOVING_CODES.at_once + 3)]
    assert "mistyped" in answers[0]
    assert "reached a limit" in answers[-1]


async def test_a_telegram_user_needs_no_code(api, visit):
    ann = await visit(init_data=init_data(api.token, 7))
    assert "need no code" in await ann.refused("move")
