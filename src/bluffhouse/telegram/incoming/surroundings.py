"""What an update tells us of its chat, whatever it asks for."""

from collections import OrderedDict
from dataclasses import replace
from functools import partial
from typing import Any

from bluffhouse.kit import tr
from bluffhouse.store.transaction import Prefetch, Transaction
from bluffhouse.table import actions
from bluffhouse.table.model import Table
from bluffhouse.telegram.incoming.call import Call
from bluffhouse.telegram.incoming.services import Services
from bluffhouse.telegram.outgoing import outbox, render, upkeep
from bluffhouse.telegram.outgoing.markup import Content
from bluffhouse.telegram.taps import OnTable

TALK_BETWEEN_REPORTS = 5  # messages
CHATS_REMEMBERED = 10_000
_LOBBY_ACTIONS = (
    actions.Begin
    | actions.AddAi
    | actions.RemoveAi
    | actions.SetLevel
    | actions.ShowOptions
    | actions.SetOption
)


class Overheard:
    """Passes on how far the talk has got where we hear it, as an admin does. Only an id is ever kept."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._reported: OrderedDict[int, int] = OrderedDict()

    def hear(self, raw: Any) -> None:
        match raw:
            case {"message": {"message_id": int(message), "chat": {"id": int(chat), "type": "supergroup"}}}:
                if message >= self._reported.get(chat, 0) + TALK_BETWEEN_REPORTS:
                    self._report(chat, message)

    def _report(self, chat: int, message: int) -> None:
        self._reported[chat] = message
        self._reported.move_to_end(chat)
        if len(self._reported) > CHATS_REMEMBERED:
            self._reported.popitem(last=False)
        job = partial(upkeep.saw_message, chat=chat, message=message)
        self._services.background.start(
            self._services.host.store.run(job, Prefetch(outboxes=[chat]), chore=True)
        )


async def take_in(call: Call, tx: Transaction) -> list[Table]:
    """Before the handler runs, since that may move the table on. It is safe to repeat.

    Returns the tables of whose open prompts the sender has shown that they know.
    """
    await _do_without_topics(call, tx)
    if isinstance(call.tap, OnTable):
        return await _tapped(call, tx, call.tap)
    return [] if call.query else await _typed(call, tx)


async def _do_without_topics(call: Call, tx: Transaction) -> None:
    """Once topics are switched off, a table that was in one is simply the chat's."""
    is_move = isinstance(call.tap, OnTable) and not isinstance(call.tap.action, actions.Rematch)
    if call.is_private or call.message.chat.is_forum or is_move:
        return
    if (chat := await tx.chat(call.chat)).game_topic:
        tx.chats.put(chat.id, replace(chat, game_topic=None))
    tables = await tx.open_tables(call.chat)
    nearest = min(tables, key=lambda t: (t.seat_of(call.actor.id) is None, t.venue.topic or 0), default=None)
    call.former_topic = nearest.venue.topic if nearest else None


async def _typed(call: Call, tx: Transaction) -> list[Table]:
    if call.message.chat.type == "supergroup":
        await upkeep.saw_message(tx, call.chat, call.message.message_id)
    tables = await tx.tables_at(call.chat, call.topic) if call.command else []
    meant = [table for table in tables if call.actor.id in table.people] or tables
    for table in meant:
        await upkeep.doubt(tx, call.chat, table)
    return meant if call.command == "hand" else []


async def _tapped(call: Call, tx: Transaction, tap: OnTable) -> list[Table]:
    table = await tx.tables.get(tap.table)
    if table and call.chat not in table.venue.chats:
        return []
    if not _is_stale(tap.action, table):
        return [table] if table else []
    if call.is_on_its_button:  # so it is the message that is late, and not just the tap
        await _mend(call, tx, table)
    return []


def _is_stale(action: actions.TableAction, table: Table | None) -> bool:
    """Whether the button belongs on a board, but not on this table's as it now is."""
    if isinstance(action, actions.Pick | actions.PickOnward):
        return table is None or not table.is_open or action.prompt_number != table.prompt_number
    if isinstance(action, actions.Join):
        return table is None or not table.is_open or (table.phase == "playing" and not _anyone_away(table))
    return isinstance(action, _LOBBY_ACTIONS) and (table is None or table.phase != "lobby")


def _anyone_away(table: Table) -> bool:
    return any(player.presence == "away" for player in table.players)


async def _mend(call: Call, tx: Transaction, table: Table | None) -> None:
    message = call.message.message_id
    if call.tapped_panel:
        if table:
            await upkeep.mend_panel(tx, call.chat, table, call.actor.id, call.language, call.tapped_panel)
    elif table and table.is_open:
        await upkeep.mend(tx, call.chat, table, message)
    elif (
        await outbox.table_shown_by(tx, call.chat, message) is None
    ):  # or else its last drawing is on its way
        gone = Content((await call.writer(tx)).html(tr("This table no longer exists.")))
        last = render.board(table, call.services.links, tx.now) if table else gone
        await outbox.send(tx, call.chat, last, edits=message)
