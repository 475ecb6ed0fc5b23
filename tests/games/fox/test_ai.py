from random import Random

import numpy as np
import pytest

from bluffhouse.arena import Contest
from bluffhouse.games.fox import GAME
from bluffhouse.games.fox.ai import memory, network, reading, search, simulation
from bluffhouse.games.fox.cards import BY_KEY
from bluffhouse.games.fox.model import Chopped, Opened, Play, Played, Swapped
from bluffhouse.i18n import english
from bluffhouse.kit import Mind
from tests.games.afterwards import decisions
from tests.games.fox.positions import cards, position, tapping

FIRST = np.array([0])


def moments(number):
    """Before each move of a random match: the turn, and the facts that its seat has seen."""
    record = Contest("fox", ["random", "random"]).play(number)
    events = list(record.opening)
    for turn in record.turns:
        yield turn, [event.fact for event in events if event.reaches(turn.seat)]
        events += turn.events


def imagined(view, seen, count=1):
    return memory.imagine(view, memory.remember(view, seen), count, np.random.default_rng(0))


@pytest.mark.parametrize(
    ("better", "worse", "games"), [("hard", "medium", 12), ("medium", "easy", 20), ("easy", "random", 60)]
)
def test_each_level_beats_the_one_below(better, worse, games):
    assert Contest("fox", [better, worse], seed=1).run(games)[0].low > 1 / 2


@pytest.mark.parametrize("number", range(4))
def test_the_fast_model_plays_as_the_rules_do(number):
    for turn, seen in moments(number):
        state, view, seats = turn.before.state, turn.before.view(turn.seat), (turn.seat, 1 - turn.seat)
        deal = imagined(view, seen)
        assert deal.hands[0, 1].bit_count() == len(state.hands[seats[1]])
        deal.hands[0, 1] = simulation.mask(state.hands[seats[1]])
        deal.pile[0] = [simulation.INDEX[card] for card in state.pile[: simulation.DRAWS]]
        legal = sum(1 << search.as_card(view, move) for move in turn.before.ask(turn.seat).moves)
        assert deal.legal(FIRST) == legal

        deal.play(FIRST, np.array([search.as_card(view, turn.move)]))
        after = turn.before.play(turn.seat, turn.move)[0].state
        assert deal.points[0].tolist() == [after.scores[seat] - state.scores[seat] for seat in seats]
        if after.round != state.round or after.task == "over":
            assert deal.task == simulation.OVER
            continue
        assert (simulation.TASKS[deal.task[0]], seats[deal.turn[0]]) == (after.task, after.turn)
        assert deal.decree == simulation.INDEX[after.decree]
        assert deal.hands[0].tolist() == [simulation.mask(after.hands[seat]) for seat in seats]
        assert deal.tricks[0].tolist() == [after.tricks[seat] for seat in seats]


@pytest.mark.parametrize("number", range(4))
def test_whatever_hard_is_certain_of_is_true(number):
    certainties = 0
    for turn, seen in moments(number):
        rival = turn.before.state.hands[1 - turn.seat]
        for card, odds in memory.remember(turn.before.view(turn.seat), seen).unseen.items():
            if abs(odds) == memory.CERTAIN:
                certainties += 1
                assert (card in rival) == (odds > 0)
    assert certainties


def test_hard_remembers_a_void_and_a_swap_and_doubts_them_after_a_woodcutter():
    view = position("b4 b6 k4", "k6 k8 m4").view(0)
    lead, fox, taken, given = cards("b10 k3 m4 m2")
    seen = [Opened(taken), Played(0, lead), Played(1, fox), Swapped(1, taken, given)]
    hands = imagined(view, seen, 200).hands[:, 1]
    bells = simulation.mask(cards("b1 b2 b3 b5 b7 b8 b9 b11"))
    assert (hands & simulation.mask([taken])).all()
    assert not (hands & bells).any()
    assert (imagined(view, [*seen, Chopped(1)], 200).hands[:, 1] & bells).any()


def test_the_player_network_is_not_shown_the_rivals_hand():
    turn, seen = next(moments(0))
    deals = imagined(turn.before.view(turn.seat), seen, 2)
    both = deals.unfinished()
    assert np.array_equal(*network.sight(deals, both).inputs)
    assert not np.array_equal(*network.judge_inputs(deals, both))


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_sound_player_with_nine_tricks_ducks_the_tenth(level):
    match = tapping(position("m8 m11", "m4 m10", tricks=(2, 9)), "m8")
    seen = [Swapped(0, *cards("m11 m2"))]
    move = GAME.choose(match.view(1), seen, match.ask(1).moves, Mind(level), Random(0))
    assert move == Play(BY_KEY["m4"])


def test_a_hint_names_the_move_its_effect_and_the_aim():
    view = tapping(position("b8", "b10", tricks=(6, 6)), "b8").view(1)
    assert english(GAME.explain(view, [], Play(BY_KEY["b10"]))) == (
        "Play 🔔10. Expect to win this trick. "
        "Aim for 7 to 9 tricks, worth 6 points: a chance of about 100 in 100."
    )


@pytest.mark.parametrize("number", range(2))
def test_hard_rebuilds_the_table_as_its_rival_saw_it(number):
    earlier, checked = {}, 0
    for turn, seen in moments(number):
        state, rival = turn.before.state, 1 - turn.seat
        made = earlier.setdefault((state.round, rival), [])
        hand = simulation.mask(state.hands[rival])
        choices = reading.choices(rival, seen)
        assert len(choices) == sum(task != "bury" for task, _ in made)
        for choice, (task, then) in zip(reversed(choices), reversed(made), strict=False):
            if task == "bury":
                break
            view = then.before.view(rival)
            assert hand ^ choice.changes == simulation.mask(view.hand)
            assert (choice.card, choice.decree) == (
                search.as_card(view, then.move),
                simulation.INDEX[view.decree],
            )
            assert (simulation.TASKS[choice.task], choice.won) == (task, view.tricks[rival])
            checked += 1
        earlier.setdefault((state.round, turn.seat), []).append((state.task, turn))
    assert checked


def test_a_sound_rivals_true_hand_explains_their_choices_better_than_most():
    def hurried_hard(view, seen, legal, rng):
        return GAME.choose(view, seen, legal, Mind("hard", effort=0.1), rng)

    beaten = []
    for turn, seen in decisions(Contest("fox", [hurried_hard] * 2, {"target": "16"}).play(0)):
        if len(made := reading.choices(1 - turn.seat, seen)) > 2:
            true = simulation.mask(turn.before.state.hands[1 - turn.seat])
            fits = reading.fit(
                made, np.append(imagined(turn.before.view(turn.seat), seen, 30).hands[:, 1], true)
            )
            beaten.append((fits[:-1] < fits[-1]).mean())
    assert np.mean(beaten) > 0.6
