import asyncio
import contextlib

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram.error import BadRequest, Conflict, InvalidToken

from tests.standin import StandIn
from tests.standin.webhook import SECRET_HEADER, is_loopback


@contextlib.asynccontextmanager
async def webhook(bot, handler):
    async with RawTestServer(handler, host="127.0.0.1") as server:
        await bot.set_webhook(str(server.make_url("/hook")), secret_token="hush")
        yield
        await bot.delete_webhook()


async def test_updates_stay_until_a_higher_offset_confirms_them(bot, ann):
    for text in "abc":
        ann.say(ann.private, text)
    first, second = await bot.get_updates(limit=2)
    assert (await bot.get_updates())[0] == first
    assert [u.message.text for u in await bot.get_updates(offset=second.update_id + 1)] == ["c"]


async def test_allowed_updates_are_remembered(bot, board, group, ann, inbox):
    await bot.get_updates(allowed_updates=["callback_query"])
    await bot.get_updates()
    ann.say(group, "/play")
    ann.press(board, "raise")
    assert [bool(update.callback_query) for update in await inbox()] == [True]


async def test_presses_expire_but_messages_wait(connect):
    async with StandIn(callback_lifetime=0) as api:
        bot, ann = await connect(api), api.user("Ann")
        ann.press(ann.say(ann.private, "Hi"), "data")
        assert [bool(update.message) for update in await bot.get_updates()] == [True]


async def test_a_second_poll_ends_the_first(api, bot, connect):
    first = asyncio.create_task(bot.get_updates(timeout=5))
    await api.until(lambda: api.updates.listening)
    await (await connect(api)).get_updates()
    with pytest.raises(Conflict, match="other getUpdates"):
        await first


async def test_a_revoked_token_ends_the_poll_and_all_else(api, bot):
    poll = asyncio.create_task(bot.get_updates(timeout=5))
    await api.until(lambda: api.updates.listening)
    api.revoke_token()
    with pytest.raises(InvalidToken):
        await poll
    with pytest.raises(InvalidToken):
        await bot.get_me()


async def test_a_duplicate_comes_again_after_it_is_confirmed(api, bot, ann):
    api.duplicate_updates()
    ann.say(ann.private, "Hi")
    [update] = await bot.get_updates()
    assert await bot.get_updates(offset=update.update_id + 1) == (update,)
    assert await bot.get_updates(offset=update.update_id + 1) == ()


async def test_the_unparsable_update_is_unparsable(api, bot):
    api.push_unparsable_update()
    with pytest.raises(TypeError):
        await bot.get_updates()


async def test_a_webhook_is_retried_in_order_and_rules_out_polling(api, bot, ann):
    seen = []

    async def fail_once(request):
        seen.append(((await request.json())["message"]["text"], request.headers[SECRET_HEADER]))
        return web.Response(status=500 if len(seen) == 1 else 200)

    ann.say(ann.private, "a")
    async with webhook(bot, fail_once):
        ann.say(ann.private, "b")
        await api.until(lambda: not api.updates.pending)
        assert "500" in (await bot.get_webhook_info()).last_error_message
        with pytest.raises(Conflict, match="webhook is active"):
            await bot.get_updates()
    assert seen == [("a", "hush"), ("a", "hush"), ("b", "hush")]


async def test_a_webhook_gets_different_peoples_presses_at_once(api, bot, board, ann, bob):
    both = asyncio.Barrier(2)

    async def wait_for_the_other(request):
        await both.wait()
        return web.Response()

    async with webhook(bot, wait_for_the_other):
        ann.press(board, "raise")
        bob.press(board, "raise")
        assert await api.until(lambda: not api.updates.pending)


async def test_a_webhook_may_get_updates_twice_and_out_of_order(api, bot, ann):
    seen = []

    async def note(request):
        seen.append((await request.json())["update_id"])
        return web.Response()

    api.duplicate_updates()
    api.reorder_updates()
    async with webhook(bot, note):
        for _ in range(10):
            ann.say(ann.private, "Hi")
        await api.until(lambda: not api.updates.pending)
    assert (len(seen), len(set(seen))) == (20, 10)
    assert seen != sorted(seen)


async def test_only_loopback_http_is_a_webhook(bot):
    assert is_loopback("http://localhost:8080/hook")
    assert not is_loopback("http://127.0.0.1.invalid/hook")
    with pytest.raises(BadRequest, match="loopback"):
        await bot.set_webhook("not a URL")
