"""Commands as people really type them, and as the bot itself prints them."""

import pytest

from bluffhouse.games import GAMES
from bluffhouse.i18n import LANGUAGES, Voice, english
from bluffhouse.kit import Refusal, join, spaced, tr
from bluffhouse.table.buttons import LEVEL_NAMES, option_label
from bluffhouse.telegram.incoming import arguments, set_command
from bluffhouse.telegram.incoming.set_command import GAME_SWITCH, HOUSE_RULES, PLAYABLE, Setting

in_each_language = pytest.mark.parametrize("voice", list(map(Voice, LANGUAGES)), ids=list(LANGUAGES))


@in_each_language
@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_every_option_is_accepted_as_it_is_printed(game, voice):
    assert arguments.game(voice(spaced(game.symbol, game.title))) is game
    for name, option in {**game.options_type.described(), PLAYABLE: GAME_SWITCH}.items():
        for nth, value in enumerate([*option.offered, *(option.span or ())]):
            locked = nth == 1
            printed = voice(join([game.title, option_label(option, value, locked)], " · "))
            assert set_command.read(printed) == Setting((game,), name, option.spell(value), locked or None)


@in_each_language
def test_house_rules_levels_and_languages_are_accepted_as_they_are_printed(voice):
    for name, rule in HOUSE_RULES.items():
        games = tuple(GAMES.values()) if rule.is_shared else ()
        for value in rule.offered:
            assert set_command.read(voice(option_label(rule, value, False))) == Setting(
                games, name, rule.spell(value)
            )
    timer = option_label(GAMES["coup"].options_type.option("timer"), 120, False)
    everywhere = set_command.read(voice(join([tr("All games"), timer], " · ")))
    assert everywhere == Setting(tuple(GAMES.values()), "timer", "120")
    for level, name in LEVEL_NAMES.items():
        assert arguments.ai_seats(voice(spaced(name, 2))) == (level, 2)
        assert arguments.ai_seats(voice(tr("AI level: {level}", level=name))) == (level, 1)
    assert arguments.place(voice(tr("In our private chat"))) == "private"
    assert arguments.language(f"{LANGUAGES[voice.language]} ({voice.language[:2]})") == voice.language


@pytest.mark.parametrize(
    ("typed", "game", "name", "value"),
    [
        ("coup timer 2 minutes", "coup", "timer", "120"),
        ("COUP Timer=1h30.", "coup", "timer", "5400"),
        ("coup timer dos minutos", "coup", "timer", "120"),
        ("coup timer ９０ ｓ", "coup", "timer", "90"),
        ("inquisitor sí", "coup", "inquisitor", "on"),
        ("duel coin: yes", "coup", "duel_coin", "on"),
        ("brains to win twenty brains", "zombie", "target", "20"),
        ("take 5 target 33", "sixtakes", "target", "33"),
        ("liar's dice slot three", "colourbet", "slots", "3"),
        ("Superfight OFF!", "superfight", PLAYABLE, "off"),
    ],
)
def test_set_forgives(typed, game, name, value):
    assert set_command.read(typed) == Setting((GAMES[game],), name, value)


@pytest.mark.parametrize(
    ("read", "typed", "said"),
    [
        (set_command.read, "timre 60", "Did you mean “timer”?"),
        (set_command.read, "pace quik", "Did you mean “quick”?"),
        (set_command.read, "chamelon target 5", "Did you mean “chameleon”?"),
        (set_command.read, "coup timer -30", "Allowed: 5 to"),
        (set_command.read, "zombie target 1.5", "Allowed: 5 to"),
        (set_command.read, "inquisitor 1", "Allowed: off, on"),
        (set_command.read, "=", "There is no option"),
        (arguments.game, "lovleter", "Did you mean “loveletter”?"),
        (arguments.language, "Spansh", "Did you mean “Spanish”?"),
        (arguments.place, "privte", "Did you mean “private”?"),
        (arguments.ai_seats, "hrad 2", "Did you mean “hard”?"),
        (arguments.ai_seats, "hard 0", "Give a level"),
        (arguments.ai_seats, "2 3", "Give a level"),
    ],
)
def test_a_slip_is_refused_with_what_was_probably_meant(read, typed, said):
    with pytest.raises(Refusal) as refusal:
        read(typed)
    assert said in english(refusal.value.reason)


def test_a_language_goes_by_its_name_in_any_other():
    typed = ("Spanish", "espanol", "anglais", "Russian.", "chino", "Brazilian Portuguese", "французский")
    assert list(map(arguments.language, typed)) == ["es", "es", "en", "ru", "zh_Hant", "pt_BR", "fr"]


async def test_loosely_typed_commands_work_in_a_group(party):
    assert await party.say(party.ben, "/jion") == ""  # it may be another bot's
    await party.say(party.ann, "/play camaleon")
    assert "Did you mean /join@" in await party.say(party.ben, "/jion")
    await party.say(party.ann, "/ai two HARD bots")
    await party.say(party.ann, "/set timer 2 minutes")
    await party.say(party.ben, "/notify")
    assert "Did you mean" in await party.say(party.ben, "/notify offf")
    await party.say(party.ben, "/notify Off.")
    assert "Did you mean “remove”" in await party.say(party.ann, "/pack remvoe x")
    assert "will use" in await party.say(party.ann, "/pack Use the Chameleon Standard.")
    await party.say(party.ann, "/language Spanish")

    table, chat = await party.table(), await party.settings()
    assert [player.mind.level for player in table.players[1:]] == ["hard", "hard"]
    assert (table.game_key, table.language, chat.subscribers) == ("chameleon", "es", ())
    assert chat.variants["coup"] == {"timer": "120"}
