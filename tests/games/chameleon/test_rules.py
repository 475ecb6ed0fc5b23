import pickle
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bluffhouse.games.chameleon import GAME
from bluffhouse.games.chameleon.model import (
    ChameleonOptions,
    Clue,
    Guess,
    NextRound,
    Pass,
    Remark,
    Told,
    Vote,
)
from bluffhouse.i18n import LANGUAGES, Voice, english
from bluffhouse.kit import LEVELS, Bluffs, Match, Refusal
from bluffhouse.table import play, timing
from bluffhouse.telegram.outgoing import render
from tests.games.chameleon.positions import (
    COFFEE,
    TOAST,
    A,
    B,
    C,
    D,
    E,
    after_clues,
    after_votes,
    choices,
    dealt,
    pack_of,
    voting,
)
from tests.support.matches import LINKS, NOW, actor, begun, plain, random_game, with_state


def refusal(match, text, seat=A):
    with pytest.raises(Refusal) as raised:
        GAME.parse(match.view(seat), text)
    return english(raised.value.reason)


def board(match):
    table = with_state(begun(GAME, len(match.state.scores)), match.state)
    return plain(render.board(table, LINKS, NOW.now))


def test_everyone_but_the_chameleon_is_told_the_word_in_private():
    match, events = Match.start(GAME, ChameleonOptions(), 4, bytes(32))
    word = match.view(None).topic.words[match.state.word]
    assert {event.audience: event.fact for event in events[1:]} == {
        (seat,): Told(None if seat == match.state.chameleon else word) for seat in range(4)
    }


def test_only_the_chameleon_knows_the_role_and_only_the_others_the_word():
    views = [dealt().view(seat) for seat in (A, C, None)]
    assert [(view.chameleon, view.word) for view in views] == [(None, TOAST), (C, None), (None, None)]


def test_the_alert_has_the_same_form_for_both_roles():
    table = with_state(begun(GAME, 5), dealt().state)
    knowing, bluffing = (render.hand_alert(table, seat, "en") for seat in (A, C))
    assert "Toast" in knowing
    assert "you are the chameleon" in bluffing
    assert knowing.count("\n") == bluffing.count("\n")


def test_any_seat_may_be_dealer_and_chameleon_at_once():
    states = [GAME.start(ChameleonOptions(), 3, Random(seed))[0] for seed in range(450)]
    pairs = Counter((state.dealer, state.chameleon) for state in states)
    assert len(pairs) == 9
    assert min(pairs.values()) > 25


def test_clues_go_round_from_the_dealer_and_may_repeat():
    match = after_clues(dealt(dealer=D), *["warm"] * 5)
    assert [clue.seat for clue in match.view(None).clues] == [D, E, A, B, C]
    assert match.prompt.kind == "vote"


def test_a_clue_out_of_turn_is_refused():
    with pytest.raises(Refusal):
        dealt().play(B, Clue("warm"))


@pytest.mark.parametrize(
    "text",
    [
        "Toast",
        " toast! ",
        "ＴＯＡＳＴ",
        "to\u200bast",
        "Cöffee",
        "boiled-EGG",
        "Toasts",
        "the Toast 🍞",
        "a pancake",
    ],
)
def test_any_word_on_the_card_is_refused_in_the_same_words_for_either_role(text):
    assert refusal(dealt(), text) == refusal(dealt(), "Porridge", C)
    assert text.strip() not in refusal(dealt(), text)
    with pytest.raises(Refusal):
        dealt().play(A, Clue(text))


@pytest.mark.parametrize("text", ["toaster", "French toast", "egg", "pan", "coffin", "toastes", "🍞"])
def test_a_word_that_only_resembles_one_on_the_card_is_a_clue(text):
    assert GAME.parse(dealt().view(A), text) == Clue(text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_shipped_pack_is_read_by_the_grammar_of_its_own_language(language):
    assert dealt(pack=GAME.shipped_pack(language)).view(None).language == language


def test_a_spanish_pack_refuses_spanish_plurals():
    match = dealt(pack=pack_of("\nPez\nVaca\nCerdo\nOveja\nCaballo\n"))
    assert "No word on the topic card" in refusal(match, "los peces")


def test_a_clue_is_one_visible_line_of_up_to_forty_characters():
    assert GAME.parse(dealt().view(A), " very\ncrunchy ") == Clue("very crunchy")
    assert GAME.parse(dealt().view(A), "🔥" * 40) == Clue("🔥" * 40)
    assert "40" in refusal(dealt(), "x" * 41)
    assert "/clue" in refusal(dealt(), "\u200b ")


@pytest.mark.parametrize("move", [Clue(""), Clue("two\nlines"), Clue("x" * 41), Vote(B), NextRound()])
def test_the_rules_check_a_move_that_did_not_come_through_the_parser(move):
    with pytest.raises(Refusal):
        dealt().play(A, move)


def test_the_one_word_option_refuses_a_phrase():
    match = dealt(options={"one_word": True})
    assert "single word" in refusal(match, "very crunchy")
    assert GAME.parse(match.view(A), "well-done") == Clue("well-done")
    assert "single word" in refusal(match, "咬下去非常酥脆的東西")
    assert GAME.parse(match.view(A), "酥脆") == Clue("酥脆")


def test_a_clue_shows_as_text():
    assert "“<b>&”" in board(after_clues(dealt(), "<b>&"))


def test_a_vote_can_be_changed_unseen_until_the_last_arrives():
    first, cast = voting().play(A, Vote(B))
    second, changed = first.play(A, Vote(C))
    assert first.view(None).voted == (True, False, False, False, False)
    assert second.view(None) == first.view(None)
    assert second.prompt_number == first.prompt_number
    assert [event.audience for event in (*cast, *changed)] == [(A,), (A,)]
    for seat in (B, C, D, E):
        second, _ = second.play(seat, Vote(A))
    assert second.view(None).votes == (C, A, A, A, A)


def test_a_vote_for_oneself_is_refused_with_the_reason():
    assert voting(3).ask(B).moves == (Vote(A), Vote(C))
    with pytest.raises(Refusal):
        voting(3).play(B, Vote(B))
    assert "yourself" in english(GAME.why_not(voting(3).view(B), ["s1"]))


def test_a_group_sees_everyone_in_order_though_each_voter_lacks_one():
    match = voting(3)
    assert [choice.key for choice in GAME.menu(match.view(None), match.ask(A).moves)] == ["s0", "s1", "s2"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_game_that_was_stored_with_a_vote_for_oneself_goes_on(level):
    match = voting(3)
    match = replace(match, state=replace(match.state, ballots=(None, Vote(B), None)))
    assert "Ben" in render.hand_alert(with_state(begun(GAME, 3), match.state), B, "en")
    [move, *_] = choices(match, A, level, times=1)
    match, _ = match.play(A, move)[0].play(C, Vote(B))
    assert match.state.last.accused == B


def test_a_voter_alone_sees_whom_they_chose():
    match, _ = voting().play(A, Vote(D))
    hands = [Voice(names="ABCDE")(GAME.hand(match.view(seat))[-1].words) for seat in (A, B)]
    assert ["You chose D" in hand for hand in hands] == [True, False]


@pytest.mark.parametrize(("votes", "phase"), [("CCA", "guess"), ("BAB", "pause")])
def test_a_hand_gives_no_advice_once_the_chameleon_is_known(votes, phase):
    match = after_votes(votes)
    assert match.state.phase == phase
    assert [len(GAME.hand(each.view(seat))) for each in (voting(3), match) for seat in (A, C)] == [2, 2, 1, 1]


def test_a_full_card_is_guessed_in_private_and_a_short_one_on_the_board():
    assert after_votes("CCA", pack=GAME.shipped_pack()).prompt.secret
    assert not after_votes("CCA").prompt.secret


def test_an_ai_speaks_at_once_but_waits_to_vote_until_the_people_have():
    table = with_state(begun(GAME, 3), voting(3).state).with_player(C, presence="away")
    assert timing.due_ai(table) == C
    table = with_state(table, voting(3).play(C, Remark(A, "hunch"))[0].state)
    for seat in (A, B):
        assert timing.due_ai(table) is None
        table = play.pick(table, actor(table, seat), table.prompt_number, ["s2"]).table
    assert timing.due_ai(table) == C


def test_the_most_votes_accuse_and_a_wrong_guess_pays_everyone_else():
    match, _ = after_votes("CCBED").play(C, Guess(COFFEE))
    assert match.state.scores == (2, 2, 0, 2, 2)


def test_the_dealers_vote_settles_a_tie_and_an_escape_pays_two_with_no_guess():
    match = after_votes("BCBCD")
    assert (match.state.last.accused, match.state.scores) == (B, (0, 0, 2, 0, 0))
    assert match.prompt.kind == "pause"


def test_the_dealers_vote_settles_a_tie_even_if_the_dealer_is_the_chameleon():
    assert after_votes("CCBBA", dealer=C).state.last.accused == B


@pytest.mark.parametrize("votes", ["DCBCB", "-CBCB"])
def test_a_dealer_who_voted_for_none_of_the_tied_picks_one(votes):
    match = after_votes(votes)
    assert {seat: ask.moves for seat, ask in match.prompt.asks.items()} == {A: (Vote(B), Vote(C))}
    assert match.view(None).chameleon is None
    assert match.play(A, Vote(B))[0].state.scores == (0, 0, 2, 0, 0)
    assert match.play(A, Vote(C))[0].prompt.kind == "guess"


def test_a_right_guess_pays_the_chameleon_one_and_the_chameleon_deals_next():
    match, _ = after_votes("CCACC").play(C, Guess(TOAST))
    assert match.state.scores == (0, 0, 1, 0, 0)
    assert match.play(E, NextRound())[0].prompt.awaited == (C,)


def test_the_word_stays_secret_until_after_the_guess():
    caught = after_votes("CCACC")
    assert (caught.view(None).chameleon, caught.view(None).word, caught.view(C).word) == (C, None, None)
    assert caught.play(C, Guess(COFFEE))[0].view(None).word == TOAST


def test_the_pause_waits_for_nobody_and_its_news_stays_on_the_next_board():
    match = after_votes("BABBB")
    assert (match.prompt.awaited, len(match.prompt.asks)) == ((), 5)
    assert "Cat escaped. The word was Toast." in board(match.play(D, NextRound())[0])


def test_the_game_ends_once_anyone_reaches_the_target_and_equal_scores_share_a_place():
    match, _ = after_votes("CCACC", scores=(3, 3, 4, 0, 2)).play(C, Guess(COFFEE))
    assert match.standings.places == (1, 1, 3, 5, 3)
    assert after_votes("BAB", scores=(0, 0, 3), options={"target": 6}).standings is None


def test_the_game_ends_when_the_topics_run_out():
    match = after_votes("BAB", pack=pack_of(topics=1))
    assert match.standings.winners == (C,)
    assert "last topic" in english(GAME.scene(match.view(None))[-1].words)


def test_the_clock_gives_no_clue():
    match, _ = dealt().play(A, dealt().timeout_move(A), by_clock=True)
    assert "no clue" in board(match)
    assert match.prompt.awaited == (B,)


def test_with_no_votes_at_all_the_chameleon_escapes():
    assert voting().timeout_move(A) == Pass()
    assert after_votes("-----").state.scores == (0, 0, 2, 0, 0)


def test_only_the_clock_can_abstain():
    with pytest.raises(Refusal):
        voting().play(A, Pass())


@pytest.mark.parametrize("votes", ["DCBCB", "CCACC"], ids=["tie", "guess"])
def test_the_clock_picks_and_guesses_at_random(votes):
    match = after_votes(votes)
    [seat] = match.prompt.awaited
    assert {GAME.timeout(match.state, seat, Random(n)) for n in range(50)} == set(match.ask(seat).moves)


def test_votes_run_on_the_talk_clock_and_all_else_on_the_timer():
    options = {"timer": 20, "talk": 300}
    assert (dealt(options=options).prompt.seconds, voting(options=options).prompt.seconds) == (20, 300)


def test_the_recap_credits_those_who_voted_for_a_caught_chameleon():
    _, events = after_votes("CCDAB").play(C, Guess(COFFEE))
    facts = [event.fact for event in events]
    assert GAME.bluffs(facts) == {A: Bluffs(called=1), B: Bluffs(called=1), C: Bluffs(caught=1)}
    assert "C guessed Coffee, not Toast" in Voice(names="ABCDE")(GAME.highlights(facts)[0])


def test_a_state_and_a_view_leave_the_pack_behind():
    match, _ = Match.start(GAME, ChameleonOptions(), 8, bytes(32))
    assert len(GAME.state_codec.dump_json(match.state)) < 500
    assert len(pickle.dumps(match.view(0))) < 2500


@settings(derandomize=True, database=None, deadline=None, max_examples=15)
@given(st.integers(0, 10**6), st.sampled_from(GAME.seats))
def test_no_topic_repeats_and_each_round_pays_in_one_of_three_ways(seed, seats):
    table = begun(GAME, seats, {"target": "20"}, seed=seed, pack=pack_of(topics=4))
    states = [table.match.state for table in random_game(table, seed)]
    assert sorted(states[-1].topics) == [0, 1, 2, 3]
    scores = (0,) * seats
    for state in (state for state in states if state.phase in {"pause", "over"}):
        gains = [now - before for now, before in zip(state.scores, scores, strict=True)]
        assert (gains.pop(state.chameleon), set(gains)) in [(2, {0}), (1, {0}), (0, {2})]
        scores = state.scores
