"""What admins decide for their chat."""

import pytest

from bluffhouse.games import GAMES
from bluffhouse.host import house
from tests.standin import ServerError
from tests.support.people import board_of


async def test_set_changes_an_option_or_lists_what_is_allowed(party):
    for typed, said in [
        ("colourbet slots 4", "Allowed: 5, 3"),
        ("timer", "Allowed: 5 to 86400 s, off"),
        ("pace", "Allowed: quick, normal, slow"),
        ("pace very slow", "Allowed: quick, normal, slow"),
        ("colour blue", "There is no option"),
        ("chess timer 5", "don’t know a game"),
        ("target 5", "Name one first"),
        ("", "such as"),
    ]:
        assert said in await party.say(party.ann, f"/set {typed}"), typed
    assert (await party.settings()).variants == {}

    assert "All games" in await party.say(party.ann, "/set timer 45")
    await party.say(party.ann, "/set Color Bet counter off")

    chat = await party.settings()
    assert {house.options_of(chat, game).timer for game in GAMES.values()} == {45}
    assert chat.variants["colourbet"]["counter"] == "off"


async def test_a_lock_binds_the_open_lobby_and_a_running_game_keeps_its_options(party):
    await party.say(party.ben, "/play colourbet")
    await party.say(party.ann, "/set slots 3 lock")
    await party.say(party.ann, "/set pace slow lock")
    await party.tap(party.ben, party.board, "Options")
    for option in ("🔒 Slots each: 3", "🔒 Time for a move: 12 h"):
        assert "locked" in (await party.tap(party.ben, party.board, option)).text
    await party.say(party.ann, "/set slots unlock")
    assert "5" in (await party.tap(party.ben, party.board, "Slots each")).text

    for person, line in ((party.cat, "/join"), (party.dev, "/join"), (party.ben, "/begin")):
        await party.say(person, line)
    assert "from the next game on" in await party.say(party.ann, "/set slots 3")
    assert (await party.table()).options.slots == 5


async def test_a_demoted_admin_is_refused_in_the_group_and_in_private(api, party):
    await party.say(party.ann, "/settings")
    menu = party.group.bot_messages[-1]
    link = menu.button("Open in private").url
    private = await party.follow(party.ann, link)
    before = await party.settings()
    api.inject(ServerError(), "getChatAdministrators", times=3)
    assert "could not check" in (await party.tap(party.ann, menu, "Pace")).text
    party.group.demote(party.ann)

    for message in (menu, private):
        assert "admins" in (await party.tap(party.ann, message, "Pace")).text
    assert "admins" in (await party.follow(party.ben, link)).text
    for other in (0, party.ben.id):
        assert "Saved" not in (await party.press(party.ann, private, f"s:{other}:rule:ai:off")).text
    assert await party.settings() == before


async def test_settings_in_private_keep_the_group_quiet_show_what_differs_and_reset(party):
    await party.say(party.ann, "/settings")
    in_group = party.group.bot_messages[-1]
    menu = await party.follow(party.ann, in_group.button("Open in private").url)
    assert "Friends" in menu.text
    assert "Everything is at its default" in menu.text

    for button in ("Pace", "AI seats", "Colour Bet", "Slots each", "Back"):
        await party.tap(party.ann, menu, button)
    for line in ("Pace: slow", "AI seats: off", "Colour Bet · Slots each: 3", "Last changed by Ann"):
        assert line in menu.text
    for button in ("Reset", "Reset"):
        await party.tap(party.ann, menu, button)

    assert "Everything is at its default" in menu.text
    assert len(party.group.writes) == 1
    await party.tap(party.ann, in_group, "Close")
    assert in_group.deleted


async def test_house_rules_say_which_games_who_opens_whether_ai_and_where(api, party):
    party.group = api.group("Forum", members=party.people, admins=[party.ann], forum=True)
    games = party.group.topic("Games")
    for rule in ("coup off", "ai off", "open admins", "topic here"):
        assert "✅" in await party.say(party.ann, f"/set {rule}", topic=games)

    assert "another topic" in await party.say(party.ann, "/play fox")
    assert "switched off" in await party.say(party.ann, "/play coup", topic=games)
    assert "Coup" not in await party.say(party.ann, "/play", topic=games)
    assert "Only admins" in await party.say(party.ben, "/play fox", topic=games)
    await party.say(party.ann, "/play fox", topic=games)
    assert not party.group.find(button="Add AI")
    assert "switched off" in await party.say(party.ann, "/ai", topic=games)


@pytest.mark.parametrize(("pace", "reminders"), [("quick", 0), ("slow", 1)])
async def test_only_a_slow_game_reminds_the_mover_in_private(party, pace, reminders):
    for person in party.people[:3]:
        await party.say(person, "/help", person.private)
    await party.start("colourbet", f"/set pace {pace}")
    mover = await party.mover()

    sent = [m for person in party.people for m in person.private.bot_messages if "your move" in m.text]

    assert [message.chat for message in sent] == [mover.private] * reminders
    for reminder in sent:
        assert "Colour Bet (Friends). You have 12 h" in reminder.text
        assert "Your cards" in (await party.follow(mover, reminder.button("Play").url)).text


async def test_kick_hands_a_seat_to_an_ai_for_good(party):
    await party.start()
    assert "admins" in await party.say(party.ben, "/kick Cat")
    assert "Ann, Ben, Cat" in await party.say(party.ann, "/kick")

    assert "Cat has been taken off" in await party.say(party.ann, "/kick cat")

    assert "Cat has left. An AI plays the seat" in party.board.text
    assert "already begun" in await party.say(party.cat, "/join")
    assert "no seat" in (await party.tap(party.cat, party.board, "My cards")).text


async def test_a_ban_bars_this_chats_tables_until_it_is_lifted(party):
    await party.say(party.ann, "/play coup")
    joining = party.ben.say(party.group, "/join")
    assert "Ben is barred" in await party.say(party.ann, "/ban", reply_to=joining)
    assert "Ben" not in party.board.text
    assert "barred" in (await party.tap(party.ben, party.board, "Join")).text
    await party.say(party.ben, "/play coup", party.ben.private)
    assert board_of(party.ben.private)

    assert "may play here again" in await party.say(party.ann, "/unban ben")

    assert (await party.tap(party.ben, party.board, "Join")).text == "You’re in!"


async def test_a_groups_language_is_its_admins_choice_and_a_persons_their_own(party):
    await party.say(party.ben, "/play coup")
    assert "admins" in await party.say(party.ben, "/language fr")
    assert "Français (fr)" in await party.say(party.ann, "/language klingon")
    await party.say(party.ann, "/language")
    await party.tap(party.ann, party.group.bot_messages[-1], "Español")
    await party.say(party.ben, "/language pt-br", party.ben.private)

    ben = await party.bot.store.run(lambda tx: tx.person(f"tg:{party.ben.id}"))
    assert ((await party.table()).language, ben.speaks) == ("es", "pt_BR")
