"""The history, the panel and what is said afterwards."""

from dataclasses import replace
from random import Random

import pytest

from bluffhouse.games.chameleon import GAME
from bluffhouse.games.chameleon.model import ChameleonOptions, Clue, Guess, NextRound, Pass, Vote
from bluffhouse.i18n import LANGUAGES, Voice
from bluffhouse.kit import Cards, Heading, Match, Mind, Played, Standings
from bluffhouse.kit.scene import narrated
from bluffhouse.telegram import limits
from bluffhouse.telegram.outgoing import render
from tests.games.chameleon.harness import longest_pack, redeal
from tests.games.chameleon.positions import (
    COFFEE,
    PLAIN_WORDS,
    TOAST,
    A,
    B,
    C,
    D,
    after_clues,
    after_votes,
    dealt,
    pack_of,
    voting,
)
from tests.support.fitting import LONGEST_NAMES, assert_fits
from tests.support.matches import begun, random_game

SAY = Voice(names="ABCDE")


def round_of(votes, *then, dealer=A):
    """A round's moves. Each pair of letters is a voter and their vote, and a dash is no vote."""
    match, turns = dealt(4, dealer=dealer), []
    clues = [((dealer + turn) % 4, Clue(f"clue {turn}")) for turn in range(4)]
    ballots = [(ord(v) - 65, Pass() if s == "-" else Vote(ord(s) - 65)) for v, s in votes.split()]
    for seat, move in (*clues, *ballots, *then):
        after, events = match.play(seat, move, by_clock=True)
        turns.append(Played(match.state, seat, move, events, after.state))
        match = after
    return turns


def facts(turns, reader=None):
    return [event.fact for turn in turns for event in turn.events if event.reaches(reader)]


def history(told, reader):
    lines = [line for fact in told for line in narrated(GAME.narrate(fact))]
    return ["# " * isinstance(line, Heading) + replace(SAY, reader=reader)(line.words) for line in lines]


def test_the_history_tells_a_whole_round_and_the_next_topic():
    turns = round_of("A- BC CB D-", (A, Vote(C)), (C, Guess(COFFEE)), (A, NextRound()))
    *told, heading, words, dealer, role = history(facts(turns, B), B)
    assert told == [
        "A said “clue 0”",
        "You said “clue 1”",
        "C said “clue 2”",
        "D said “clue 3”",
        "🗳 You chose C.",
        "Votes for C: you",
        "Votes for you: C",
        "No vote from A, D",
        "⚖️ The vote is tied: B, C.",
        "The dealer chose C.",
        "🦎 C was caught, and guessed wrongly!",
        "The guess was Coffee. The word was Toast.",
        "Points: A +2, B +2, D +2",
    ]
    assert heading.startswith("# Round 2: Breakfast")
    assert (words, dealer) == ("Toast · Porridge · Pancakes · Coffee · Boiled egg", "C is the dealer.")
    assert role.startswith(("The word is", "You are the chameleon"))


def test_a_round_stored_without_its_topic_still_begins_with_a_heading():
    stored = GAME.upgrade_fact({"word": "Toast", "kind": "told"}, 1)
    assert history([GAME.fact_codec.validate_python(stored)], A) == ["# A new round", "The word is Toast."]


def test_a_glance_holds_the_card_and_the_clues():
    _, card, clue = GAME.glance(after_clues(dealt(pack=GAME.shipped_pack()), "warm").view(None))
    assert isinstance(card, Cards)
    assert SAY(clue.words) == "A · “warm”"


def test_a_panel_fits_with_the_longest_pack_and_names():
    table = begun(GAME, 8, {"target": "3"}, names=LONGEST_NAMES, pack=longest_pack())
    for each in random_game(table):
        for seat in each.prompt.awaited[:1] if each.prompt else ():
            assert_fits(render.panel(each.with_player(seat, novice=True), seat, "fr"), limits.PANEL_TEXT)


def test_the_truth_gives_the_clue_that_worked_and_the_vote_that_was_talked_away():
    truth = GAME.truth(round_of("AC AB BA CB DB"))
    assert [(each.step, SAY(each.words)) for each in truth.disclosures] == [
        (3, "C never knew Toast, but fooled everyone with “clue 2”."),
        (5, "A had picked the chameleon, C, but changed their vote."),
    ]
    assert not GAME.truth(round_of("AC BC CB DC", (C, Guess(COFFEE)))).disclosures


@pytest.mark.parametrize(
    ("turns", "earned"),
    [
        (round_of("AB BA CB DB"), {(C, "invisible")}),
        (round_of("AB B- CB DB"), set()),
        (round_of("AB BA CB DC", dealer=C), {(C, "cold_open"), (D, "told_you_so")}),
        (round_of("AC BC CB DB", (C, Guess(TOAST))), {(C, "last_laugh")}),
        (round_of("AC BC CB DB", (C, Guess(COFFEE))) * 3, {(A, "keen_eye"), (B, "keen_eye")}),
    ],
)
def test_achievements_are_earned_by_their_deed_alone(turns, earned):
    assert set(GAME.earned(facts(turns), Standings((1, 1, 1, 1)))) == earned
    assert {key for _, key in earned} <= {each.key for each in GAME.achievements()}


def test_watchers_guess_the_chameleon_and_then_whether_it_finds_the_word():
    assert GAME.riddle(dealt().view(None)) is None
    who, will = GAME.riddle(voting(4).view(None)), GAME.riddle(after_votes("CCBB").view(None))
    turns = round_of("AC BC CB DB", (C, Guess(TOAST)))
    assert GAME.solution(who.key, facts(turns[:-1])) is None
    assert [SAY(each.answers[GAME.solution(each.key, facts(turns))]) for each in (who, will)] == ["C", "Yes"]


def scores(match, seat):
    return GAME.score(match.view(seat), [], match.ask(seat).moves, Mind(), Random(0))


def best(scored):
    return max(scored, key=lambda each: each.worth)


def test_votes_and_guesses_are_scored_from_the_seats_own_knowledge():
    vote = after_clues(dealt(4), "crumbs", "burnt", "bitter", "golden")
    guess = after_votes("CCBC", vote)
    assert [each.move for each in scores(vote, A) if each.sound] == [best(scores(vote, A)).move] == [Vote(C)]
    assert best(scores(guess, C)).move == Guess(TOAST)
    for match, seat in ((vote, A), (vote, C), (guess, C)):
        assert [each.move for each in scores(match, seat)] == list(match.ask(seat).moves)
        for seed in range(3):
            other = replace(match, state=redeal(match.state, seat, Random(seed)))
            assert scores(other, seat) == scores(match, seat)


def test_a_hint_gives_the_reason_of_the_score():
    match = after_clues(dealt(4), "crumbs", "burnt", "bitter", "golden")
    for each in scores(match, A):
        assert SAY(each.reason) in SAY(GAME.explain(match.view(A), [], each.move))


def test_a_clue_is_not_scored_nor_a_vote_on_clues_that_mean_nothing_to_the_ai(monkeypatch):
    monkeypatch.setenv("BLUFFHOUSE_EMBEDDINGS", "off")
    assert not scores(dealt(), A)
    assert not scores(after_clues(dealt(3, pack=pack_of(PLAIN_WORDS)), "moo", "grass", "loud"), A)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_learner_wins_the_lesson_in_both_roles(language):
    lesson, roles = GAME.lesson(language), []
    options = ChameleonOptions.parse(lesson.options)
    match, _ = Match.start(GAME, options, lesson.seats, lesson.secret, GAME.shipped_pack(language))
    for step in lesson.script:
        assert bool(step.teaching) == (step.seat == lesson.learner)
        assert len(replace(SAY, language=language)(step.teaching)) <= 200
        if step.teaching and isinstance(step.move, Clue):
            roles.append(match.state.chameleon == lesson.learner)
        match, _ = match.play(step.seat, step.move)
    assert roles == [False, True]
    assert match.standings.winners == (lesson.learner,)
