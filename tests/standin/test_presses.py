"""Button presses, their answers, and the ephemeral messages that may follow them."""

import asyncio

import pytest
from telegram import BotCommand
from telegram.error import BadRequest, EndPointNotFound, TelegramError

from tests.standin import Unanswered


def send_ephemeral(bot, group, reply=None, **parameters):
    extra = {"ephemeral_message_parameters": parameters, "reply_parameters": reply}
    return bot.send_message(group.id, "…", api_kwargs=extra)


def edit_panel(bot, group, user, text, ephemeral_id=1):
    key = {"chat_id": group.id, "receiver_user_id": user.id, "ephemeral_message_id": ephemeral_id}
    return bot.do_api_request("editEphemeralMessageText", key | {"text": text})


async def test_a_tap_returns_its_one_answer(bot, board, bob):
    tap = asyncio.create_task(bob.tap(board, "Raise"))
    query = (await bot.get_updates(timeout=5))[0].callback_query
    await query.answer(query.data, show_alert=True)
    answer = await tap
    assert (answer.text, answer.alert, query.from_user.id) == ("raise", True, bob.id)
    assert 0 < answer.seconds < 5
    with pytest.raises(BadRequest, match="too old"):
        await query.answer()


async def test_a_label_must_pick_one_button(board, bob):
    with pytest.raises(AssertionError, match="2 buttons match"):
        await bob.tap(board, "Rai")


async def test_a_late_answer_is_refused(api, bot, board, bob):
    api.answer_deadline = 0.01
    press = bob.press(board, "forged")
    with pytest.raises(Unanswered):
        await press
    with pytest.raises(BadRequest, match="too old"):
        await bot.answer_callback_query(press.id)
    assert api.unanswered == [press]


async def test_an_answer_is_short_and_links_only_to_the_bot(api, bot, board, bob):
    press = bob.press(board, "raise")
    with pytest.raises(BadRequest, match="too_long"):
        await bot.answer_callback_query(press.id, "x" * 201)
    with pytest.raises(BadRequest, match="Url_invalid"):
        await bot.answer_callback_query(press.id, url="t.me/other_bot?start=x")
    await bot.answer_callback_query(press.id, url=f"t.me/{api.bot_username}?start=x")
    assert bob.follow((await press).url).text == "/start x"


async def test_a_press_on_a_deleted_message_has_no_content(group, board, bob, inbox):
    group.delete(board)
    bob.press(board, "raise")
    assert not (await inbox())[0].callback_query.message.is_accessible


async def test_a_panel_is_seen_by_its_owner_alone(api, bot, group, board, ann, bob, inbox):
    sent = await send_ephemeral(bot, group, callback_query_id=bob.press(board, "hand").id)
    assert sent.message_id == 0
    await edit_panel(bot, group, bob, "Duke", sent.api_kwargs["ephemeral_message_id"])
    [panel] = group.panels(bob)
    assert "Duke" in group.transcript(bob)
    assert "Duke" not in group.transcript(ann)
    assert [version.text for version in group.history] == ["Board"]
    bob.press(panel, "tax")
    assert (await inbox())[-1].callback_query.message.message_id == 0
    with pytest.raises(BadRequest, match="caption_too_long"):
        await edit_panel(bot, group, bob, "x" * 1025)
    panel.vanish()
    with pytest.raises(BadRequest, match="not found"):
        await edit_panel(bot, group, bob, "Captain")


async def test_only_an_admin_bot_needs_no_fresh_trigger(api, bot, group, board, bob):
    api.trigger_window = 0
    with pytest.raises(BadRequest, match="too old"):
        await send_ephemeral(bot, group, callback_query_id=bob.press(board, "hand").id)
    with pytest.raises(BadRequest, match="Bot_not_admin"):
        await send_ephemeral(bot, group, receiver_user_id=bob.id)
    group.promote(api.bot)
    await send_ephemeral(bot, group, receiver_user_id=bob.id)
    assert len(group.panels(bob)) == 1


async def test_an_ephemeral_command_is_hidden_and_is_a_trigger(bot, group, bob, inbox):
    await bot.set_my_commands([BotCommand("hand", "My hand", api_kwargs={"is_ephemeral": True})])
    bob.say(group, "/hand")
    command = (await inbox())[0].message
    reply = {"ephemeral_message_id": command.api_kwargs["ephemeral_message_id"]}
    await send_ephemeral(bot, group, reply, receiver_user_id=bob.id)
    assert (command.message_id, group.messages, len(group.panels(bob))) == (0, [], 1)
    assert bob.say(group, "/hand", old_client=True) in group.messages


async def test_an_old_server_posts_in_public(api, bot, group, board, bob):
    api.ephemeral = "ignored"
    sent = await send_ephemeral(bot, group, callback_query_id=bob.press(board, "hand").id)
    assert group.messages[-1].id == sent.message_id != 0
    with pytest.raises(EndPointNotFound):
        await edit_panel(bot, group, bob, "Duke")
    assert api.violations == []


async def test_a_misspelt_parameter_posts_in_public(api, bot, group, bob):
    await send_ephemeral(bot, group, receiver_id=bob.id)
    assert len(group.messages) == 1
    assert "receiver_id" in api.violations[0]


@pytest.mark.parametrize(("mode", "error"), [("refused", "Bot_not_admin"), ("limited", "Flood control")])
async def test_a_server_may_turn_panels_down(api, bot, group, board, bob, mode, error):
    api.ephemeral = mode
    with pytest.raises(TelegramError, match=error):
        await send_ephemeral(bot, group, callback_query_id=bob.press(board, "hand").id)
    assert (group.panels(bob), api.floods) == ([], 0)


@pytest.mark.parametrize("uses_quota", [False, True])
async def test_panels_may_use_the_groups_quota(api, bot, group, board, bob, uses_quota):
    api.flood_limits, api.ephemeral_uses_quota = True, uses_quota
    sends = (send_ephemeral(bot, group, callback_query_id=bob.press(board, "hand").id) for _ in range(6))
    await asyncio.gather(*sends, return_exceptions=True)
    assert (len(group.panel_writes), api.floods) == ((5, 1) if uses_quota else (6, 0))
