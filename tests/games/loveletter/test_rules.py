from collections import Counter
from dataclasses import replace
from itertools import chain
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bluffhouse.games.loveletter import GAME
from bluffhouse.games.loveletter.model import Glimpse, LoveLetterOptions
from bluffhouse.kit import Match, Refusal
from tests.games.loveletter.positions import ANN, BEN, CAT, cards, legal, move, play, position


@pytest.mark.parametrize(("seats", "pile", "exposed", "goal"), [(2, 10, 3, 7), (3, 12, 0, 5), (4, 11, 0, 4)])
def test_the_set_up_depends_on_the_number_of_players(seats, pile, exposed, goal):
    state, _ = GAME.start(LoveLetterOptions(), seats, Random(0))
    view = GAME.view(state, None)
    assert (view.pile, len(view.exposed), view.goal) == (pile - 1, exposed, goal)  # the starter has drawn
    assert view.held == tuple(1 + (seat == state.turn) for seat in range(seats))


def test_anyone_may_start_the_first_round():
    assert {GAME.start(LoveLetterOptions(), 4, Random(seed))[0].turn for seed in range(30)} == {0, 1, 2, 3}


def test_a_right_guess_knocks_out_and_the_card_goes_up_without_effect():
    state = play(position("13 4 6"), 1, BEN, 4).state
    assert (state.hands[BEN], state.discards[BEN], state.protected, state.turn) == ((), cards("4"), (), CAT)


def test_a_wrong_guess_reveals_nothing_more():
    def told(hands):
        match, events = position(hands).play(ANN, move(1, BEN, 8))
        return match.view(ANN), [event for event in events if event.reaches(ANN)]

    assert told("13 4 6") == told("13 5 6")


def test_a_guard_names_any_card_but_guard():
    assert {each.guess for each in legal(position("11 1"))} == set(range(2, 9))
    with pytest.raises(Refusal):
        play(position("11 1"), 1, BEN, 1)


def glimpses(match, *parts):
    _, events = match.play(ANN, move(*parts))
    return [(e.audience, e.fact.holder, e.fact.card) for e in events if isinstance(e.fact, Glimpse)]


def test_only_the_spy_learns_anything():
    assert glimpses(position("23 7 6"), 2, BEN) == [((ANN,), BEN, 7)]


def test_a_baron_shows_both_cards_to_those_two_alone():
    assert glimpses(position("35 7 6"), 3, BEN) == [((ANN,), BEN, 7), ((BEN,), ANN, 5)]


@pytest.mark.parametrize(("hands", "out"), [("35 4 6", [BEN]), ("35 7 6", [ANN]), ("35 5 6", [])])
def test_a_baron_knocks_out_the_lower_card(hands, out):
    state = play(position(hands), 3, BEN).state
    assert [seat for seat, hand in enumerate(state.hands) if not hand] == out


def test_a_handmaid_protects_until_her_players_next_turn_begins():
    match = play(position("48 5 6", pile="23711"), 4)
    assert {each.target for each in legal(match)} == {BEN, CAT}
    match = play(match, 2, CAT)
    assert {each.target for each in legal(match)} == {BEN}
    match = play(match, 6, BEN)
    assert (match.state.turn, match.state.protected) == (ANN, ())
    assert ANN in {each.target for each in legal(play(match, 7))}


def test_a_target_must_be_chosen_and_must_be_in_the_round():
    assert legal(position("26 - 3")) == {move(2, CAT), move(6, CAT)}


@pytest.mark.parametrize("card", [1, 2, 3, 6])
def test_with_every_rival_protected_an_attack_does_nothing(card):
    match = position(f"{card}4 8", protected=(BEN,))
    assert legal(match) == {move(card), move(4)}
    assert play(match, card).state.hands == (cards("4"), cards("81"))


def test_a_king_with_nobody_to_swap_with_keeps_the_guard():
    assert play(position("61 8", protected=(BEN,)), 6).state.hands[ANN] == cards("1")


def test_with_every_rival_protected_a_prince_hits_its_player():
    match = position("55 8", pile="712", protected=(BEN,))
    assert legal(match) == {move(5, ANN)}
    state = play(match, 5, ANN).state
    assert (state.hands[ANN], state.discards[ANN]) == (cards("7"), cards("55"))


def test_a_card_dropped_to_a_prince_has_no_effect():
    state = play(position("51 2 4", pile="812"), 5, CAT).state
    assert (state.hands[CAT], state.discards[CAT], state.protected) == (cards("8"), cards("4"), ())


def test_a_prince_on_the_princess_knocks_out_and_draws_nothing():
    state = play(position("51 2 8", pile="312"), 5, CAT).state
    assert (state.hands, state.pile) == ((cards("1"), cards("23"), ()), cards("12"))


def test_a_prince_on_an_empty_pile_gives_the_face_down_card_before_the_showdown():
    showdown = play(position("53 6", pile="", aside=2, exposed=cards("178")), 5, BEN).state.showdown
    assert [(each.card, each.discarded) for each in showdown.survivors] == [(3, 5), (2, 6)]
    assert (showdown.winners, showdown.aside) == ((ANN,), None)


def test_a_king_passes_the_princess_harmlessly():
    assert play(position("68 2 3"), 6, CAT).state.hands == (cards("3"), cards("21"), cards("8"))


@pytest.mark.parametrize(("hand", "open_"), [("75", {7}), ("67", {7}), ("78", {7, 8}), ("73", {3, 7})])
def test_the_comtesse_is_forced_by_a_king_or_prince_and_otherwise_free(hand, open_):
    assert {each.card for each in legal(position(f"{hand} 1"))} == open_


def test_a_forced_comtesse_looks_like_a_chosen_one():
    def seen(hands):
        match, events = position(hands).play(ANN, move(7))
        return match.view(BEN), [event for event in events if event.reaches(BEN)]

    assert seen("75 1") == seen("73 1")


def test_playing_the_princess_is_legal_and_fatal():
    state = play(position("82 1 3"), 8).state
    assert (state.hands[ANN], state.discards[ANN]) == ((), cards("82"))


def test_the_last_one_left_takes_a_token_and_starts_the_next_round():
    state = play(position("31 - 2"), 3, CAT).state
    assert (state.tokens, state.turn, state.discards) == ((0, 0, 1), CAT, ((), (), ()))
    assert (state.showdown.survivors[0].card, state.showdown.aside, state.glimpses) == (2, 4, ())


def test_whoever_draws_the_last_card_still_plays_and_protection_does_not_help_at_the_showdown():
    match = play(position("42 3", pile="7"), 4)
    assert (match.state.turn, match.state.showdown) == (BEN, None)
    assert play(match, 7).state.tokens == (0, 1)


def test_equal_cards_go_to_the_larger_sum_of_discards():
    assert play(position("54 5", pile="", discards="11 23"), 4).state.tokens == (1, 0)


def test_a_full_tie_gives_each_a_token_and_either_may_start():
    match = position("54 5 1", pile="", discards="1 23 6")
    ends = [play(replace(match, secret=bytes([seed])), 4).state for seed in range(12)]
    assert {state.tokens for state in ends} == {(1, 1, 0)}
    assert {state.turn for state in ends} == {ANN, BEN}


def test_players_who_reach_the_goal_together_share_the_win():
    match = position("54 5 1 2", pile="", discards="1 23 6 -", tokens=(3, 3, 1, 2))
    assert play(match, 4).standings.places == (1, 1, 4, 3)


def test_the_tokens_option_sets_the_goal():
    assert play(position("13 4", goal=1), 1, BEN, 4).standings.places == (1, 2)
    assert play(position("13 4", goal=2), 1, BEN, 4).standings is None


@pytest.mark.parametrize(
    ("hands", "protected", "expected"),
    [
        ("61 2 3", (CAT,), {move(1, BEN, guess) for guess in range(2, 9)}),
        ("85 2 3", (), {move(5, BEN), move(5, CAT)}),
        ("65 2 3", (BEN, CAT), {move(5, ANN)}),
        ("57 2 3", (), {move(7)}),
    ],
)
def test_the_clock_plays_the_lowest_legal_card_on_a_random_rival(hands, protected, expected):
    state = position(hands, protected=protected).state
    assert {GAME.timeout(state, ANN, Random(seed)) for seed in range(60)} == expected


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.integers(2, 4), st.integers(0, 2**32))
def test_no_card_appears_or_vanishes_and_current_glimpses_are_true(seats, seed):
    rng = Random(seed)
    match, _ = Match.start(GAME, LoveLetterOptions(tokens=3), seats, rng.randbytes(32))
    while match.prompt:
        match, _ = match.play(match.state.turn, rng.choice(match.ask(match.state.turn).moves))
        state = match.state
        everything = chain(
            *state.hands, *state.discards, state.pile, state.exposed, filter(None, [state.aside])
        )
        assert Counter(everything) == Counter(cards("1111122334455678"))
        assert all(each.card in state.hands[each.holder] for each in state.glimpses if each.current)
