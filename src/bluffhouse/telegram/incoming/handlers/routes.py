"""Every command and kind of button, and its handler."""

from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from bluffhouse import reading, steady
from bluffhouse.games import GAMES, find_game
from bluffhouse.kit import Command, Refusal, Text, spaced, tr
from bluffhouse.store.transaction import Transaction
from bluffhouse.table import actions
from bluffhouse.table.action_codec import UnknownButton
from bluffhouse.table.lobby import NotEntitled
from bluffhouse.telegram import taps
from bluffhouse.telegram.incoming import arguments, asides
from bluffhouse.telegram.incoming.answers import Answer
from bluffhouse.telegram.incoming.call import Call, Handler
from bluffhouse.telegram.incoming.handlers import (
    afterwards,
    alone,
    hands,
    history,
    information,
    language,
    moderation,
    night,
    notify,
    opening,
    options,
    packs,
    past_games,
    playing,
    records,
    rivals,
    settings,
    watching,
    writing,
)
from bluffhouse.telegram.incoming.handlers.places import WhichTable, ask_which_here, own_table
from bluffhouse.telegram.incoming.updates import split_command
from bluffhouse.telegram.outgoing import outbox
from bluffhouse.telegram.outgoing.markup import Content

Audience = Literal["everyone", "groups", "private", "admins", "group admins"]
TapHandler: TypeAlias = Callable[[Call, Transaction, Any], Awaitable[Answer]]

STALE_AFTER = 30 * 60  # seconds; by then a lobby would have closed
# These start something or ask for something to read, which is no use to a group once the moment has passed.
# The other commands record a decision, which still holds.
_OF_THE_MOMENT = {
    "play", "start", "join", "ai", "begin", "pause", "board", "hand", "history", "help", "rules", "stats",
    "top", "next", "privacy", "settings", "games", "learn", "daily", "night", "predict", "rivals",
}  # fmt: skip


@dataclass(frozen=True)
class MenuCommand:
    name: str
    handler: Handler
    about: Text
    audience: Audience = "everyone"  # whose menu lists it; handlers do their own checking
    ephemeral: bool = False


def _typed_moves() -> Iterator[MenuCommand]:
    """Games that share a command share its line in the menu."""
    for name, game in {game.command: game for game in GAMES.values() if game.command}.items():
        about = game.command_about or tr("Make a move in {game}", game=game.title)
        yield MenuCommand(name, writing.write, about, ephemeral=game.command_is_unseen)


COMMANDS = (
    MenuCommand("play", opening.play, tr("Start a game")),
    MenuCommand("games", alone.games, tr("Your open games"), "private"),
    MenuCommand("learn", alone.learn, tr("A guided first game"), "private"),
    MenuCommand("daily", alone.challenge, tr("The day’s challenge")),
    MenuCommand("rivals", rivals.command, tr("Meet the AI rivals, and climb their ladder"), ephemeral=True),
    MenuCommand("join", night.or_night(playing.join), tr("Take a seat"), "groups"),
    MenuCommand("ai", playing.add_ai, tr("Add AI players, such as: /ai hard 2")),
    MenuCommand("begin", night.or_night(playing.begin), tr("Deal the cards")),
    MenuCommand("hand", hands.command, tr("See your cards"), ephemeral=True),
    MenuCommand("board", night.or_night(playing.board), tr("Bring the board down here")),
    MenuCommand("history", history.command, tr("What has happened so far"), ephemeral=True),
    *_typed_moves(),
    MenuCommand("predict", watching.command, tr("Guess along while you watch"), "groups", ephemeral=True),
    MenuCommand("rules", information.rules, tr("How to play"), ephemeral=True),
    MenuCommand("pause", playing.pause, tr("Take a break, or go on")),
    MenuCommand("leave", night.or_night(playing.leave), tr("Give up your seat (you finish last)")),
    MenuCommand("stop", night.or_night(playing.stop), tr("End the game (alone, that is a loss)")),
    MenuCommand("night", night.command, tr("Open a game night, or plan one"), "groups"),
    MenuCommand("next", night.next_game, tr("Begin the night’s next game"), "groups"),
    MenuCommand("stats", records.statistics, tr("Your games, wins and bluffs"), ephemeral=True),
    MenuCommand("top", records.top, tr("This group’s best players"), "groups"),
    MenuCommand("notify", notify.command, tr("Be told when a lobby opens here"), "groups"),
    MenuCommand("panel", hands.prefer, tr("Choose where your hand opens"), "private"),
    MenuCommand("settings", settings.command, tr("This chat’s variants and house rules"), "admins"),
    MenuCommand(
        "set", night.or_timezone(options.command), tr("Change an option, such as: /set timer 60"), "admins"
    ),
    MenuCommand("pack", packs.command, tr("Card packs for Chameleon and Superfight"), "admins"),
    MenuCommand("language", language.command, tr("Choose the language"), "admins"),
    MenuCommand("kick", moderation.kick, tr("Hand someone’s seat to an AI"), "group admins"),
    MenuCommand("ban", moderation.ban, tr("Bar someone from this chat’s tables"), "group admins"),
    MenuCommand("unban", moderation.unban, tr("Let someone play again"), "group admins"),
    MenuCommand("privacy", records.statement, tr("What I keep about you")),
    MenuCommand("export", records.export, tr("Get a copy of your data"), "private"),
    MenuCommand("forget", records.ask_to_forget, tr("Erase your data"), "private"),
    MenuCommand(
        "help",
        lambda call, tx: information.help_(call, tx, listed(call)),
        tr("List the commands"),
        ephemeral=True,
    ),
)


def listed(call: Call) -> dict[str, Text]:
    hidden = {"groups", "group admins"} if call.is_private else {"private"}
    return {command.name: command.about for command in COMMANDS if command.audience not in hidden}


async def _start(call: Call, tx: Transaction) -> Answer:
    """A deep link names what it is for before an underscore."""
    purpose, _, subject = call.text.partition("_")
    if call.is_private and (linked := _LINKS.get(purpose)):
        # A copy, since a handler that needs a lookup starts again from the call as it came.
        return await linked(replace(call, command=purpose, text=subject), tx)
    return await opening.play(replace(call, text=""), tx)


async def _resume(call: Call, tx: Transaction, tap: taps.ChooseTable) -> Answer:
    """The sender has said which table they meant, so what they typed is handled again."""
    await own_table(call, tx, tap.table)  # it may need a lookup, which must come before anything is written
    typed = await outbox.swap_unplaced(tx, call.chat, "")
    if not typed:
        raise Refusal(tr("That has been dealt with already."))
    await outbox.delete(tx, call.chat, call.message.message_id)
    call.chosen_table, (call.command, call.text) = tap.table, split_command(typed)
    return await _TYPED[call.command](call, tx)


async def _for_table(call: Call, tx: Transaction, tap: taps.CommandFor) -> Answer:
    if tap.command not in _TYPED or call.is_private:
        raise UnknownButton
    await own_table(call, tx, tap.table)
    typed = replace(call, chosen_table=tap.table, command=tap.command, text=tap.text)
    answer = await _TYPED[tap.command](typed, tx)
    await outbox.delete(tx, call.chat, call.message.message_id)
    return answer


async def _unknown(call: Call, tx: Transaction) -> Answer:
    """In a group it may be meant for another bot, unless it names us or is a slip at an open table."""
    near = reading.nearest(call.command, {name: [name] for name in listed(call)})
    game = find_game(call.command[: arguments.LONGEST])
    meant = Command("play", game.key) if game else Command(near) if near else None
    addressed = call.is_private or call.ephemeral_id or "@" in (call.message.text or "").partition(" ")[0]
    if not (addressed or (meant and await tx.tables_at(call.chat, call.topic))):
        return None
    unknown = tr("I don’t know that command. See {help}.", help=Command("help"))
    raise Refusal(spaced(unknown, tr("Did you mean {command}?", command=meant) if meant else ""))


def _on_a_menu(tapped: TapHandler) -> TapHandler:
    """For buttons that replace or remove their message. Forged, they must not do that to any other."""

    async def guarded(call: Call, tx: Transaction, tap: taps.Tap) -> Answer:
        if await call.tapped_a_table(tx):
            raise UnknownButton
        if not call.is_on_its_menu:  # or else a second tap, after the first has replaced the menu
            raise Refusal(tr("That has been dealt with already."))
        return await tapped(call, tx, tap)

    return guarded


async def _turn_page(call: Call, tx: Transaction, tap: taps.ShowRules | taps.ShowPage) -> Answer:
    """These are on a menu in the chat, or on a panel that only the sender sees."""
    page = taps.ShowPage("rules", tap.game, 1) if isinstance(tap, taps.ShowRules) else tap

    async def show(call: Call, tx: Transaction, _: taps.Tap) -> Answer:
        return await _TYPED[page.command](replace(call, text=page.text, page=page.number), tx)

    return await (show if call.tapped_panel and call.is_on_its_menu else _on_a_menu(show))(call, tx, tap)


_TYPED: dict[str, Handler] = {command.name: command.handler for command in COMMANDS} | {
    "start": _start,
    "": writing.write,
}
_LINKS: dict[str, Handler] = {
    "hand": hands.linked,
    "history": history.linked,
    "predict": watching.linked,
    **dict.fromkeys(afterwards.LINKED, afterwards.linked),
    "games": alone.games,
    "learn": alone.learn,
    "daily": alone.challenge,
    "rivals": rivals.command,
    "past": past_games.linked,
    "settings": settings.linked,
    "notify": notify.linked,
    "export": records.export,
    "forget": records.ask_to_forget,
}
_TAPS: dict[type[taps.Tap], TapHandler] = {
    taps.OnTable: playing.press,
    taps.OnNight: night.press,
    taps.GoOn: alone.go_on,
    taps.PlayAgain: alone.play_again,
    taps.Learn: alone.lesson_picked,
    taps.PlayDaily: alone.challenge_tapped,
    taps.ShowLadder: _on_a_menu(rivals.show),
    taps.PlayRival: _on_a_menu(rivals.play),
    taps.PickGame: opening.picked,
    taps.ShowRules: _turn_page,
    taps.ShowPage: _turn_page,
    taps.ConfirmReply: _on_a_menu(writing.confirmed),
    taps.OnSettings: _on_a_menu(settings.tapped),
    taps.SetLanguage: _on_a_menu(language.tapped),
    taps.PreferPlace: hands.preferred,
    taps.StopNotices: notify.switched_off,
    taps.ListPacks: _on_a_menu(packs.tapped),
    taps.OnPack: _on_a_menu(packs.tapped),
    taps.ListPastGames: _on_a_menu(past_games.listed),
    taps.ShowPastGame: _on_a_menu(past_games.picked),
    taps.Forget: _on_a_menu(records.forget),
    taps.ChooseTable: _on_a_menu(_resume),
    taps.CommandFor: _on_a_menu(_for_table),
}


def _typed_form(tap: taps.Tap) -> str:
    match tap:
        case taps.OnTable(_, actions.Begin()):
            return "begin"
        case taps.OnTable(_, actions.AddAi() | actions.RemoveAi() | actions.SetLevel()):
            return "ai"
        case taps.PickGame() | taps.OnTable(_, actions.Rematch()):
            return "play"
        case taps.OnNight():
            return "next"
        case taps.SetLanguage():
            return "language"
        case taps.ListPacks() | taps.OnPack():
            return "pack"
    return "set"


async def _tapped(call: Call, tx: Transaction, tap: taps.Tap) -> Answer:
    try:
        return await _TAPS[type(tap)](call, tx, tap)
    except NotEntitled as refusal:
        # An anonymous admin taps under their own id, which Telegram may leave out of the list of admins.
        way = tr("Anonymous admins: type {command}.", command=Command(_typed_form(tap)))
        raise NotEntitled(spaced(refusal.reason, "" if call.is_private else way)) from None


async def handle(call: Call, tx: Transaction) -> Answer:
    if call.tap:
        return await _tapped(call, tx, call.tap)
    if call.query:
        raise UnknownButton
    is_stale = steady.to_wall(tx.now) - call.message.date.timestamp() > STALE_AFTER
    if is_stale and call.command in _OF_THE_MOMENT and not call.is_private:
        sorry = tr("Sorry, I was away. If you still want that, send it again.")
        await asides.once(call, tx, Content((await call.writer(tx)).html(sorry)))
        return None
    try:
        return await _TYPED.get(call.command, _unknown)(call, tx)
    except WhichTable as unclear:
        call.spend("question")
        await ask_which_here(call, tx, unclear.tables)
        return None
