"""The games and their options, for the pages before a table."""

from collections.abc import Sequence

from bluffhouse.games import GAMES
from bluffhouse.host.packs import PackLibrary
from bluffhouse.i18n import LANGUAGES
from bluffhouse.kit import AnyGame, Refusal, tr, trn
from bluffhouse.store.records import Chat
from bluffhouse.table.buttons import LEVEL_NAMES
from bluffhouse.table.cast import CAST
from bluffhouse.web.options import option_fields
from bluffhouse.web.strings import STRINGS
from bluffhouse.web.writer import Json, JsonWriter, drawings


def game_named(key: str) -> AnyGame:
    if key not in GAMES:
        raise Refusal(tr("There is no such game."))
    return GAMES[key]


def catalogue(language: str, packs: PackLibrary) -> Json:
    writer = JsonWriter(language)
    return {
        "language": language,
        "languages": LANGUAGES,
        "strings": {key: writer.text(words) for key, words in STRINGS.items()},
        "levels": {level: writer.text(name) for level, name in LEVEL_NAMES.items()},
        "cast": {key: {"name": each.name, "about": writer.text(each.about)} for key, each in CAST.items()},
        "games": [_game(writer, game, packs.names(game, Chat(0), language)) for game in GAMES.values()],
    }


def _game(writer: JsonWriter, game: AnyGame, pack_names: Sequence[str]) -> Json:
    fewest, most = game.seats[0], game.seats[-1]
    players = (
        trn("{n} player", "{n} players", most)
        if fewest == most
        else trn("{fewest}–{n} player", "{fewest}–{n} players", most, fewest=fewest)
    )
    emblem = f"game-{game.key}"
    return {
        "key": game.key,
        "title": writer.text(game.title),
        "symbol": game.symbol,
        "art": emblem if emblem in drawings() else "",
        "pitch": writer.text(game.pitch),
        "players": writer.text(players),
        "length": writer.text(trn("{n} minute", "{n} minutes", game.minutes)),
        "seats": list(game.seats),
        "is_timed": game.is_timed,
        "usual_seats": game.usual_seats,
        "options": option_fields(writer, game, {}, pack_names),
    }
