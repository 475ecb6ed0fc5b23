"""Commands and buttons that act on a table."""

from functools import partial

from bluffhouse.host import hints, presses
from bluffhouse.host.neighbours import has_room
from bluffhouse.store.transaction import Transaction
from bluffhouse.table import actions, latecomers, lobby, presence, waiting
from bluffhouse.table.action_codec import UnknownButton
from bluffhouse.table.afterwards import LookBack
from bluffhouse.telegram.incoming import arguments
from bluffhouse.telegram.incoming.answers import Answer, Later, Reply
from bluffhouse.telegram.incoming.call import Call
from bluffhouse.telegram.incoming.handlers import (
    afterwards,
    hands,
    history,
    language,
    notify,
    rematch,
    watching,
)
from bluffhouse.telegram.incoming.handlers.places import (
    candidates,
    is_lobby,
    own_table,
    table_here,
    table_meant,
    the_one,
)
from bluffhouse.telegram.outgoing import outbox, render
from bluffhouse.telegram.taps import OnTable

# A command that works gets no reply: the board shows what it did.


async def press(call: Call, tx: Transaction, tap: OnTable) -> Answer:
    if isinstance(tap.action, actions.Guess | actions.ShowGuesses):
        return await watching.tapped(call, tx, tap.table, tap.action)
    table = await own_table(call, tx, tap.table)
    actor = call.actor_at(table)

    async def advise() -> Reply:
        return Reply(await hints.hint(call.host, table.id, actor), alert=True)

    if isinstance(tap.action, LookBack):
        return await afterwards.show(call, tx, table, tap.action)
    match tap.action:
        case actions.ShowHand():
            return await hands.show(call, tx, table)
        case actions.ShowHistory():
            return await history.show(call, tx, table)
        case actions.TurnHistory(page):
            return await history.show(call, tx, table, page)
        case actions.ShowHint():
            call.spend("hint")
            return Later(advise)
        case actions.Rematch() if table.venue.chat != call.chat:
            raise UnknownButton
        case actions.Rematch() if not table.ending.rematch:
            call.spend("lobby")
    outcome = await presses.press(call.host, tx, table.id, actor, tap.action)
    if isinstance(tap.action, actions.Join | actions.Rematch):
        await call.remember(tx)
    if outcome.table.id not in {table.id, table.ending.rematch}:
        await notify.lobby_opened(call, tx, outcome.table, {actor.id, *table.people})
        await rematch.invite(call, tx, table, outcome.table)
    if isinstance(tap.action, actions.Admit) and not await call.tapped_a_table(tx) and call.is_on_its_menu:
        await outbox.delete(tx, call.chat, call.message.message_id)
    if isinstance(tap.action, actions.Join) and (offer := await language.english_on_offer(call, tx)):
        return Reply(offer, alert=True)
    if isinstance(tap.action, actions.Pick | actions.PickOnward) and outcome.table.match is not table.match:
        toast = render.move_toast(table, outcome, call.own_writer)
        return await hands.offer_panel(call, tx, outcome.table, Reply(toast, alert=False))
    return Reply(outcome.reply, alert=isinstance(tap.action, actions.ShowReference) or None)


async def join(call: Call, tx: Transaction) -> Answer:
    call.require_person()
    person = call.actor.id
    tables = await candidates(
        call,
        tx,
        lambda table: table.is_playing(person),
        has_room,
        lambda table: any(p.person == person and p.presence == "left" for p in table.players),
        lambda table: latecomers.open_seat(table) is not None,
    )
    is_late = all(table.match and latecomers.is_stranger(table, person) for table in tables)
    if tables and is_late and not call.is_private:
        await watching.ask_for_seat(call, tx, tables)
    else:
        await call.host.join(tx, the_one(call, tables).id, call.actor)
    await call.remember(tx)
    return None


async def add_ai(call: Call, tx: Transaction) -> Answer:
    if rivals := arguments.rivals(call.text):
        seating = partial(lobby.add_rivals, actor=call.actor, rivals=rivals)
    else:
        level, count = arguments.ai_seats(call.text)
        seating = partial(lobby.add_ai, actor=call.actor, level=level, count=count)
    await call.host.submit(tx, (await table_here(call, tx, is_lobby)).id, seating, call.actor)
    return None


async def begin(call: Call, tx: Transaction) -> Answer:
    await call.host.begin(tx, (await table_here(call, tx, is_lobby)).id, call.actor)
    return None


async def leave(call: Call, tx: Transaction) -> Answer:
    call.require_person()
    table = await table_meant(call, tx, lambda _: True)
    if table is None:
        return None
    # Alone, AI playing on for nobody would only keep the chat from its next game.
    go = partial(presence.stop, now=tx.now) if table.venue.is_alone else presence.leave
    outcome = await call.host.submit(tx, table.id, lambda t: go(t, call.actor), call.actor)
    return outcome.reply if call.is_private else None


async def stop(call: Call, tx: Transaction) -> Answer:
    table = await table_here(call, tx)
    if not (table.phase == "lobby" and table.is_host(call.actor)):
        call.is_admin()  # an admin with a seat stops it at once, and does not merely vote
    outcome = await call.host.submit(tx, table.id, lambda t: presence.stop(t, call.actor, tx.now), call.actor)
    return outcome.reply


async def pause(call: Call, tx: Transaction) -> Answer:
    table = await table_meant(call, tx, lambda table: table.match is not None)
    if table is None:
        return None
    if not (call.is_private or table.is_host(call.actor)):
        call.is_admin()  # an admin with a seat decides at once, and does not merely vote
    actor = call.actor_at(table)
    outcome = await call.host.submit(tx, table.id, lambda t: waiting.pause_or_resume(t, actor, tx.now), actor)
    return None if table.venue.chat == call.chat and outcome.table.phase != table.phase else outcome.reply


async def board(call: Call, tx: Transaction) -> Answer:
    if call.is_private:  # it may be a group's table that is played from here
        table = await table_meant(call, tx, lambda _: True)
        if table:
            await hands.open_privately(call, tx, table)
        return None
    table = await table_here(call, tx)
    await outbox.repost_board(tx, call.chat, table, rationed=call.services.settings.flood_limits)
    return None
