"""Every game from lobby to standings, through the real library and the stand-in."""

import pytest

from bluffhouse.games import GAMES
from tests.support.people import begin, friends, play_out

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
SHORT = {
    "colourbet": "slots 3",
    "loveletter": "tokens 2",
    "sixtakes": "target 10",
    "fox": "target 16",
    "chameleon": "target 3",
    "zombie": "target 5",
    "superfight": "target 2",
}


def shorten(game):
    return [f"/set {game.key} {SHORT[game.key]}"] if game.key in SHORT else []


@each_game
async def test_friends_play_a_whole_game_without_leaving_the_group(api, bot, game):
    group, people = friends(api, max(2, game.seats[0] - 1))
    ai = ["/ai easy"] if game.seats[-1] > 2 else []
    await begin(api, group, people, game.key, *shorten(game), *ai)
    table = await bot.table(group)

    standings = await play_out(group, people)

    assert all(person.name in standings.text for person in people)
    assert all(not person.private.bot_messages for person in people)
    assert api.unanswered == []
    sent = [write for write in group.writes if write.kind == "send"]
    moves = (await bot.table_by_id(table.id)).match.step
    assert game.has_talk or len(sent) <= 6
    assert len(group.writes) <= moves + 6  # the lobby's few, and the standings


@each_game
async def test_one_person_plays_a_whole_game_against_the_computer(api, bot, game):
    ann = api.user("Ann")
    await begin(api, ann.private, [ann], game.key, *shorten(game))

    standings = await play_out(ann.private, [ann])

    assert "Ann" in standings.text
    assert "🤖" in standings.text
