"""`/help` and `/rules`."""

from collections.abc import Mapping
from functools import partial

from bluffhouse.games import GAMES
from bluffhouse.host import alone
from bluffhouse.host.house import options_of
from bluffhouse.kit import AnyGame, Bold, Command, Options, Text, join, spaced, tr
from bluffhouse.store.transaction import Transaction
from bluffhouse.table.buttons import Button
from bluffhouse.table.model import Table
from bluffhouse.telegram.incoming import arguments, asides
from bluffhouse.telegram.incoming.answers import Answer
from bluffhouse.telegram.incoming.call import Call
from bluffhouse.telegram.incoming.handlers.opening import game_buttons
from bluffhouse.telegram.incoming.handlers.places import table_if_clear
from bluffhouse.telegram.outgoing.markup import Content, HtmlWriter, paragraphs
from bluffhouse.telegram.taps import ShowPage, ShowRules

ALL_COMMANDS = "all"


def _useful_at(table: Table | None, *, private: bool) -> tuple[str | None, ...]:
    if table is None:
        return "play", *(("games", "learn", "daily", "rivals") if private else ()), "rules", "stats", "notify"
    if table.phase == "lobby":
        return "join", "ai", "rivals", "begin", "rules", "leave"
    hand = "hand" if table.game.has_hand or table.game.has_panel else None
    return hand, table.game.command, "board", "rules", "pause", "leave", "stop"


async def help_(call: Call, tx: Transaction, commands: Mapping[str, Text]) -> Answer:
    """The few commands that matter here and now, with the rest a tap away."""
    table, in_full = await table_if_clear(call, tx), call.text == ALL_COMMANDS
    useful = _useful_at(table, private=call.is_private)
    names = commands if in_full else [name for name in useful if name and name in commands]
    intro = tr(
        "I host bluffing and party games. Start one with {play}, then use the buttons.", play=Command("play")
    )
    title = Bold(tr("All commands")) if in_full else Bold(table.game.title) if table else intro
    text = join([title, "", *(join([Command(name), commands[name]], " – ") for name in names)], "\n")
    page = ShowPage("help", ALL_COMMANDS, call.page)
    buttons = [] if in_full else [[Button(tr("All commands"), page)]]
    return await asides.tell(
        call, tx, lambda writer: Content(writer.html(text), writer.keys(buttons)), page, folded=in_full
    )


async def rules(call: Call, tx: Transaction) -> Answer:
    """The rules of the game named, or of the one being played, in the variant that holds here."""
    table = await table_if_clear(call, tx)
    game = arguments.game(call.text) if call.text else table.game if table else None
    if game is None:
        return await asides.tell(call, tx, _which_game, ShowPage("rules", "", call.page))
    options = table.options if table and table.game is game else options_of(await tx.chat(call.chat), game)
    if call.is_private:
        await alone.hold_all(call.host, tx, call.chat)
    page = ShowPage("rules", game.key, call.page)
    return await asides.tell(call, tx, partial(rules_of, game, options), page, folded=True)


def _which_game(writer: HtmlWriter) -> Content:
    return Content(
        writer.html(tr("Which game’s rules?")), writer.keys(game_buttons(GAMES.values(), ShowRules))
    )


def rules_of(game: AnyGame, options: Options, writer: HtmlWriter) -> Content:
    body = writer.blocks(game.rules(options)).replace("\n<b>", "\n\n<b>")
    return Content(paragraphs(writer.html(Bold(spaced(game.symbol, game.title))), body))
