from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from bluffhouse.games.superfight import GAME
from bluffhouse.games.superfight.model import Ground, Reason, Side, Vote, Voted
from bluffhouse.games.superfight.reasons import LINES, say
from bluffhouse.i18n import Voice, english
from bluffhouse.kit import Line, Mind, Refusal
from tests.games.superfight.positions import (
    A,
    B,
    C,
    D,
    built,
    fighter,
    knockout,
    opening,
    played,
    rested,
    voters,
)
from tests.games.superfight.test_table import at, board
from tests.support.fitting import LONGEST_NAMES, assert_table_fits
from tests.support.matches import NAMES

WATER = Reason("edge", "wet", "fiery", 2)
SAID = "“In my experience, water beats fire.”"


def on_the_page(match):
    voice = Voice(names=NAMES)
    return "\n".join(voice(block.words) for block in GAME.felt(match.view(None)) if isinstance(block, Line))


def is_shown(match):
    [shown] = {SAID in board(at(match)), SAID in on_the_page(match)}
    return shown


def test_a_reason_comes_with_its_vote_on_the_board_the_page_and_in_the_history():
    match, [event] = rested(opening()).play(C, Vote(A, WATER))
    line = f"🗳 Cat voted for Ann. {SAID}"
    assert line in board(at(match))
    assert line in on_the_page(match)
    assert Voice(names=NAMES)(GAME.narrate(event.fact)) == line


def test_the_reason_that_closed_the_count_stays_until_the_next_fight():
    match = played(rested(opening(3)), (C, Vote(A, WATER)))
    assert is_shown(match)
    assert not is_shown(built(match))


def test_in_a_bracket_it_stays_until_the_next_vote():
    match = rested(knockout(4))
    backed = match.view(None).sides[0].seat
    match = played(match, *((seat, Vote(backed, WATER)) for seat in voters(match)))
    assert is_shown(match)
    assert not is_shown(played(match, (voters(match)[0], Vote(match.view(None).sides[0].seat))))


def test_a_changed_vote_takes_its_reason_away():
    assert not is_shown(played(rested(opening()), (C, Vote(A, WATER)), (C, Vote(B))))


def test_a_crowd_shows_only_its_last_three_reasons():
    match = played(rested(opening(32)), *((seat, Vote(A, WATER)) for seat in range(2, 31)))
    assert [voted.voter for voted in match.view(None).reasoned] == [28, 29, 30]
    assert_table_fits(at(match, names=LONGEST_NAMES))


@pytest.mark.parametrize(
    ("seat", "vote"),
    [
        (A, Vote(A, WATER)),
        (C, Vote(D, WATER)),
        (C, Vote(A, Reason("edge", "x"))),
        (C, Vote(A, Reason("hunch", line=9))),
    ],
)
def test_a_reason_makes_no_vote_legal_and_must_be_one_that_can_be_said(seat, vote):
    with pytest.raises(Refusal):
        built(opening()).play(seat, vote)


def test_every_line_differs():
    lines = [
        english(say(replace(WATER, ground=each, line=n))) for each in get_args(Ground) for n in range(LINES)
    ]
    assert len(set(lines)) == len(lines)


def votes(first, second, reasoned=()):
    match = rested(opening())
    view = replace(match.view(C), sides=(Side(A, first), Side(B, second)), reasoned=reasoned)
    return [GAME.choose(view, [], match.ask(C).moves, Mind("medium"), Random(seed)) for seed in range(100)]


def test_a_reason_is_true_of_the_side_that_it_backs():
    cast = votes(fighter("A|wet"), fighter("B|fiery slow"))
    assert {(vote.seat, vote.reason.ground, vote.reason.mine, vote.reason.theirs) for vote in cast} <= {
        (A, "edge", "wet", "fiery"),
        (A, "strength", "wet", ""),
        (A, "weakness", "", "slow"),
        (B, "strength", "fiery", ""),
        (B, "hunch", "", ""),
    }
    assert {vote.seat for vote in cast} == {A, B}


def test_a_voter_does_not_echo_the_one_before():
    assert WATER not in [
        vote.reason for vote in votes(fighter("A|wet"), fighter("B|fiery"), (Voted(D, A, WATER),))
    ]
