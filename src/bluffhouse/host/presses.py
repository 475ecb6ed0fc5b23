"""Carrying out a table's buttons, for every front end."""

from bluffhouse.host import alone, company
from bluffhouse.host.host import Host
from bluffhouse.store.transaction import Transaction
from bluffhouse.table import actions, guessing, lobby, party, play, polls, presence, solo, waiting
from bluffhouse.table.action_codec import UnknownButton
from bluffhouse.table.actions import TableAction
from bluffhouse.table.advance import Change
from bluffhouse.table.cast import character
from bluffhouse.table.model import Outcome
from bluffhouse.table.players import Actor


async def press(host: Host, tx: Transaction, table_id: str, actor: Actor, action: TableAction) -> Outcome:
    """Those that show a hand, a hint or the history are each front end's own business."""
    match action:
        case actions.Join():
            return await host.join(tx, table_id, actor)
        case actions.Begin():
            return await host.begin(tx, table_id, actor)
        case actions.SwitchClock(on):
            return await alone.switch_clock(host, tx, table_id, actor, on=on)
        case actions.NextRival():
            return await alone.climb(host, tx, table_id, actor)
        case actions.Rematch():
            return await host.rematch(tx, table_id, actor)
        case actions.SetOption(name, typed):
            return await host.set_option(tx, table_id, actor, name, typed)
        case actions.Guess(question, key):
            return await company.from_the_side(
                host, tx, table_id, actor, lambda table: guessing.answer(table, actor, question, key)
            )
        case actions.AskForSeat():
            return await company.ask_for_seat(host, tx, table_id, actor)
        case actions.Admit(ticket):
            return await company.admit(host, tx, table_id, actor, ticket)
        case actions.ChangeGame(game):
            return await company.change_game(host, tx, table_id, actor, game)
    return await host.submit(tx, table_id, _change(actor, action, tx.now), actor)


def _change(actor: Actor, action: TableAction, now: float) -> Change:
    match action:
        case actions.Pick(number, keys):
            return lambda table: play.pick(table, actor, number, keys)
        case actions.PickOnward(number, keys):
            return lambda table: play.pick(table, actor, number, keys, onward=True)
        case actions.PlayExample(step):
            return lambda table: play.play_example(table, actor, step)
        case actions.AddAi():
            return lambda table: lobby.add_ai(table, actor)
        case actions.AddRival(key):
            return lambda table: lobby.add_rivals(table, actor, [character(key)])
        case actions.RemoveAi():
            return lambda table: lobby.remove_ai(table, actor)
        case actions.SetLevel(level):
            return lambda table: lobby.set_level(table, actor, level)
        case actions.ShowOptions(shown):
            return lambda table: lobby.show_options(table, actor, shown)
        case actions.ShowGames(shown):
            return lambda table: party.show_games(table, actor, shown)
        case actions.LeaveLobby():
            return lambda table: presence.leave_lobby(table, actor)
        case actions.Skip():
            return lambda table: presence.skip(table, actor)
        case actions.Pause():
            return lambda table: waiting.pause(table, actor, now)
        case actions.Resume():
            return lambda table: waiting.resume(table, actor, now)
        case actions.Hurry():
            return lambda table: waiting.hurry(table, actor, now)
        case actions.WithdrawVote():
            return lambda table: polls.withdraw(table, actor)
        case actions.ShowReference():
            return lambda table: Outcome(solo.hold(table, now).table, table.reference or "")
    raise UnknownButton
