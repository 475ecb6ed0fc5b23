"""A chat's house rules: changing them, and carrying the change to the lobbies that are open."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial

from bluffhouse.games import GAMES
from bluffhouse.host import nights, variants
from bluffhouse.host.host import Host
from bluffhouse.kit import AnyGame, Options
from bluffhouse.store.records import Chat
from bluffhouse.store.transaction import Transaction
from bluffhouse.table import pace
from bluffhouse.table.model import Outcome, Table
from bluffhouse.table.players import Actor


def options_of(chat: Chat, game: AnyGame) -> Options:
    options: Options = game.options_type.parse(variants.of(chat, game))
    return options


def with_options(chat: Chat, game: AnyGame, typed: Mapping[str, str]) -> Chat:
    variant = variants.to_store(chat, game, game.options_type.parse({**variants.of(chat, game), **typed}))
    return replace(chat, variants={key: v for key, v in {**chat.variants, game.key: variant}.items() if v})


def with_lock(chat: Chat, game: AnyGame, name: str, locked: bool) -> Chat:
    others = tuple(other for other in chat.locked.get(game.key, ()) if other != name)
    locks = {**chat.locked, game.key: (*others, name) if locked else others}
    return replace(chat, locked={key: names for key, names in locks.items() if names})


def with_game(chat: Chat, game: AnyGame, on: bool) -> Chat:
    others = tuple(key for key in chat.games_off if key != game.key)
    return replace(chat, games_off=others if on else (*others, game.key))


def with_pace(chat: Chat, preset: str) -> Chat:
    for game in GAMES.values():
        chat = with_options(chat, game, pace.clocks(game, preset))
    return chat


def with_banter(chat: Chat, typed: str) -> Chat:
    for game in GAMES.values():
        chat = with_options(chat, game, {"banter": typed})
    return chat


def has_banter(chat: Chat) -> bool:
    return any(options_of(chat, game).banter for game in GAMES.values())


def with_clocks_locked(chat: Chat, locked: bool) -> Chat:
    for game in GAMES.values():
        for name in pace.clocks(game, "normal"):
            chat = with_lock(chat, game, name, locked)
    return chat


def pace_of(chat: Chat) -> str | None:
    """The preset that every game's clocks match, if any."""
    for preset in pace.PACES:
        if all(pace.has_pace(game, variants.of(chat, game), preset) for game in GAMES.values()):
            return preset
    return None


def reset(chat: Chat) -> Chat:
    """The defaults again. Bans, packs, the language and who is notified are no settings to lose."""
    return replace(
        chat, variants={}, locked={}, games_off=(), only_admins_open=False, allows_ai=True, game_topic=None
    )


async def adopt(host: Host, tx: Transaction, chat: Chat, actor: Actor, named: Collection[str] = ()) -> None:
    """Store changed house rules. A lobby takes on the options that changed, are locked or were `named`
    as `<game>.<option>`; a running game keeps those that it began with."""
    tables, before = await tx.open_tables(chat.id), await tx.chat(chat.id)
    tx.chats.put(chat.id, replace(chat, changed_by=actor.id, changed_at=tx.now))
    await tx.note_chat(actor.id, chat.id)
    for table in tables:
        changed = replace(table, language=chat.language or table.language)
        if table.phase == "lobby":
            changed = await host.under_house_rules(tx, _follow(changed, before, chat, named), chat)
        await host.submit(tx, table.id, partial(_become, changed))
    await nights.refresh(host, tx, chat.id)


def _follow(lobby: Table, before: Chat, chat: Chat, named: Collection[str]) -> Table:
    key, variant = lobby.game_key, dict(lobby.setup.variant)
    old, new = variants.of(before, lobby.game), variants.of(chat, lobby.game)
    for name in lobby.options.described():
        if old.get(name) != new.get(name) or name in chat.locked.get(key, ()) or f"{key}.{name}" in named:
            variant.pop(name, None)
            variant |= {name: new[name]} if name in new else {}
    return lobby.with_setup(variant=variant)


def _become(changed: Table, _: Table) -> Outcome:
    return Outcome(changed)
