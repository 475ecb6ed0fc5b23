"""Comparing what people did and were told with what the database holds."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from typing import Any

from bluffhouse.kit import Pack
from bluffhouse.kit.replay import CannotReplay
from bluffhouse.kit.replay import replay as kit_replay
from bluffhouse.store import log, schema, snapshot
from bluffhouse.store.engine import create_engine, parse_url
from bluffhouse.table.actions import Pick, PickOnward
from bluffhouse.table.model import Table
from bluffhouse.table.parts import recent
from bluffhouse.telegram.ids import person_id, user_id
from bluffhouse.telegram.links import Links
from bluffhouse.telegram.outgoing import render
from bluffhouse.telegram.taps import OnTable, Tap
from tests.standin import LostReply


@dataclass(frozen=True)
class StoredTable:
    table: Table
    log: list[Any]


@dataclass(frozen=True)
class Played:
    """A person's move in a log."""

    step: int
    seat: int
    prompt: int
    paths: list[tuple[str, ...]]  # the keys that lead to it
    typed: bool  # whether it could have been typed


async def read_records(database):
    """Each chat's table and its log. A night's go by their own ids."""
    engine = create_engine(parse_url(database), read_only=True)
    try:
        async with engine.begin() as connection:
            packs = {row.digest: Pack(row.text) for row in await connection.execute(schema.packs.select())}
            logs = defaultdict(list)
            for entry in await connection.execute(schema.log.select().order_by(schema.log.c.number)):
                logs[entry.table_id].append(
                    log.LogRow(*(getattr(entry, name) for name in log.LogRow._fields))
                )
            tables = [
                snapshot.decode(row.snapshot, row.state, packs.get(row.pack))
                for row in await connection.execute(schema.tables.select())
            ]
            return {t.id if t.venue.night else t.venue.chat: _stored(t, logs[t.id]) for t in tables}
    finally:
        await engine.dispose()


def _stored(table, rows):
    """A board's news comes from the end of the log, which the snapshot does not hold."""
    entries = log.decode(table.game, rows)
    return StoredTable(
        replace(table, log=replace(table.log, recent=recent(entries, table.prompt_number))), entries
    )


def _paths(menu, move):
    for choice in menu:
        if choice.then:
            yield from ((choice.key, *rest) for rest in _paths(choice.then, move))
        elif choice.move == move:
            yield (choice.key,)


def replay(record):
    """Play a log again from the table's secret. Returns what is wrong with it, and people's moves."""
    table, game, played = record.table, record.table.game, []
    if table.match is None or [entry.number for entry in record.log] != list(range(table.log.length)):
        return ["the log has gaps, or is not as long as the game"], played
    match = None
    try:
        for entry, after in kit_replay(
            game, table.options, len(table.players), table.match.secret, record.log, table.pack
        ):
            if entry.cause == "person":
                ask = match.ask(entry.seat)
                paths = list(_paths(game.menu(match.view(entry.seat), ask.moves), entry.move))
                played.append(Played(entry.number, entry.seat, match.prompt_number, paths, ask.typed))
            match = after
    except CannotReplay:
        return ["a step of the log is not legal, or replays to other events"], played
    return ([] if match == table.match else ["the log does not replay to the snapshot"]), played


def is_acknowledged(press):
    return press.answer is not None and "✅" in press.answer.text


def _explains(press, table, move):
    match Tap.decode(press.data):
        case OnTable(table.id, Pick(prompt, keys) | PickOnward(prompt, keys) as pick):
            # An onward button carries only the end of its path.
            ends = [found[-len(keys) :] if isinstance(pick, PickOnward) else found for found in move.paths]
            seat = table.seat_of(person_id(press.user.id))
            return (seat, prompt) == (move.seat, move.prompt) and keys in ends
    return False


def check_moves(party, table, played):
    """Pair taps with logged moves, one to one. An acknowledged tap must have a move. Any other move
    must have a tap whose answer never came, or a typed line."""
    left, lines = list(played), Counter(party.lines)
    for press in filter(is_acknowledged, party.presses):
        if move := next((move for move in left if _explains(press, table, move)), None):
            left.remove(move)
        else:
            yield f"{press!r} was acknowledged but is not in the log"
    unanswered = [press for press in party.presses if press.answer is None]
    for move in left:
        writer = user_id(table.players[move.seat].person)
        if press := next((press for press in unanswered if _explains(press, table, move)), None):
            unanswered.remove(press)
        elif move.typed and lines[writer]:
            lines[writer] -= 1
        else:
            yield f"step {move.step} is in the log once more than it was asked for"


def _about_the_table(chat):
    """Less the replies to a `/set` and to a hidden line. One that keeps failing gives way to the table's
    messages, and so may fall anywhere."""
    return [
        message
        for message in chat.bot_messages
        if not (message.text.startswith("✅") or "cannot tell only you why" in message.text)
    ]


def strays(chat):
    """Boards and standings beyond the one of each that a finished game should leave."""
    results = [message for message in chat.bot_messages if message.text.startswith("🏁")]
    boards = [message for message in _about_the_table(chat) if message.buttons and message not in results]
    live = [board for board in boards if not any((b.data or "").endswith(":rematch") for b in board.buttons)]
    return [*live, *results[1:]]


def _unheard_sends(chat, killed_at):
    """How many of its sends to this chat the bot may have known nothing of."""
    lost = sum(
        isinstance(call.fault, LostReply)
        and call.params["chat_id"] == chat.id
        and "ephemeral_message_parameters" not in call.params
        for call in chat.api.calls_to("sendMessage")
    )
    last_writes = ([write for write in chat.writes if write.at < at][-1:] for at in killed_at)
    return lost + len({write.at for last in last_writes for write in last if write.kind == "send"})


def check_chat(chat, table, killed_at):
    shown = [message.html for message in _about_the_table(chat)]
    if render.board(table, Links(chat.api.bot_username), 0).html not in shown:
        yield "the chat does not show the final board"
    if table.phase != "finished" or render.result(table).html not in shown[-1:]:
        yield f"the chat does not end with the standings, but with {shown[-1:]}"
    if (extra := len(strays(chat))) and extra > _unheard_sends(chat, killed_at):
        yield "the chat has a duplicate that no lost reply or kill explains"


def audit(party, record, killed_at):
    """Everything that is wrong with one party's game."""
    if record is None:
        return ["the table was never opened"]
    faults, played = replay(record)
    faults = faults or list(check_moves(party, record.table, played))
    return [*faults, *check_chat(party.chat, record.table, killed_at)]
