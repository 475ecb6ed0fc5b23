from dataclasses import replace
from random import Random

import numpy as np
import pytest

from bluffhouse.arena import Contest
from bluffhouse.games.sixtakes import GAME
from bluffhouse.games.sixtakes.ai import instinct, memory, search
from bluffhouse.games.sixtakes.ai.simulation import Tables
from bluffhouse.games.sixtakes.cards import HIGHEST, cheapest, penalty
from bluffhouse.games.sixtakes.model import Pick, Take
from bluffhouse.games.sixtakes.rules import fall
from bluffhouse.i18n import english
from bluffhouse.kit import Mind
from scripts.sixtakes_instinct import lead, shuffled
from tests.games.afterwards import decisions
from tests.games.sixtakes.positions import picking, position


def moments(seats, **options):
    """Before each move of a match: the turn, and the facts that its seat has seen."""
    return decisions(Contest("sixtakes", seats, options).play(0))


def choice(match, level):
    return GAME.choose(match.view(0), [], match.ask(0).moves, Mind(level), Random(0))


def hurried_hard(view, seen, legal, rng):
    return GAME.choose(view, seen, legal, Mind("hard", effort=0.2), rng)


@pytest.mark.parametrize(
    ("better", "worse", "games"),
    [(hurried_hard, "medium", 30), ("medium", "easy", 30), ("easy", "random", 40)],
)
def test_each_level_beats_the_one_below(better, worse, games):
    first, *_ = Contest("sixtakes", [better, worse, worse, worse], seed=1).run(games)
    assert first.low > 1 / 4


@pytest.mark.parametrize("seats", [2, 10])
def test_the_fast_model_lets_cards_fall_as_the_rules_do(seats):
    turns = [turn for round_ in memory.rounds([*moments(["random"] * seats)][-1][1]) for turn in round_]
    tables = Tables.of([turn.rows for turn in turns])
    taken = tables.fall(np.array([turn.cards for turn in turns], np.int16).T)
    results = [fall(turn.rows, turn.cards, cheapest(turn.rows)) for turn in turns]
    expected = Tables.of([rows for rows, _ in results])
    assert all(map(np.array_equal, vars(tables).values(), vars(expected).values()))
    by_seat = [sorted(falls, key=lambda fell: fell.seat) for _, falls in results]
    assert taken.T.tolist() == [[penalty(fell.taken) for fell in falls] for falls in by_seat]
    assert taken.any()


def test_with_the_pro_deck_hard_knows_just_which_cards_its_rivals_hold():
    for turn, seen in moments(["random"] * 3, pro="on", target="30"):
        guess = memory.imagine(turn.before.view(turn.seat), seen, 1, np.random.default_rng(0))
        assert sorted(guess.hands.flat) == sorted(card for hand in turn.before.state.hands for card in hand)


def test_hard_tells_a_careless_rival_from_a_careful_one():
    turn, seen = [*moments(["medium", "random", "medium"], target="100")][-1]
    kinds = memory.temperaments(turn.before.view(turn.seat), memory.rounds(seen)[:-1])
    careful, careless, _ = kinds @ memory.WHIM
    assert careless > 3 * careful


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_sound_player_does_not_walk_into_a_full_row(level):
    assert choice(position("10 11 22 33 55|69 70|81|91", "56 71|1 2"), level) == Pick(71)


def test_hard_pays_a_little_more_for_a_row_to_push_a_rival_into_a_full_one():
    match = picking(position("10 11 22 33 55|61 62|71|91", "1|63"), 1, 63)
    assert (choice(match, "medium"), choice(match, "hard")) == (Take(2), Take(1))
    assert "rivals’ cards then take more" in english(GAME.explain(match.view(0), [], Take(1)))


def test_a_hint_gives_the_odds_of_taking_a_row():
    view = position("10 11 22 33 55|69 70|81|91", "56 71|1 2").view(0)
    assert "about 0% of the time" in english(GAME.explain(view, [], Pick(71)))
    assert "row A is full" in english(GAME.explain(view, [], Pick(56)))


def test_hard_prefers_a_gamble_when_it_is_losing_at_the_finish_and_a_sure_thing_when_winning():
    view = position("10|30|50|70", "56 71|1 2").view(0)
    taken = np.array([[[4, 4], [0, 22]], [[0, 0], [12, 0]]])  # by seat, move and deal
    behind, ahead = (replace(view, totals=totals) for totals in [(66, 60), (56, 66)])
    assert search.prospects(behind, taken).mean(1).argmax() == 1
    assert search.prospects(ahead, taken).mean(1).argmax() == 0


def test_the_instinct_for_duels_beats_the_usual_one():
    decks = shuffled(4000, np.random.default_rng(7))
    assert lead(instinct.usual(2, HIGHEST), instinct.Instinct(2, HIGHEST), decks) > 2
