"""Boards that are gone, out of date or somewhere unusual, and messages that will not go."""

import math

import pytest

from bluffhouse.store.copying import copy
from bluffhouse.store.engine import parse_url
from bluffhouse.telegram.outgoing import deliveries, takeover
from bluffhouse.telegram.outgoing.mail import Post, change_mail
from tests.standin import Error, ServerError
from tests.support.nights import night_message
from tests.support.party import Party
from tests.support.people import board_of, move_buttons
from tests.support.service import running


@pytest.mark.parametrize("command", ["/play", "/play colourbet", "/join", "/begin", "/hand", "/rules"])
async def test_any_command_brings_a_deleted_board_back(party, command):
    await party.start()
    party.group.delete(party.board)
    await party.say(party.ann, command)
    assert party.group.find("make the first bid", button="My cards")


async def test_a_restored_database_redraws_its_boards_and_a_tap_mends_one_that_it_never_knew(
    api, sqlite, pool
):
    restored = sqlite.replace("bluffhouse.db", "restored.db")
    async with running(api, sqlite, pool) as bot:
        party = Party(api, bot)
        await party.start()
        await copy(parse_url(sqlite), parse_url(restored))
        await party.move()
        await party.say(party.ann, "/board")
        later = party.board
        elsewhere = api.group("Elsewhere", members=party.people)
        await party.say(party.ann, "/play coup", elsewhere)

    async with running(api, restored, pool) as party.bot:
        await party.until(lambda: "make the first bid" in party.board.text)
        await party.tap(party.ann, later, move_buttons(later)[0])
        assert later.deleted
        await party.move()
        assert (await party.table()).match.step == 1

        lobby = board_of(elsewhere)
        await party.tap(party.ben, lobby, "Join")
        assert (lobby.text, lobby.buttons) == ("This table no longer exists.", [])


async def test_another_bot_posts_boards_of_its_own_and_a_restart_posts_nothing(api, party):
    await party.start()
    old, calls = party.board, len(api.calls_to("editMessageText"))
    await takeover.take_over(party.bot.store, api.bot.id)
    await party.quiet()
    assert party.board is old

    await takeover.take_over(party.bot.store, api.bot.id + 1)
    await party.quiet()
    assert party.board is not old
    assert (len(api.calls_to("editMessageText")), old.deleted) == (calls, False)


async def test_a_takeover_begins_with_the_latest_play_and_a_chat_that_moves_need_not_wait(
    api, party, monkeypatch
):
    monkeypatch.setattr(takeover, "CHATS_A_SECOND", 1 / 3600)
    groups = woken, _, latest, _ = [api.group(title, members=party.people) for title in "ABCD"]
    for group in groups:
        await party.say(party.ann, "/play coup", group)
    await party.say(party.ben, "/join", latest)
    boards = {group: board_of(group) for group in groups}

    await takeover.take_over(party.bot.store, api.bot.id + 1)
    await party.quiet()
    assert [group for group in groups if board_of(group) is not boards[group]] == [latest]

    await party.say(party.ben, "/join", woken)
    assert [group for group in groups if board_of(group) is not boards[group]] == [woken, latest]


async def test_a_stale_tap_mends_a_board_that_we_took_to_be_right(api, party):
    await party.start()
    board = party.board
    api.inject(Error(400, "Bad Request: message is not modified"), "editMessageText")
    await party.move()
    assert "make the first bid" in board.text
    await party.tap(party.dev, board, move_buttons(board)[0])
    assert "bid higher" in board.text


async def left_in_the_mail(party, *, attempts):
    """A file, as the last release queued them, with a message behind it."""

    async def queue(tx):
        async with change_mail(tx, party.group.id) as mail:
            mail.post(Post("Here", file=("a.txt", "a")))
            mail.post(Post("Behind it"))
            for _ in range(attempts):
                deliveries.Send(mail.posts[0]).started(mail, tx.now)

    await party.bot.store.run(queue)
    await party.until(lambda: party.group.find("Behind it"))


@pytest.mark.parametrize("fault", [ServerError(502), Error(413, "Too Large")], ids=["502", "413"])
async def test_a_file_that_will_not_go_is_given_up(api, party, fault):
    api.inject(fault, "sendDocument", times=math.inf)
    await left_in_the_mail(party, attempts=0)
    assert len(api.calls_to("sendDocument")) == 3


async def test_attempts_in_which_the_process_died_count_too(api, party):
    await left_in_the_mail(party, attempts=3)
    assert not api.calls_to("sendDocument")


async def test_a_reply_that_keeps_failing_gives_way_to_the_board(api, party):
    await party.start()
    api.inject(ServerError(502), "sendMessage", times=math.inf)
    party.dev.say(party.group, "/top")
    (await party.mover()).say(party.group, "/bid 2 red")
    await party.until(lambda: "at least 2 ❤️" in party.board.text)


async def test_a_game_opened_under_a_post_stays_in_its_thread(party):
    post = party.cat.say(party.group, "As a channel's post arrives in its group")
    comment = party.dev.say(party.group, "cards?", reply_to=post)
    for person, line in [
        (party.ann, "/play zombie"),
        (party.ann, "/set target 5"),
        (party.ben, "/join"),
        (party.ann, "/begin"),
    ]:
        await party.say(person, line, reply_to=comment)
    await party.say(party.ben, "/board", reply_to=comment)
    await party.wait(10)
    await party.finish(party.people[:2])

    assert {write.message.to_json().get("message_thread_id") for write in party.group.writes} == {post.id}


async def test_a_game_goes_on_when_topics_are_switched_off(api, party):
    party.group = api.group("Forum", members=party.people, admins=[party.ann], forum=True)
    cards = party.group.topic("Cards")
    await party.say(party.ann, "/set topic here", topic=cards)
    table = await party.start(topic=cards)
    party.group.forum = False

    await party.say(party.dev, "/board")
    assert party.board.topic is None
    await party.say(party.at(table, table.people_awaited[0]), "/bid 2 red")
    assert "at least 2 ❤️" in party.board.text
    assert "closed" in await party.say(party.ann, "/stop")

    await party.say(party.ben, "/play coup")
    assert (await party.table()).game_key == "coup"


async def test_another_bot_posts_a_nights_message_again(api, party):
    await party.say(party.ann, "/night")
    await party.quiet()
    old = night_message(party.group)
    await takeover.take_over(party.bot.store, api.bot.id + 1)
    await party.quiet()
    assert night_message(party.group) is not old
