"""Superfight as people meet it at a table."""

from dataclasses import replace

import pytest

from bluffhouse.games.superfight import GAME
from bluffhouse.games.superfight.model import Boast, Vote
from bluffhouse.i18n import LANGUAGES, english
from bluffhouse.kit import Refusal
from bluffhouse.table import play, timing
from bluffhouse.telegram.outgoing import render
from tests.games.superfight.harness import longest_pack
from tests.games.superfight.positions import A, B, C, D, built, opening, played, rested, won_by
from tests.support.fitting import LONGEST_NAMES, assert_table_fits
from tests.support.matches import LINKS, NAMES, NOW, actor, begun, plain


def at(match, ai=(), names=NAMES):
    table = replace(begun(GAME, len(match.state.points), names=names), match=match)
    for seat in ai:
        table = table.with_player(seat, person=None)
    return table


def tap(table, seat, key):
    return play.pick(table, actor(table, seat), table.prompt_number, [key]).table


def argue(table, seat, text):
    return play.write(table, actor(table, seat), text).table


def board(table):
    return plain(render.board(table, LINKS, NOW.now))


def refusal(act, *arguments):
    with pytest.raises(Refusal) as caught:
        act(*arguments)
    return english(caught.value.reason)


def test_an_ai_fighter_argues_at_once_and_ai_voters_wait_until_the_person_rests():
    table = at(built(opening()), ai=(B, C, D))
    assert timing.due_ai(table) == B
    table = play.play_for(table, B, table.progress, Boast("power", 0, 1, 1, opening=0)).table
    table = argue(table, A, "Mine <b>wins</b> {who}")
    assert "💬 Ann: Mine <b>wins</b> {who}" in board(table)
    assert "💬 Ben: My fighter " in board(table)
    assert timing.due_ai(table) is None
    assert timing.due_ai(tap(table, A, "rest")) == C


def test_when_time_runs_out_the_fighters_rest_and_ai_voters_still_vote():
    table = play.time_out(at(built(opening()), ai=(C, D))).table
    assert (table.prompt.awaited, timing.due_ai(table)) == ((C, D), C)
    assert not any(player.missed for player in table.players)


def test_a_builder_who_times_out_halfway_keeps_the_character():
    match = opening()
    chosen = match.view(A).offer[2]
    table = play.time_out(tap(at(match), A, f"c{chosen.number}")).table
    assert table.prompt.kind == "vote"
    assert table.match.view(None).sides[0].fighter[0] == chosen


def test_a_double_tap_on_a_character_does_not_pick_an_attribute():
    match = opening()
    key = f"c{match.view(A).offer[0].number}"
    assert "Now pick an attribute" in refusal(tap, tap(at(match), A, key), A, key)


def test_a_tap_on_the_wrong_shared_button_is_explained():
    table = tap(at(built(opening())), B, "rest")
    assert "cannot vote" in refusal(tap, table, A, "v0")
    assert "for the two who are fighting" in refusal(tap, table, C, "rest")
    assert "have rested" in refusal(tap, table, B, "rest")


def test_an_empty_or_overlong_argument_is_explained():
    table = at(built(opening()))
    assert "such as: /argue" in refusal(argue, table, A, " \u200b ")
    assert "201" in refusal(argue, table, A, "x" * 201)


def test_the_vote_that_closed_the_count_is_on_the_next_board():
    table = tap(tap(tap(at(rested(opening(5))), C, "v0"), D, "v1"), 4, "v1")
    assert "Voted for Ben: Dev, Eva\nVoted for Ann: Cat" in board(table)


def test_the_fullest_board_fits():
    match = built(won_by(opening(32, longest_pack()), A))
    votes = ((seat, match.ask(seat).moves[seat % 2]) for seat in range(3, 32))
    table = at(played(match, *votes), names=LONGEST_NAMES)
    assert_table_fits(argue(argue(table, A, "🦄" * 100), C, "&" * 200))


def test_a_voter_sees_whom_they_chose_and_a_challenger_sees_the_champion():
    match = built(opening())
    assert "Your vote: 🟦 Ben" in plain(render.panel(tap(at(match), C, "v1"), C, "en"))
    champion = match.view(None).sides[0].fighter[0].text
    assert f"🔴 Ann: {champion[:30]}" in plain(render.panel(at(won_by(match, A)), C, "en"))


def test_an_old_verdict_is_marked_as_past_once_the_next_fight_begins():
    match = won_by(opening(), A)
    assert "🏆 Ann" in board(at(match))
    assert "Last fight: Ann beat Ben, 2–0." in board(at(built(match)))
    assert "🏆" not in board(at(built(match)))


def test_a_large_table_has_a_short_roster_and_a_line_of_scores():
    match = played(built(won_by(opening(32), A)), (B, Vote(A)), (D, Vote(C)))
    lines = board(at(match, names=[f"P{seat}" for seat in range(32)])).splitlines()
    assert len([line for line in lines if line.startswith(("▫️", "👉")) and " · " in line]) == 5
    assert "Points: P0 1" in lines


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_panel_fits(language):
    table = at(won_by(opening(4, longest_pack()), A), names=LONGEST_NAMES)
    assert_table_fits(replace(table, language=language))
