"""`/rivals`: the cast in a group, and in private each game's ladder."""

from bluffhouse.games import GAMES
from bluffhouse.host import alone
from bluffhouse.host.ladder import record_of
from bluffhouse.kit import AnyGame, Bold, Command, join, spaced, tr
from bluffhouse.store.transaction import Transaction
from bluffhouse.table import ladder
from bluffhouse.table.buttons import Button, keyboard
from bluffhouse.table.cast import CAST, character
from bluffhouse.telegram.incoming import arguments, asides
from bluffhouse.telegram.incoming.answers import Answer
from bluffhouse.telegram.incoming.call import Call
from bluffhouse.telegram.incoming.handlers.alone import begun, private_venue
from bluffhouse.telegram.incoming.handlers.opening import game_buttons
from bluffhouse.telegram.outgoing.markup import Content, HtmlWriter, paragraphs
from bluffhouse.telegram.taps import PlayRival, ShowLadder, ShowPage

HOW_TO_SEAT = tr("In any lobby, seat one by name, such as: {command}", command=Command("ai", "Zefi"))


async def command(call: Call, tx: Transaction) -> Answer:
    return await show(call, tx, ShowLadder(arguments.game(call.text).key if call.text else ""))


async def show(call: Call, tx: Transaction, tap: ShowLadder) -> Answer:
    game = arguments.game(tap.game) if tap.game else None
    if not call.is_private:
        url = call.services.links.private_chat(f"rivals_{tap.game}")
        page = ShowPage("rivals", tap.game, call.page)
        return await asides.tell(call, tx, lambda writer: _cast(writer, url), page, folded=True)
    await alone.hold_all(call.host, tx, call.chat)
    writer = await call.writer(tx)
    if game:
        await call.show(tx, _ladder(writer, game, await record_of(tx, call.actor.id, game.key)))
    else:
        await call.show(
            tx, _overview(writer, {key: await record_of(tx, call.actor.id, key) for key in GAMES})
        )
    return None


async def play(call: Call, tx: Transaction, tap: PlayRival) -> Answer:
    game, rival = arguments.game(tap.game), character(tap.rival)
    table = await alone.challenge(call.host, tx, game, rival, call.actor, private_venue(call), call.language)
    await begun(call, tx, table)
    return None


def _cast(writer: HtmlWriter, url: str) -> Content:
    lines = [Bold(tr("Rivals")), HOW_TO_SEAT, "", *map(ladder.described, CAST.values())]
    return Content(writer.html(join(lines, "\n")), [[writer.link(tr("🪜 Climb the ladder"), url)]])


def _overview(writer: HtmlWriter, records: dict[str, ladder.Record]) -> Content:
    lines = (
        join([spaced(game.symbol, game.title), ladder.progress_words(game, records[key])], " · ")
        for key, game in GAMES.items()
    )
    text = paragraphs(
        writer.html(Bold(tr("Rivals"))),
        writer.html(join(lines, "\n")),
        writer.html(tr("Each game has a ladder of rivals, from a beginner to the hardest.")),
    )
    return Content(text, writer.keys(game_buttons(GAMES.values(), ShowLadder)))


def _ladder(writer: HtmlWriter, game: AnyGame, record: ladder.Record) -> Content:
    """Only the next rival is described, so that the whole ladder fits a phone."""
    lines = (
        spaced(rung.mark, (ladder.described if rung.is_next else ladder.scored)(rung.rival, rung.score))
        for rung in ladder.rungs(game, record)
    )
    text = paragraphs(
        writer.html(
            join([Bold(spaced(game.symbol, game.title)), ladder.progress_words(game, record)], " · ")
        ),
        writer.html(join(lines, "\n")),
        writer.html(spaced(ladder.goal_words(game, record), HOW_TO_SEAT)),
    )
    rival = ladder.next_rival(game, record) or CAST[game.rungs[-1]]
    buttons = keyboard(
        [Button(ladder.challenge_words(rival), PlayRival(game.key, rival.key), "primary")],
        [Button(tr("All games"), ShowLadder(""))],
    )
    return Content(text, writer.keys(buttons))
