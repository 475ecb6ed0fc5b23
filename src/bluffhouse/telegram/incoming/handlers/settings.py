"""The `/settings` menu. Its buttons name the chat that they change, so it can be opened in private."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime

from bluffhouse.games import GAMES
from bluffhouse.host import house
from bluffhouse.kit import AnyGame, Bold, Words, join, rows, spaced, tr
from bluffhouse.store.records import Chat
from bluffhouse.store.transaction import Transaction
from bluffhouse.table.action_codec import UnknownButton
from bluffhouse.table.buttons import Button, following, keyboard, option_label
from bluffhouse.table.pace import PACES
from bluffhouse.telegram import taps
from bluffhouse.telegram.incoming.answers import Answer
from bluffhouse.telegram.incoming.call import Call
from bluffhouse.telegram.incoming.handlers.options import (
    house_rule,
    with_house_rule,
    with_option,
)
from bluffhouse.telegram.incoming.set_command import GAME_SWITCH, HOUSE_RULES
from bluffhouse.telegram.outgoing import outbox
from bluffhouse.telegram.outgoing.markup import Content, HtmlWriter, Key, paragraphs


async def command(call: Call, tx: Transaction) -> Answer:
    call.require_admin()
    await call.remember(tx)
    await call.show(tx, await _overview(call, tx, await tx.chat(call.chat)))
    return None


async def linked(call: Call, tx: Transaction) -> Answer:
    chat = await _chat_to_change(call, tx, call.chat_named(call.text))
    await call.show(tx, await _overview(call, tx, chat))
    return None


async def _chat_to_change(call: Call, tx: Transaction, named: int) -> Chat:
    chat = await tx.chat(named)
    chat = await tx.chat(chat.moved_to) if chat.moved_to else chat
    if chat.id != call.chat and not call.is_private:
        raise UnknownButton
    call.require_admin(chat.id)
    return chat


async def tapped(call: Call, tx: Transaction, tap: taps.OnSettings) -> Answer:
    chat = before = await _chat_to_change(call, tx, tap.chat)
    game = GAMES.get(getattr(tap.action, "game", ""))
    match tap.action:
        case taps.ShowOverview() | taps.ShowGame():
            pass
        case taps.SetHouseRule("pace", _) if house.pace_of(chat) is None:
            await call.show(tx, _pace_page(await call.writer(tx), chat))
            return None
        case taps.ReplaceClocks(pace):
            chat = with_house_rule(call, chat, "pace", pace)
        case taps.SetHouseRule(name, typed) if name in HOUSE_RULES:
            chat = with_house_rule(call, chat, name, typed)
        case taps.SwitchGame(_, on) if game:
            chat = house.with_game(chat, game, on)
        case taps.SetGameOption(_, name, typed) if game:
            chat = await with_option(call, tx, chat, game, name, typed)
        case taps.LockOption(_, name, locked) if game and name in game.options_type.described():
            chat = house.with_lock(chat, game, name, locked)
        case taps.AskToReset():
            await call.show(tx, _reset_page(await call.writer(tx), chat))
            return None
        case taps.Reset():
            chat = house.reset(chat)
        case taps.Close():
            await outbox.delete(tx, call.chat, call.message.message_id)
            return None
        case _:
            raise UnknownButton
    if chat != before:
        await house.adopt(call.host, tx, chat, call.actor)
        await call.remember(tx)
    chat = await tx.chat(chat.id)
    await call.show(
        tx, _game_page(call, await call.writer(tx), chat, game) if game else await _overview(call, tx, chat)
    )
    return tr("Saved.") if chat != before else None


def _keys(writer: HtmlWriter, chat: Chat, buttons: Iterable[Iterable[Button]]) -> list[list[Key]]:
    def in_chat(button: Button) -> Button:
        assert isinstance(button.action, taps.SettingsAction)
        return replace(button, action=taps.OnSettings(chat.id, button.action))

    return writer.keys(map(in_chat, row) for row in buttons)


def _differences(chat: Chat) -> list[Words]:
    pace, is_hushed = house.pace_of(chat), not house.has_banter(chat)
    lines = [
        option_label(rule, value, False)
        for name, rule in HOUSE_RULES.items()
        if (value := house_rule(chat, name)) not in {None, house_rule(Chat(0), name)}
    ]
    for key, game in GAMES.items():
        options, locked = house.options_of(chat, game), chat.locked.get(key, ())
        changes = [option_label(GAME_SWITCH, False, False)] if key in chat.games_off else []
        changes += [
            option_label(option, getattr(options, name), name in locked)
            for name, option in options.described().items()
            if name in locked
            or (
                name in chat.variants.get(key, {})
                and not (pace if option.is_clock else name == "banter" and is_hushed)
            )
        ]
        lines += [join([game.title, *changes], " · ")] if changes else []
    return lines


async def _last_change(tx: Transaction, chat: Chat) -> Words:
    if chat.changed_at is None:
        return ""
    name = (await tx.person(chat.changed_by)).name if chat.changed_by else ""
    date = datetime.fromtimestamp(chat.changed_at, UTC).date().isoformat()
    return tr("Last changed by {name} on {date}.", name=name or tr("an admin"), date=date)


def _rule_button(chat: Chat, name: str) -> Button:
    rule, value = HOUSE_RULES[name], house_rule(chat, name)
    label = tr("Pace: custom") if value is None else option_label(rule, value, False)
    return Button(label, taps.SetHouseRule(name, rule.spell(following(rule.offered, value))))


async def _overview(call: Call, tx: Transaction, chat: Chat) -> Content:
    writer = await call.writer(tx)
    differences = _differences(chat)
    text = paragraphs(
        writer.html(Bold(spaced("⚙️", tr("Settings"), chat.title and f"· {chat.title}"))),
        writer.html(join(differences, "\n") if differences else tr("Everything is at its default.")),
        writer.html(await _last_change(tx, chat)),
    )
    rules = ["pace", "banter"] if chat.id > 0 else ["pace", "ai", "banter", "open"]
    rules += ["topic"] if call.message.chat.is_forum or chat.game_topic is not None else []
    buttons = keyboard(
        *rows(
            (Button(spaced(game.symbol, game.title), taps.ShowGame(key)) for key, game in GAMES.items()), 2
        ),
        *([_rule_button(chat, name)] for name in rules),
        [
            Button(tr("↺ Reset"), taps.AskToReset()) if differences else None,
            Button(tr("Close"), taps.Close()),
        ],
    )
    keys = _keys(writer, chat, buttons)
    if not call.is_private:
        keys.append(
            [writer.link(tr("Open in private"), call.services.links.private_chat(f"settings_{chat.id}"))]
        )
    return Content(text, keys)


def _game_page(call: Call, writer: HtmlWriter, chat: Chat, game: AnyGame) -> Content:
    options, key = house.options_of(chat, game), game.key
    on = key not in chat.games_off
    buttons = [[Button(option_label(GAME_SWITCH, on, False), taps.SwitchGame(key, not on))]]
    for name, option in options.described().items():
        value, locked = getattr(options, name), name in chat.locked.get(key, ())
        upcoming = following(
            call.host.packs.names(game, chat, call.language) if option.is_name else option.offered, value
        )
        lock = Button(
            tr("🔒 Locked") if locked else tr("🔓 Unlocked"), taps.LockOption(key, name, not locked)
        )
        change = Button(
            option_label(option, value, False), taps.SetGameOption(key, name, option.spell(upcoming))
        )
        buttons.append([change] if chat.id > 0 else [change, lock])
    buttons.append([Button(tr("‹ Back"), taps.ShowOverview())])
    current = (
        option_label(option, getattr(options, name), False) for name, option in options.described().items()
    )
    text = paragraphs(
        writer.html(Bold(spaced(game.symbol, game.title))),
        writer.html(join(current, "\n")),
        writer.html(tr("Tap an option to change it. A locked option cannot be changed in a lobby.")),
    )
    return Content(text, _keys(writer, chat, buttons))


def _pace_page(writer: HtmlWriter, chat: Chat) -> Content:
    question = tr("This chat has clocks of its own. A pace replaces them in every game. Choose one?")
    paces = [Button(name, taps.ReplaceClocks(pace), "danger") for pace, name in PACES.items()]
    buttons = [paces, [Button(tr("Keep my clocks"), taps.ShowOverview())]]
    return Content(writer.html(question), _keys(writer, chat, buttons))


def _reset_page(writer: HtmlWriter, chat: Chat) -> Content:
    question = tr("Put every option back to its default? Bans, packs and the language stay.")
    buttons = [[Button(tr("↺ Reset"), taps.Reset(), "danger"), Button(tr("‹ Back"), taps.ShowOverview())]]
    return Content(writer.html(question), _keys(writer, chat, buttons))
