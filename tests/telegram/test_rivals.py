"""The rivals in Telegram: seating them, their ladder, and switching their talk off."""

import pytest

from bluffhouse.games import GAMES
from bluffhouse.host import export
from bluffhouse.kit import Mind
from bluffhouse.table.cast import CAST
from tests.support.people import board_of
from tests.support.rivals import give_last_turn


@pytest.fixture
def database(sqlite):
    return sqlite


async def test_rivals_are_listed_and_seated_by_name_beside_plain_ai(party):
    ann = party.ann
    await party.say(ann, "/play colourbet")
    await party.say(ann, "/ai zefi and RUNA")
    await party.say(ann, "/ai hard")
    assert "🦜 Zefi · rival 4 of 12" in party.board.text
    minds = [player.mind for player in (await party.table()).players[1:]]
    assert [mind.rival for mind in minds] == ["zefi", "runa", ""]
    assert minds[2] == Mind("hard", minds[2].style)

    for typed, answer in {
        "Zefi": "Zefi already has a seat",
        "Korvim": "Did you mean “Korvin”",
        "Mimo 2": "Give only names",
        "Mimo Alba Tarko": "Only 2 seats are free",
    }.items():
        assert answer in await party.say(ann, f"/ai {typed}")
    assert len((await party.table()).players) == 4
    assert "🐣 Mimo – A nervous chick" in (await party.hidden(party.ben, "/rivals")).text


async def test_talk_is_on_the_board_until_the_chat_switches_it_off(party):
    ann = party.ann
    await party.start("fox", "/ai vanto", people=[ann])
    assert "💬 🦚 Vanto: You may applaud now" in party.board.text
    await party.say(ann, "/stop")
    assert not any(message.text.startswith("💬") for message in party.group.bot_messages)

    assert "All games · AI banter: off" in await party.say(ann, "/set banter off")
    await party.start("fox", "/ai vanto", people=[ann])
    assert "💬" not in party.board.text
    assert (await party.say(ann, "/settings")).count("AI banter: off") == 1
    await party.tap(ann, party.group.bot_messages[-1], "AI banter: off")
    assert not any("banter" in variant for variant in (await party.settings()).variants.values())


async def test_the_ladder_is_climbed_a_tap_at_a_time_and_is_exported_and_forgotten(party):
    ann, chat, person = party.ann, party.ann.private, f"tg:{party.ann.id}"
    first, second = (CAST[key] for key in GAMES["zombie"].rungs[:2])

    async def open_table():
        [table] = await party.bot.store.run(lambda tx: tx.tables_of(person))
        return table

    await party.say(ann, "/rivals", chat)
    await party.tap(ann, chat.bot_messages[-1], "Zombie Dice")
    assert f"▶️ {first.label} – " in chat.bot_messages[-1].text
    await party.tap(ann, chat.bot_messages[-1], f"Play {first.label}")
    await give_last_turn(party.bot, (await open_table()).id)
    await party.quiet()
    await party.tap(ann, board_of(chat), "Bank")

    standings = chat.bot_messages[-1]
    await party.tap(ann, standings, f"Play {second.label}")
    await party.tap(ann, standings, f"Play {second.label}")
    assert (await open_table()).names[1:] == (second.label,)
    await party.say(ann, "/stop", chat)
    ladder = await party.say(ann, "/rivals zombie dice", chat)
    assert f"✅ {first.label} · Your wins: 1 · losses: 0" in ladder
    assert "Your wins: 0 · losses: 1" in ladder.partition("▶️")[2]

    await party.say(ann, "/start", chat)
    await party.tap(ann, chat.bot_messages[-1], "Play Zombie Dice again")
    assert (await open_table()).names[1:] == (second.label,)
    assert "Your wins: 0 · losses: 1" in board_of(chat).text

    exported = await party.bot.store.run(lambda tx: export.SECTIONS["person"](tx, person))
    assert exported["ladders"]["zombie"][first.key] == {"won": 1, "lost": 0}
    await party.say(ann, "/forget", chat)
    await party.press(ann, chat.bot_messages[-1], "f:yes")
    assert "Rivals beaten: 0 of" in await party.say(ann, "/rivals zombie", chat)
