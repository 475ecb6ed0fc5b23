"""The rivals on the page's socket."""

from bluffhouse.games import GAMES
from tests.support.rivals import give_last_turn


async def test_a_win_offers_the_next_rung_and_the_record_moves_with_its_guest(visit, bot):
    old, new = await visit(), await visit()
    first, second = GAMES["zombie"].rungs[:2]
    assert "no such rival" in await old.refused("challenge", game="zombie", rival="nobody")
    table_id = (await old.granted("challenge", game="zombie", rival=first))["table"]
    await give_last_turn(bot, table_id)
    table = await old.watch(table_id)
    assert [seat["face"] for seat in table["seats"]] == [None, first]
    await old.press(f"m:{table['prompt']}:stop")
    table = await old.sees(lambda table: table["result"])
    assert table["said"]["seats"] == [1]
    following = await old.press(table["result"]["controls"][0]["action"])
    assert (await old.watch(following["table"]))["seats"][1]["face"] == second

    await new.granted("move", code=(await old.granted("move"))["code"])
    await new.until(lambda: new.heard("moved"))
    await new.granted("hello")
    rungs = (await new.granted("ladder", game="zombie"))["rungs"]
    assert [(rung["is_beaten"], rung["is_next"]) for rung in rungs[:2]] == [(True, False), (False, True)]
    await new.granted("forget")
    assert (await new.granted("ladder", game="zombie"))["rungs"][0]["is_next"]
