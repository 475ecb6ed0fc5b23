"""Launch data, and tables that belong to a chat."""

import time
from urllib.parse import quote

import pytest

from bluffhouse.kit import Refusal
from bluffhouse.web.identity import Visitor, telegram_user
from tests.support.people import begin, friends
from tests.web.wire import init_data

TOKEN = "123:abc"


def test_signed_launch_data_names_its_user():
    data = init_data(TOKEN, 7, "Zoë & co", language="fr-CA", start_param="table", signature="x", chat_type="")
    assert telegram_user(data, TOKEN, time.time()) == Visitor("tg:7", "Zoë & co", "fr", "table")


@pytest.mark.parametrize(
    ("data", "token"),
    [
        (init_data("123:another", 7), TOKEN),
        (init_data(TOKEN, 7).replace("Ann", "Eve"), TOKEN),
        (init_data(TOKEN, 7) + "&start_param=added", TOKEN),
        (init_data(TOKEN, 7) + "&user=" + quote('{"id":8}'), TOKEN),
        (init_data(TOKEN, 7).partition("&hash")[0], TOKEN),
        (init_data(TOKEN, 7) + "é%ff", TOKEN),
        (init_data(TOKEN, 7, user="{}"), TOKEN),
        (init_data(TOKEN, 7, auth_date="soon"), TOKEN),
        (init_data("", 7), None),
        ("", TOKEN),
    ],
    ids=range(10),
)
def test_forged_or_malformed_launch_data_is_refused(data, token):
    with pytest.raises(Refusal, match="did not confirm"):
        telegram_user(data, token, time.time())


@pytest.mark.parametrize("age", [86_500, -1000])
def test_launch_data_from_another_time_is_refused(age):
    with pytest.raises(Refusal, match="too long"):
        telegram_user(init_data(TOKEN, 7, age=age), TOKEN, time.time())


async def test_a_groups_table_is_open_only_to_signed_users_with_a_seat(api, bot, visit):
    group, (ann, bob, cat) = friends(api, 3)
    await begin(api, group, [ann, bob], "coup")
    table_id = (await bot.table(group)).id
    seated = await visit(init_data=init_data(api.token, bob.id), cookie=False)
    member = await visit(init_data=init_data(api.token, cat.id, start_param=table_id))

    table = await seated.watch(table_id)
    assert (table["seat"], len(table["hand"][0]["cards"])) == (1, 2)
    for outsider in (member, await visit()):
        assert "Telegram chat" in await outsider.refused("watch", table=table_id)
        assert "Telegram chat" in await outsider.refused("press", table=table_id, text="join")
        assert outsider.heard("table") == []


async def test_a_page_is_shut_when_its_user_leaves_from_the_chat(api, bot, visit):
    group, people = friends(api, 3)
    await begin(api, group, people, "coup")
    page = await visit(init_data=init_data(api.token, people[1].id))
    await page.watch((await bot.table(group)).id)
    people[1].say(group, "/leave")
    assert "Telegram chat" in (await page.until(lambda: page.heard("shut")))[0]["text"]


async def test_a_refused_greeting_does_not_fall_back_on_an_earlier_one(visit):
    ann = await visit()
    assert "did not confirm" in await ann.refused("hello", init_data="hash=0")
    await ann.refused("tables")
