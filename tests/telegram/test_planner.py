"""What a chat's quota is spent on, and in what order. The planner is run on a clock of our own."""

from dataclasses import replace

import pytest

from bluffhouse.games import GAMES
from bluffhouse.table import play, timing
from bluffhouse.table.advance import revised
from bluffhouse.table.venue import Venue
from bluffhouse.telegram.outgoing.deliveries import Draw, Result
from bluffhouse.telegram.outgoing.delivery import Delivery
from bluffhouse.telegram.outgoing.mail import Mail, Slot
from bluffhouse.telegram.outgoing.plan import Planner
from bluffhouse.telegram.outgoing.quota import KEPT_FOR_NEWS
from tests.support.matches import LINKS, NOW, begun, random_game

CHAT = -(10**12) - 1


class Chat:
    def __init__(self, *tables, flood_limits=True):
        self.tables = {table.id: table for table in tables}
        self.mail = Mail([Slot("board", table.id) for table in tables])
        self.now, self.flood_limits, self.posted = NOW.now, flood_limits, 0

    def step(self):
        """Make the next call with success, or say when one is due."""
        step = Planner(CHAT, self.mail, self.tables, {}, LINKS, self.now, self.flood_limits).next()
        if isinstance(step, Delivery):
            self.posted += isinstance(step, Result) or (isinstance(step, Draw) and step.afresh)
            step.started(self.mail, self.now)
            step.ended(self.mail, {"message_id": self.posted}, self.now)
        return step

    def show(self, table):
        self.tables[table.id] = replace(table, revision=self.tables[table.id].revision + 1)


def table_of(game, seats, name="t"):
    table = replace(begun(GAMES[game], seats), id=name, venue=Venue.group(CHAT))
    return timing.shown(table, table.prompt_number, NOW.now).table


def answered(table, seat):
    return replace(table, match=table.match.play(seat, table.match.timeout_move(seat))[0])


@pytest.mark.parametrize("short", [False, True])
def test_a_shorter_list_of_those_awaited_gets_only_spare_quota(short):
    table = table_of("sixtakes", 4)
    chat = Chat(table)
    chat.step()
    chat.mail.quota.writes = [chat.now - 20] * KEPT_FOR_NEWS if short else []

    chat.show(answered(table, 0))
    assert isinstance(chat.step(), Draw) is not short

    chat.show(play.time_out(answered(table, 0)).table)
    assert isinstance(chat.step(), Draw)


def test_boards_take_turns_however_busy_one_of_them_is():
    games = {name: random_game(table_of("zombie", 5, name)) for name in "abc"}
    chat, drawn = Chat(*(next(game) for game in games.values())), []
    while len(drawn) < 30:
        if isinstance(step := chat.step(), Draw):
            drawn.append(step.table.id)
            chat.show(next(games[step.table.id]))
            chat.now += 0.1
        else:
            chat.now = step
    assert drawn == list("abc") * 10


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.has_talk], ids=lambda game: game.key
)
def test_a_game_of_talk_in_a_quiet_chat_posts_at_most_six_messages(game):
    first = table_of(game.key, 5)
    chat = Chat(first, flood_limits=False)
    for table in random_game(first):
        chat.show(timing.shown(table, table.prompt_number, chat.now).table)
        while isinstance(chat.step(), Delivery):
            pass
    assert not chat.mail.slots
    assert 3 <= chat.posted <= 6


@pytest.mark.parametrize("with_more", [False, True])
def test_a_draft_redraws_only_its_owners_panel_unless_more_has_changed(with_more, monkeypatch):
    table = table_of("loveletter", 3)
    seat = table.people_awaited[0]
    chat, drawn = Chat(table), []
    chat.mail.slots += [Slot("panel", table.id, person=person, message=9) for person in table.people]
    while isinstance(chat.step(), Delivery):
        pass
    monkeypatch.setattr(Planner, "_draw", lambda _, slot, table: drawn.append(slot.person))
    monkeypatch.setattr(Planner, "_draw_panel", Planner._draw)

    drafted = table.with_player(seat, draft=("guard",), missed=int(with_more))
    chat.tables[table.id] = revised(table, drafted)
    chat.step()
    assert set(drawn) == ({None, *table.people} if with_more else {table.people[seat]})
