"""The rivals: who says what, and what counts on the ladder."""

import re
from dataclasses import replace
from importlib.resources import files
from typing import get_args

import pytest

from bluffhouse.games import GAMES
from bluffhouse.games.colourbet.model import Bid, Doubted, Raised
from bluffhouse.kit import Mind, Refusal, public
from bluffhouse.kit.rivals import RIVALS
from bluffhouse.table import banter, ladder, lobby
from bluffhouse.table.cast import CAST, LINES
from bluffhouse.table.cast.character import Mood
from bluffhouse.table.model import Table
from bluffhouse.table.parts import Banter, Score
from bluffhouse.table.players import Actor
from bluffhouse.table.venue import Venue
from tests.support.matches import begun, random_game, with_state

ANN = Actor("tg:1", "Ann")
REDS = (("red",), ("red",), ("red",))


def lobby_with(*cast, game="colourbet"):
    return lobby.with_cast(lobby.join(Table("T", game, ANN.id, 0, Venue.alone()), ANN).table, cast)


def against(*cast):
    table = lobby.begin(lobby_with(*cast), ANN, bytes(32)).table
    return replace(table, banter=Banter(last_prompt=-99))


def remark(table, fact):
    """As (voice, mood, seats)."""
    notice = banter.react(table, [public(fact)]).log.unsaved[-1].events[0].fact
    return *notice.line.split(".")[:2], notice.seats


def test_every_rival_has_a_face_and_lines_of_its_own_for_every_mood():
    faces = files("bluffhouse.web").joinpath("static/faces.svg").read_text(encoding="utf-8")
    assert list(CAST) == list(RIVALS) == re.findall(r'<symbol id="(\w+)"', faces)
    assert len({rival.emoji for rival in CAST.values()}) == len(CAST)
    assert all(set(rival.lines) == set(get_args(Mood)) for rival in CAST.values())
    assert len(set(LINES.values())) == len(LINES)


def test_a_remark_fits_what_happened_and_comes_from_whom_it_concerns():
    table = against("runa", "medium")
    assert remark(table, Doubted(1, 0, Bid(4, "red"), REDS)) == ("runa", "gotcha", (1, 0))
    assert remark(table, Doubted(0, 1, Bid(4, "red"), REDS)) == ("runa", "caught", (1,))
    assert remark(table, Doubted(0, 2, Bid(4, "red"), REDS)) == ("house", "caught", (2,))
    assert remark(table, Raised(0, Bid(12, "red")))[1] == "dared"
    assert banter.react(table, [public(Raised(0, Bid(2, "red")))]) is table


def test_a_rival_that_has_used_its_own_lines_falls_back_on_the_common_ones():
    table = replace(against("runa", "easy"), banter=Banter(("runa.caught.0", "runa.caught.1"), -99))
    assert remark(table, Doubted(0, 1, Bid(4, "red"), REDS)) == ("house", "caught", (1,))


@pytest.mark.parametrize(("slump", "is_comeback"), [(banter.LONG_SLUMP, True), (1, False)])
def test_a_comeback_is_the_lead_after_a_long_time_in_last_place(slump, is_comeback):
    table, bid = against("runa", "easy"), Raised(0, Bid(4, "red"))

    def with_slots(*slots):
        return with_state(table, replace(table.match.state, hands=tuple(("red",) * n for n in slots)))

    for _ in range(slump):
        table = banter.react(with_slots(3, 2, 3), [public(bid)])
    table = replace(table, banter=replace(table.banter, last_prompt=-99))
    assert (remark(with_slots(1, 2, 1), bid)[1] in {"comeback", "praise"}) == is_comeback


def test_a_level_changes_plain_seats_alone_and_the_next_table_has_the_same_cast():
    table = lobby.set_level(lobby_with("easy", "mimo"), ANN, "hard").table
    assert [player.casting for player in table.players[1:]] == ["hard", "mimo"]
    assert table.players[2].mind == Mind.of(RIVALS["mimo"])
    assert lobby.with_ai_of(lobby_with(), table).players == table.players


def test_a_rival_takes_one_seat_and_is_told_from_a_namesake():
    with pytest.raises(Refusal, match="already has a seat"):
        lobby.add_rivals(lobby_with("mimo"), ANN, [CAST["mimo"]])
    table = lobby.with_cast(lobby_with().with_player(0, name="🐣 Mimo"), ["mimo"])
    assert table.names == ("🐣 Mimo", "🐣 Mimo 2")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_rung_is_played_at_the_smallest_table_with_no_stronger_rival(game):
    for key in game.rungs:
        first, *others = ladder.line_up(game, CAST[key])
        assert (first, len(others)) == (key, game.seats[0] - 2)
        assert all(other == "easy" or RIVALS[other].skill < RIVALS[key].skill for other in others)


def test_to_finish_ahead_is_a_win_unless_hinted_and_to_stop_is_a_loss():
    *_, end = random_game(begun(GAMES["colourbet"], 3))
    cast = dict(zip((2, 1, 3), lobby_with("runa", "mimo").players, strict=True))
    table = replace(end, players=tuple(cast[place] for place in end.places))
    assert ladder.after(table, {"mimo": Score(1, 1)}) == {"runa": Score(0, 1), "mimo": Score(2, 1)}
    assert ladder.after(replace(table, hinted=True), {}) == {"runa": Score(0, 1), "mimo": Score(0, 0)}
    assert ladder.after(table.closed("stopped"), {}) == {"runa": Score(0, 1), "mimo": Score(0, 1)}
