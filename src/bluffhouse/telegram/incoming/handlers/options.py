"""`/set`: the chat's options and house rules, in writing."""

from collections.abc import Sequence
from dataclasses import replace

from bluffhouse.games import GAMES
from bluffhouse.host import house
from bluffhouse.host.packs import pack_name
from bluffhouse.kit import AnyGame, Refusal, Words, join, spaced, tr
from bluffhouse.kit.packmix import mix_of, parts_of
from bluffhouse.store.records import Chat
from bluffhouse.store.transaction import Transaction
from bluffhouse.table.buttons import option_label
from bluffhouse.table.model import Table
from bluffhouse.telegram.incoming import arguments, set_command
from bluffhouse.telegram.incoming.answers import Answer
from bluffhouse.telegram.incoming.call import Call
from bluffhouse.telegram.incoming.handlers.places import table_if_clear
from bluffhouse.telegram.incoming.set_command import GAME_SWITCH, HOUSE_RULES, PLAYABLE


def house_rule(chat: Chat, name: str) -> bool | str | None:
    values: dict[str, bool | str | None] = {
        "pace": house.pace_of(chat),
        "banter": house.has_banter(chat),
        "ai": chat.allows_ai,
        "open": "admins" if chat.only_admins_open else "anyone",
        "topic": "any" if chat.game_topic is None else "here",
    }
    return values[name]


def with_house_rule(call: Call, chat: Chat, name: str, typed: str) -> Chat:
    value = HOUSE_RULES[name].parse(name, typed)
    match name:
        case "pace":
            return house.with_pace(chat, str(value))
        case "banter":
            return house.with_banter(chat, typed)
        case "ai":
            return replace(chat, allows_ai=bool(value))
        case "open":
            return replace(chat, only_admins_open=value == "admins")
    if value == "here" and call.chat != chat.id:
        raise Refusal(tr("Send “/set topic here” in the topic where games belong."))
    return replace(chat, game_topic=(call.topic or 0) if value == "here" else None)


async def with_option(call: Call, tx: Transaction, chat: Chat, game: AnyGame, name: str, typed: str) -> Chat:
    changed = house.with_options(chat, game, {name: typed})
    if name == "pack":
        await call.host.packs.parts(tx, game, chat, typed, call.language)  # refuses a name that is unknown
    return changed


def pack_meant(call: Call, chat: Chat, game: AnyGame, typed: str) -> str:
    """A pack or a mix, by names that may be misspelt."""
    names = dict.fromkeys(
        [*call.host.packs.names(game, chat), *call.host.packs.names(game, chat, call.language)]
    )
    parts = [typed] if pack_name(typed) in names else parts_of(typed)
    return mix_of(_one_pack_meant(game, list(names), part) for part in parts)


def _one_pack_meant(game: AnyGame, names: Sequence[str], typed: str) -> str:
    unknown = tr(
        "{game} has no pack “{name}” here. Packs: {packs}.",
        game=game.title,
        name=arguments.quoted(typed),
        packs=join(names),
    )
    return arguments.one_of(pack_name(typed), names, unknown)


def _read(call: Call, chat: Chat, table: Table | None) -> set_command.Setting:
    setting = set_command.read(call.text, table.game if table else None)
    if setting.name == "pack" and setting.value:
        return replace(setting, value=pack_meant(call, chat, setting.games[0], setting.value))
    return setting


async def command(call: Call, tx: Transaction) -> Answer:
    chat, table = await tx.chat(call.chat), await table_if_clear(call, tx)
    if not call.is_admin():
        return await _for_this_lobby(call, tx, chat, table)
    setting = _read(call, chat, table)
    games, name, typed, lock = setting.games, setting.name, setting.value, setting.lock
    if not games:
        chat = with_house_rule(call, chat, name, typed)
        if name == "pace" and lock is not None:  # a lobby can change no other house rule anyway
            chat = house.with_clocks_locked(chat, lock)
        done = option_label(HOUSE_RULES[name], house_rule(chat, name), name == "pace" and bool(lock))
    elif name == PLAYABLE:
        chat = house.with_game(chat, games[0], typed == "on")
        done = join([games[0].title, option_label(GAME_SWITCH, typed == "on", False)], " · ")
    else:
        for game in games:
            chat = await with_option(call, tx, chat, game, name, typed) if typed else chat
            chat = chat if lock is None else house.with_lock(chat, game, name, lock)
        done = _confirmation(chat, games, name)
    await house.adopt(call.host, tx, chat, call.actor, [f"{game.key}.{name}" for game in games if typed])
    await call.remember(tx)
    running = any(table.match for table in await tx.open_tables(call.chat))
    return spaced("✅", done, tr("(from the next game on)") if running else "")


def _confirmation(chat: Chat, games: Sequence[AnyGame], name: str) -> Words:
    options = house.options_of(chat, games[0])
    label = option_label(
        options.described()[name], getattr(options, name), name in chat.locked.get(games[0].key, ())
    )
    return join(
        [tr("All games") if len(games) == len(GAMES) else join(game.title for game in games), label], " · "
    )


async def _for_this_lobby(call: Call, tx: Transaction, chat: Chat, table: Table | None) -> Answer:
    """Someone who is no admin cannot change the chat's options, but a host can change their own table's."""
    for_admins = Refusal(tr("Only the group’s admins can do that."))
    if table is None or table.phase != "lobby" or not table.is_host(call.actor):
        raise for_admins
    setting = _read(call, chat, table)
    if table.game not in setting.games or setting.name == PLAYABLE or setting.lock is not None:
        raise for_admins
    outcome = await call.host.set_option(tx, table.id, call.actor, setting.name, setting.value)
    return spaced("✅", outcome.reply, tr("(for this table only)"))
