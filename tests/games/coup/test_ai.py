from random import Random

import pytest

from bluffhouse.arena import Contest
from bluffhouse.games.coup import GAME, exploiters
from bluffhouse.games.coup.ai.beliefs import Beliefs
from bluffhouse.games.coup.ai.habits import is_lie
from bluffhouse.games.coup.ai.lookahead import Lookahead
from bluffhouse.games.coup.model import Act, Block, Challenge, Challenged, Claim, Judge, Pass, Show
from bluffhouse.i18n import Voice
from bluffhouse.kit import Mind, utf16_length
from tests.games.coup.positions import A, B, C, Play
from tests.support.fitting import LONGEST_NAMES

EXTENSIONS = {"inquisitor": "on", "reformation": "on"}
THIRD = "ambassador contessa"


def choices(play, seat, level, earlier=()):
    view, seen, legal = play.match.view(seat), [*earlier, *play.seen(seat)], play.match.ask(seat).moves
    return {GAME.choose(view, seen, legal, Mind(level), Random(seed)) for seed in range(10)}


def beliefs(play, seat):
    return Beliefs(play.match.view(seat), play.seen(seat))


def turns_of_the_first(seats, games, options=EXTENSIONS):
    contest = Contest("coup", seats, options, seed=2)
    records = map(contest.play, range(games))
    return [turn for record in records for turn in record.turns if record.order[turn.seat] == 0]


@pytest.mark.parametrize(("better", "worse", "games"), [("medium", "easy", 60), ("hard", "medium", 28)])
def test_each_level_beats_a_table_of_the_one_below(better, worse, games):
    assert Contest("coup", [better, *[worse] * 3], seed=1).run(games)[0].low > 1 / 4


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_claim_that_the_cards_rule_out_is_challenged(level):
    play = Play("captain captain", "duke duke", "contessa -duke")(A, Act("tax"))
    assert choices(play, B, level) == {Challenge()}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_last_card_is_not_given_up_without_a_fight(level):
    play = Play("assassin duke 3", "captain -duke", THIRD)(A, Act("assassinate", B))
    assert Pass() not in choices(play, B, level)


def test_a_claim_makes_a_card_likelier_and_passing_it_up_makes_it_less_likely():
    def duke(play):
        return beliefs(play, C).truth(Claim(A, "duke"))

    seats = ("captain captain", "duke assassin", THIRD)
    assert duke(Play(*seats)(A, Act("income"))) < duke(Play(*seats)) < duke(Play(*seats)(A, Act("tax")))


def test_someone_caught_lying_is_thought_a_liar_and_someone_proven_right_is_not():
    def lying(shown):
        play = Play("duke captain", "duke assassin", THIRD)(A, Act("tax"))(B, Challenge())
        return beliefs(play(A, Show(shown)), C).lying[A]

    assert lying("captain") > 2 * lying("duke")


def test_what_an_inquisitor_saw_is_certain():
    play = Play("duke duke", "captain -duke", "contessa assassin", inquisitor=True)
    play(A, Act("interrogate", B)).all_pass()(A, Judge(swap=False))
    assert beliefs(play, A).holds[B] == pytest.approx((0, 0, 1, 0, 0))


def test_hard_stops_bluffing_at_a_table_that_challenges_everything():
    play = Play("contessa contessa", "duke assassin", "captain ambassador")
    view, eager = play.match.view(A), [Challenged(B, Claim(C, "duke"))] * 4
    assert any(is_lie(view, move) for move in choices(play, A, "hard"))
    assert not any(is_lie(view, move) for move in choices(play, A, "hard", eager))


@pytest.mark.parametrize("act", [Act("income"), Act("convert"), Act("convert", C), Act("coup", B)])
def test_the_lookahead_ends_an_unanswerable_action_where_the_rules_do(act):
    play = Play("duke captain 8 sun", "assassin -duke 0 moon", f"{THIRD} sun")
    lookahead = Lookahead(beliefs(play, A), breadth=2)
    lookahead.values([act])
    [end], real = lookahead.ends, Lookahead(beliefs(play(A, act), A), breadth=2).now
    assert [stand[:3] for stand in end] == [stand[:3] for stand in real]


@pytest.mark.parametrize(
    "act", [Act("aid"), Act("tax"), Act("steal", B), Act("assassinate", B), Act("embezzle")]
)
def test_the_lookahead_foresees_where_the_rules_take_an_action_that_all_allow(act):
    play = Play("duke captain 4 sun", "assassin -duke 0 moon", f"{THIRD} sun", treasury=3)
    lookahead = Lookahead(beliefs(play, A), breadth=2)
    lookahead.values([act])
    real = Lookahead(beliefs(play(A, act).all_pass(), A), breadth=2).now
    assert [stand[:3] for stand in real] in [[stand[:3] for stand in end] for end in lookahead.ends]


def test_hard_bluffs_challenges_and_blocks_and_each_move_has_a_hint_that_fits():
    turns = turns_of_the_first(["hard", "easy", "easy"], 8)
    assert {Challenge, Block} <= {type(turn.move) for turn in turns}
    assert any(is_lie(turn.before.view(turn.seat), turn.move) for turn in turns)
    voice = Voice(names=LONGEST_NAMES)
    assert all(utf16_length(voice(GAME.explain(t.before.view(t.seat), (), t.move))) <= 200 for t in turns)


def test_the_exploiters_keep_to_their_tricks():
    def turns(player):
        return turns_of_the_first([player, "easy", "easy"], 8)

    assert not any(is_lie(turn.before.view(turn.seat), turn.move) for turn in turns(exploiters.never_lie))
    actions = {turn.move.action for turn in turns(exploiters.always_duke) if isinstance(turn.move, Act)}
    assert actions - {"coup", "assassinate"} == {"tax"}
    for turn in turns(exploiters.always_challenge):
        assert (turn.move == Challenge()) == (Challenge() in turn.before.ask(turn.seat).moves)


def test_the_patient_player_lies_low_until_the_duel():
    def move(*seats):
        play = Play(*seats)
        return exploiters.patient(play.match.view(A), play.seen(A), play.match.ask(A).moves, Random(0))

    assert move("duke contessa 5", "captain assassin", THIRD) == Act("income")
    assert move("duke contessa 6", "captain assassin", THIRD) == Act("tax")
    assert move("duke contessa 5", "captain assassin") == Act("tax")
