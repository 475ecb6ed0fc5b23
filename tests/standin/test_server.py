"""The wire, the flood limits, faults and waiting."""

import asyncio
import math

import aiohttp
import pytest
from telegram.error import Forbidden, InvalidToken, NetworkError, RetryAfter, TimedOut

from tests.standin import Drop, Error, Hang, LostReply, ServerError, StandIn, TooManyRequests
from tests.standin.chats import UNRECORDED_BACKLOG
from tests.standin.flood import GroupQuota, PrivateQuota


async def post(api, method, **request):
    async with (
        aiohttp.ClientSession() as http,
        http.post(f"{api.url}/bot{api.token}/{method}", **request) as r,
    ):
        return r.status, await r.json()


@pytest.mark.parametrize("encoding", ["data", "json"])
async def test_each_field_is_decoded_by_its_own_type(api, group, encoding):
    _, body = await post(api, "sendmessage", **{encoding: {"chat_id": str(group.id), "text": 123}})
    assert (body["result"]["text"], body["result"]["chat"]["id"]) == ("123", group.id)


async def test_mistaken_requests_are_violations(api, group):
    assert (await post(api, "sendTelegram"))[0] == 404
    assert (await post(api, "getChat", json={"chat_id": "Friends"}))[0] == 400
    assert (await post(api, "getChat"))[0] == 400
    assert (await post(api, "getMe", json={"colour": "red"}))[0] == 200
    assert len(api.violations) == 4


async def test_a_wrong_token_is_refused(api, connect):
    with pytest.raises(InvalidToken):
        await connect(api, token="1:wrong")


def test_a_groups_windows_slide():
    quota = GroupQuota(time_scale=1)
    assert [quota.take(now) for now in (0, 1, 2, 3, 4, 4.5, 5, 5.5)] == [0, 0, 0, 0, 0, 0.5, 0, 0.5]
    assert not any(quota.take(now) for now in range(10, 38, 2))
    assert [quota.take(now) for now in (50, 60)] == [10, 0]


def test_a_private_chat_allows_a_burst_and_then_one_a_second():
    quota = PrivateQuota(time_scale=1)
    assert [quota.take(now) for now in (0, 0, 0, 0, 1, 1.5)] == [0, 0, 0, 1, 0, 0.5]


async def test_sends_and_edits_share_a_quota_and_deletes_are_free(api, bot, group):
    api.flood_limits = True
    message = await bot.send_message(group.id, "0")
    for number in "1234":
        await message.edit_text(number)
    with pytest.raises(RetryAfter) as refusal:
        await bot.send_message(group.id, "5")
    assert 1 <= refusal.value.retry_after.total_seconds() <= 5
    await message.delete()
    await bot.send_message(api.group().id, "Elsewhere")
    assert api.floods == 1


async def test_time_scale_shrinks_the_windows(connect):
    async with StandIn(time_scale=0.001) as api:
        bot, group = await connect(api), api.group()
        for _ in range(21):
            await bot.send_message(group.id, "Hi")
            await asyncio.sleep(0.004)
        assert (len(group.writes), api.floods) == (21, 0)


@pytest.mark.parametrize(
    ("fault", "error", "posted"),
    [
        (TooManyRequests(7), RetryAfter, 0),
        (ServerError(500), NetworkError, 0),
        (ServerError(502, json=False), NetworkError, 0),
        (Error(403, "Forbidden: the group chat was deleted"), Forbidden, 0),
        (Hang(30), TimedOut, 0),
        (Drop(), NetworkError, 0),
        (LostReply(), NetworkError, 1),
    ],
)
async def test_a_fault_strikes_once_and_only_where_it_is_aimed(api, bot, group, fault, error, posted):
    api.inject(fault, "sendMessage", group)
    await bot.send_message(api.group().id, "Elsewhere")
    await bot.get_chat(group.id)
    with pytest.raises(error):
        await bot.send_message(group.id, "Struck", read_timeout=0.2 if error is TimedOut else 5)
    await bot.send_message(group.id, "Spared")
    assert (len(group.messages), api.floods, api.violations) == (posted + 1, 0, [])


async def test_a_lasting_fault_can_be_cancelled(api, bot):
    outage = api.inject(ServerError(), times=math.inf)
    for _ in range(3):
        with pytest.raises(NetworkError):
            await bot.get_me()
    outage.cancel()
    assert (await bot.get_me()).username == api.bot_username


async def test_chaos_repeats_with_its_seed(api, bot):
    for _ in range(2):
        api.chaos(0.5, seed=3, hang=0)
        for _ in range(20):
            await asyncio.gather(bot.get_me(), return_exceptions=True)
    faults = [call.fault for call in api.calls[-40:]]
    assert faults[:20] == faults[20:]
    assert 0 < faults.count(None) < 40


async def test_a_wait_that_fails_shows_the_chats(api, board):
    with pytest.raises(AssertionError, match=r"(?s)Friends.*Board.*\[Raise\].*sendMessage"):
        await api.until(lambda: board.edits, timeout=0.01)


async def test_a_change_wakes_only_its_own_chat(api, group, ann):
    here, elsewhere = (asyncio.create_task(chat.changed()) for chat in (group, api.group()))
    ann.say(group, "Hello")
    await here
    assert not elsewhere.done()
    elsewhere.cancel()


async def test_without_recording_little_is_kept_but_the_board_is(api, bot, group, board, bob):
    api.record, api.answer_deadline, api.trigger_window = False, 0, 0
    calls = len(api.calls)
    for _ in range(100):
        bob.say(group, "Chatter")
        bob.press(board, "raise")
    await bot.edit_message_text("Still here", group.id, board.id)
    assert (len(group.messages), len(group.history), len(api.calls)) == (UNRECORDED_BACKLOG, 1, calls)
    assert len(api.presses) <= 1
