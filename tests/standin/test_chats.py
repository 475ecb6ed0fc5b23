import pytest
from telegram import ForceReply
from telegram.error import BadRequest, ChatMigrated, Forbidden


async def test_edits_change_the_live_message_and_stay_in_the_history(api, bot, group, board):
    await bot.edit_message_text("Next", group.id, board.id)
    assert (board.text, board.edits, board.buttons) == ("Next", 1, [])
    assert [version.text for version in group.history] == ["Board", "Next"]
    assert [write.kind for write in group.writes] == ["send", "edit"]
    with pytest.raises(BadRequest, match="not modified"):
        await bot.edit_message_text("Next", group.id, board.id)
    assert api.violations == []


async def test_a_deleted_message_cannot_be_edited_deleted_or_answered(bot, group, board):
    group.delete(board)
    with pytest.raises(BadRequest, match="to edit not found"):
        await bot.edit_message_reply_markup(group.id, board.id)
    with pytest.raises(BadRequest, match="to delete not found"):
        await bot.delete_message(group.id, board.id)
    with pytest.raises(BadRequest, match="to be replied not found"):
        await bot.send_message(group.id, "Hm", reply_to_message_id=board.id)


async def test_only_an_admin_bot_deletes_what_others_wrote(api, bot, group, ann):
    message = ann.say(group, "Hello")
    with pytest.raises(BadRequest, match="can't be deleted"):
        await bot.delete_message(group.id, message.id)
    group.promote(api.bot)
    await bot.delete_message(group.id, message.id)
    assert group.messages == []


async def test_a_forced_reply_cannot_be_edited(bot, group):
    prompt = await bot.send_message(group.id, "Your clue?", reply_markup=ForceReply())
    with pytest.raises(BadRequest, match="can't be edited"):
        await prompt.edit_text("Too late")


async def test_a_private_chat_opens_only_from_the_persons_side(api, bot, group, ann, inbox):
    with pytest.raises(BadRequest, match="Chat not found"):
        await bot.send_message(ann.id, "Hi")
    ann.say(group, "/play")
    with pytest.raises(Forbidden, match="can't initiate"):
        await bot.send_message(ann.id, "Hi")
    ann.follow(f"https://t.me/{api.bot_username}?start=hand")
    await bot.send_message(ann.id, "Hi")
    assert [message.text for message in ann.private.messages] == ["/start hand", "Hi"]
    ann.block()
    with pytest.raises(Forbidden, match="blocked"):
        await bot.send_message(ann.id, "Hi")
    assert (await inbox())[-1].my_chat_member.new_chat_member.status == "kicked"


async def test_the_bot_hears_of_each_change_in_its_rights(api, bot, group, ann, inbox):
    group.add_bot(by=ann)
    group.promote(api.bot)
    group.mute_bot()
    with pytest.raises(BadRequest, match="enough rights"):
        await bot.send_message(group.id, "Hi")
    group.unmute_bot()
    group.kick_bot()
    with pytest.raises(Forbidden, match="kicked from the supergroup"):
        await bot.send_message(group.id, "Hi")
    statuses = [u.my_chat_member.new_chat_member.status for u in await inbox() if u.my_chat_member]
    assert statuses == ["member", "administrator", "restricted", "member", "kicked"]


async def test_members_and_admins_are_reported_as_they_are_now(bot, group, ann, bob):
    group.demote(ann)
    group.promote(bob)
    assert {admin.user.id for admin in await bot.get_chat_administrators(group.id)} == {
        bob.id,
        group.owner.id,
    }
    group.remove(ann)
    assert (await bot.get_chat_member(group.id, ann.id)).status == "left"
    assert (await bot.get_chat(group.id)).title == "Friends"
    await bot.leave_chat(group.id)
    with pytest.raises(Forbidden, match="not a member"):
        await bot.get_chat(group.id)


async def test_privacy_mode_passes_only_what_is_meant_for_the_bot(api, group, board, ann, inbox):
    ann.say(group, f"chatter with @{api.bot_username}")
    ann.say(group, "/bare")
    ann.say(group, "/theirs@other_bot")
    theirs = group.other_bot_posts()
    ann.say(group, "/lost")
    ann.say(group, f"/outranked@{api.bot_username}", reply_to=theirs)
    ann.say(group, f"/ours@{api.bot_username}")
    ann.say(group, "a reply", reply_to=board)
    assert [u.message.text for u in await inbox()] == ["/bare", f"/ours@{api.bot_username}", "a reply"]
    group.promote(api.bot)
    ann.say(group, "chatter")
    assert (await inbox())[-1].message.text == "chatter"


async def test_an_anonymous_admin_speaks_as_the_group(group, ann, inbox):
    ann.say(group, "/set timer 60", anonymous=True)
    message = (await inbox())[0].message
    assert (message.from_user.id, message.sender_chat.id) == (1087968824, group.id)
    assert list(message.parse_entities(["bot_command"]).values()) == ["/set"]


async def test_topics(api, bot, ann, inbox):
    forum = api.group("Forum", [ann], forum=True)
    games = forum.topic("Games")
    ann.say(forum, "/play", topic=games)
    ann.say(forum, "/play")
    *_, inside, general = (update.message for update in await inbox())
    assert (inside.is_topic_message, inside.reply_to_message.forum_topic_created.name) == (True, "Games")
    assert general.message_thread_id is None
    await bot.send_message(forum.id, "Board", message_thread_id=inside.message_thread_id)
    assert forum.find("Board").topic is games
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(forum.id, "Hi", message_thread_id=1)
    games.close()
    with pytest.raises(BadRequest, match="Topic_closed"):
        await bot.send_message(forum.id, "Hi", message_thread_id=games.id)
    games.delete()
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(forum.id, "Hi", message_thread_id=games.id)


async def test_a_reply_thread_is_not_a_topic(group, board, ann, inbox):
    ann.say(group, "Nice", reply_to=board)
    message = (await inbox())[0].message
    assert (message.message_thread_id, bool(message.is_topic_message)) == (board.id, False)


async def test_migration(api, bot, ann, inbox):
    group = api.group("Small", [ann], supergroup=False)
    ann.say(group, "Hello")
    board = await bot.send_message(group.id, "Board")
    old = group.migrate()
    leaving, arriving = (update.message for update in await inbox())
    assert (leaving.chat_id, leaving.migrate_to_chat_id) == (old.id, group.id)
    assert (arriving.chat_id, arriving.migrate_from_chat_id) == (group.id, old.id)
    with pytest.raises(ChatMigrated) as refusal:
        await bot.send_message(old.id, "Hi")
    assert refusal.value.new_chat_id == group.id
    await board.edit_text("Edited where nobody looks")
    assert group.messages == []
    with pytest.raises(BadRequest, match="to edit not found"):
        await bot.edit_message_text("Moved?", group.id, board.id)


async def test_files_travel_both_ways(api, bot, ann, inbox):
    ann.send_file(ann.private, "pack.txt", b"fox\n", caption="/pack")
    message = (await inbox())[0].message
    assert (message.caption, message.document.file_name) == ("/pack", "pack.txt")
    assert await (await message.document.get_file()).download_as_bytearray() == b"fox\n"
    await bot.send_document(ann.id, b"{}", filename="log.json", caption="123")
    sent = ann.private.bot_messages[-1]
    assert (sent.document.name, sent.document.data, sent.text) == ("log.json", b"{}", "123")
    assert api.violations == []
