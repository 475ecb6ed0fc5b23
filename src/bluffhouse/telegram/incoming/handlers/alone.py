"""`/games`, `/learn` and `/daily`, and the shortcuts that `/start` offers."""

from urllib.parse import quote, urlencode

from bluffhouse.games import GAMES
from bluffhouse.host import alone, daily, neighbours
from bluffhouse.kit import Bold, Command, Refusal, Words, join, spaced, tr
from bluffhouse.store.transaction import Transaction
from bluffhouse.table import solo
from bluffhouse.table.action_codec import UnknownButton
from bluffhouse.table.buttons import Button
from bluffhouse.table.model import Table
from bluffhouse.table.venue import Venue
from bluffhouse.telegram.incoming import arguments, asides
from bluffhouse.telegram.incoming.answers import Answer, Reply
from bluffhouse.telegram.incoming.call import Call
from bluffhouse.telegram.incoming.handlers import hands, opening
from bluffhouse.telegram.incoming.handlers.places import own_table
from bluffhouse.telegram.incoming.handlers.shortcuts import open_games
from bluffhouse.telegram.outgoing.markup import Content, scene_words
from bluffhouse.telegram.taps import GoOn, Learn, PlayAgain, PlayDaily

GAMES_LISTED = 30


def private_venue(call: Call) -> Venue:
    if not call.is_private:
        raise UnknownButton
    call.spend("lobby")
    return Venue.alone(call.chat, call.topic)


async def begun(call: Call, tx: Transaction, table: Table) -> None:
    await opening.drop_lobby(call, tx)
    await opening.take_the_stage(call, tx, table)


async def games(call: Call, tx: Transaction) -> Answer:
    if not call.is_private:
        await asides.point_to_private(
            call, tx, "games_", tr("Your open games are listed in our private chat.")
        )
        return None
    call.spend("record")
    tables = (await open_games(tx, call.actor.id))[:GAMES_LISTED]
    if not tables:
        return tr("You have no open games. Start one with {play}.", play=Command("play"))
    buttons = [[Button(await _label(tx, table, call.actor.id), GoOn(table.id))] for table in tables]
    writer = await call.writer(tx)
    await call.show(tx, Content(writer.html(tr("Your open games. Tap one to go on.")), writer.keys(buttons)))
    return None


async def _label(tx: Transaction, table: Table, person: str) -> Words:
    mark = "🎓" if table.setup.lesson else "📅" if table.setup.daily else table.game.symbol
    state: Words = ""
    if table.phase != "playing":
        state = tr("not begun") if table.phase == "lobby" else tr("paused")
    elif table.seat_of(person) in table.people_awaited:
        state = tr("your move")
    rivals = ", ".join(player.name for player in table.players if player.person is None)
    where = (await tx.chat(table.venue.chat or 0)).title if table.venue.is_group else rivals
    return join(filter(None, [spaced(mark, table.game.title), state, where]), " · ")


async def go_on(call: Call, tx: Transaction, tap: GoOn) -> Answer:
    table = await own_table(call, tx, tap.table)
    if not call.is_private or table.venue.is_room:
        raise UnknownButton
    if not table.is_open:
        raise Refusal(tr("This game is over."))
    if table.venue.is_alone:
        venue = table.venue
        if venue.chat is None:  # it was begun in the Mini App, and gets its board now
            await neighbours.require_room(tx, venue := Venue.alone(call.chat, call.topic))
        place = {"chat": venue.chat, "topic": venue.topic}
        resumed = await call.host.submit(
            tx, table.id, lambda t: solo.go_on(t.with_venue(**place)), call.actor
        )
        table = resumed.table
    await alone.hold_all(call.host, tx, call.chat, but=table.id)
    await hands.open_privately(call, tx, table)
    return None


async def play_again(call: Call, tx: Transaction, tap: PlayAgain) -> Answer:
    await begun(
        call, tx, await alone.again(call.host, tx, call.actor, private_venue(call), call.language, tap.number)
    )
    return None


async def learn(call: Call, tx: Transaction) -> Answer:
    return await lesson_picked(call, tx, Learn(arguments.game(call.text).key if call.text else ""))


async def lesson_picked(call: Call, tx: Transaction, tap: Learn) -> Answer:
    game = arguments.game(tap.game) if tap.game else None
    if not call.is_private:
        where = tr("A guided game is played in our private chat.")
        await asides.point_to_private(call, tx, f"learn_{game.key if game else ''}", where)
    elif game:
        await begun(
            call, tx, await alone.learn(call.host, tx, game, call.actor, private_venue(call), call.language)
        )
    elif call.query and await call.tapped_a_table(tx):
        raise UnknownButton
    else:
        writer, buttons = await call.writer(tx), opening.game_buttons(GAMES.values(), Learn)
        question = tr("Which game shall I teach you? It takes two or three minutes, and counts for nothing.")
        await call.show(tx, Content(writer.html(question), writer.keys(buttons)))
    return None


async def challenge(call: Call, tx: Transaction) -> Answer:
    """In private it begins or resumes the day's attempt, or shows its result."""
    call.spend("record")
    if not call.is_private:
        await _in_group(call, tx)
        return None
    today = await daily.today(tx, call.actor.id)
    if today.table:
        return await go_on(call, tx, GoOn(today.table.id))
    if today.attempt is None:
        await begun(
            call, tx, await daily.begin(call.host, tx, call.actor, private_venue(call), call.language)
        )
        return None
    if call.query and await call.tapped_a_table(tx):
        raise UnknownButton
    writer, keys = await call.writer(tx), []
    if today.to_share:
        share = {"url": call.services.links.private_chat("daily_"), "text": writer.plain(today.to_share)}
        keys = [[writer.link(tr("📤 Share"), f"https://t.me/share/url?{urlencode(share, quote_via=quote)}")]]
    await call.show(tx, Content(writer.html(join([Bold(today.heading), *today.lines], "\n")), keys))
    return None


async def _in_group(call: Call, tx: Transaction) -> None:
    if call.user:
        await daily.enter(tx, call.chat, call.actor.id)
        await call.remember(tx)
    writer, results = await call.writer(tx), scene_words(await daily.in_group(tx, call.chat))
    play = Button(tr("📅 Play today’s challenge"), PlayDaily())
    await asides.once(call, tx, Content(writer.html(results), writer.keys([[play]])))


async def challenge_tapped(call: Call, tx: Transaction, _: PlayDaily) -> Answer:
    if call.is_private:
        return await challenge(call, tx)
    await daily.enter(tx, call.chat, call.actor.id)
    return Reply(url=call.services.links.private_chat("daily_"))
