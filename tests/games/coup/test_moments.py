import pytest

from bluffhouse.games.coup import GAME
from bluffhouse.games.coup.ai.habits import is_lie
from bluffhouse.games.coup.model import Act, Block, Challenge, Keep, Lose, Pass, Show
from bluffhouse.i18n import LANGUAGES, Voice
from bluffhouse.kit import Match, Standings, utf16_length
from tests.games.coup.positions import A, B, C, Play
from tests.support.matches import NAMES, leaves

THIRD = "ambassador contessa"


def test_the_truth_has_the_bluffs_that_worked_the_last_cards_and_everyones_honesty():
    play = Play("assassin ambassador", "captain -duke")
    play(A, Act("tax"))(B, Pass())(B, Act("steal", A))(A, Block("ambassador"))(B, Pass())
    play(A, Act("assassinate", B))(B, Block("contessa"))(A, Pass())(B, Act("income"))
    play(A, Act("steal", B))(B, Block("captain"))(A, Pass())(B, Act("tax"))(A, Challenge())
    truth = GAME.truth(play.played)
    assert [(each.step, Voice(names=NAMES, reader=A)(each.words)) for each in truth.disclosures] == [
        (7, "Ben blocked you with a false 🌹 Contessa, holding ⚓ Captain."),
        (14, "You ended with 🗡 Assassin + 📜 Ambassador."),
        (1, "You got away with a false 🎩 Duke, holding 🗡 Assassin + 📜 Ambassador."),
    ]
    assert truth.honesty == {A: (2, 4), B: (2, 4)}


def earned(play, places=(2, 2, 1)):
    deeds = set(GAME.earned(play.seen(None), Standings(places)))
    assert {key for _, key in deeds} <= {each.key for each in GAME.achievements()}
    return deeds


def test_a_false_contessa_gives_the_assassin_two_birds_and_a_winner_unhurt_has_no_scratch():
    play = Play("assassin duke 3", "duke captain", THIRD)(A, Act("assassinate", B))(B, Block("contessa"))
    play(A, Challenge())(B, Show("duke")).all_pass()
    assert earned(play) == {(A, "double_blow"), (C, "untouched")}


def test_two_good_calls_make_a_lie_detector_and_the_first_to_lose_a_card_may_laugh_last():
    play = Play("captain captain", "assassin assassin", THIRD)
    play(A, Act("tax"))(C, Challenge())(A, Show("captain"))(B, Act("tax"))(C, Challenge())(
        B, Show("assassin")
    )
    assert earned(play, (1, 2, 3)) == {(C, "lie_detector"), (A, "comeback")}


def test_four_characters_claimed_make_a_master_of_disguise():
    play = Play("contessa contessa", "duke duke", "captain assassin")(A, Act("tax")).all_pass()
    play.turn_to(A)(A, Act("steal", B)).all_pass()
    play.turn_to(A)(A, Act("exchange")).all_pass()(A, Keep(("contessa", "contessa")))
    assert (A, "many_faces") not in earned(play)
    play.turn_to(A)(A, Act("assassinate", B)).all_pass()(B, Lose("duke"))
    assert (A, "many_faces") in earned(play)


@pytest.mark.parametrize(("shown", "answer"), [("duke", "truth"), ("captain", "bluff")])
def test_a_riddle_stands_from_the_claim_until_a_challenge_settles_it(shown, answer):
    play = Play("duke captain", "duke captain", THIRD)
    assert GAME.riddle(play.match.view(None)) is None
    riddle = GAME.riddle(play(A, Act("tax")).match.view(None))
    assert GAME.riddle(play(B, Pass())(C, Challenge()).match.view(None)) == riddle
    assert GAME.solution(riddle.key, play.seen(None)[1:]) is None
    assert GAME.solution(riddle.key, play(A, Show(shown)).seen(None)[1:]) == answer in riddle.answers


def test_a_claim_that_nobody_challenges_is_never_settled_and_a_block_is_a_new_riddle():
    play = Play("duke captain", "duke captain", THIRD)(A, Act("steal", B))
    key = GAME.riddle(play.match.view(None)).key
    assert GAME.riddle(play(B, Block("captain")).match.view(None)).key != key
    assert GAME.solution(key, play.seen(None)[1:]) == ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lesson_is_played_to_the_learners_win(language):
    lesson, voice = GAME.lesson(language), Voice(language, ["W" * 20] * 3, reader=0)
    options = GAME.options_type.parse(lesson.options)
    match, _ = Match.start(GAME, options, lesson.seats, lesson.secret)
    for each in lesson.script:
        assert (0 < utf16_length(voice(each.teaching)) <= 200) == (each.seat == lesson.learner)
        for keys, move in leaves(menu := GAME.menu(match.view(each.seat), match.ask(each.seat).moves)):
            if each.teaching and move == each.move:
                assert voice(menu.trail(keys)[0].label).rstrip("…") in voice(each.teaching)
        if each.teaching:
            assert is_lie(match.view(each.seat), each.move) == (each.move == Act("steal", C))
        match, _ = match.play(each.seat, each.move)
    assert match.standings.winners == (lesson.learner,)
