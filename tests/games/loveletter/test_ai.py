from random import Random

import numpy as np
import pytest

from bluffhouse.arena import Contest
from bluffhouse.games.loveletter import GAME
from bluffhouse.games.loveletter.ai.reading import Reading
from bluffhouse.games.loveletter.ai.search import deal
from bluffhouse.games.loveletter.ai.simulation import NOBODY
from bluffhouse.games.loveletter.model import LoveLetterOptions, Received, RoundBegan
from bluffhouse.kit import LEVELS, Match, Mind, without
from tests.games.loveletter.positions import ANN, BEN, CAT, move, position, say


def hurried_hard(view, seen, legal, rng):
    return GAME.choose(view, seen, legal, Mind("hard", effort=0.1), rng)


@pytest.mark.parametrize("seats", [(hurried_hard, "medium"), ("medium", "easy"), ("easy", "random")])
def test_each_level_beats_the_one_below(seats):
    better, _ = Contest("loveletter", seats, {"tokens": "1"}, seed=2).run(400)
    assert better.low > 0.5


def random_turns(seats, rounds):
    """Each turn of random play, with what its player had seen, the move and the state that followed."""
    for seed in range(rounds):
        rng = Random(seed)
        match, history = Match.start(GAME, LoveLetterOptions(tokens=1), seats, rng.randbytes(32))
        while match.prompt:
            state = match.state
            reading = Reading(match.view(state.turn), [e.fact for e in history if e.reaches(state.turn)])
            play = rng.choice(match.ask(state.turn).moves)
            match, events = match.play(state.turn, play)
            history += events
            yield state, reading, play, match.state


@pytest.mark.parametrize("seats", GAME.seats)
def test_hard_never_rules_out_the_true_cards(seats):
    for state, reading, _, _ in random_turns(seats, 120):
        assert reading.joint[tuple(state.hands[seat][0] for seat in reading.rivals)] > 0


@pytest.mark.parametrize("seats", GAME.seats)
def test_the_fast_model_agrees_with_the_rules(seats):
    for state, reading, play, after in random_turns(seats, 120):
        rounds, seat = deal(reading, 1, 1, np.random.default_rng(0)), state.turn
        rounds.hands[:, 0] = [hand[0] if hand else 0 for hand in state.hands]
        rounds.deck[:, 0] = [*state.pile, state.aside]
        [kept] = without(state.hands[seat], play.card)
        target = NOBODY if play.target is None else play.target
        rounds.play(seat, *np.array([[play.card], [kept], [target], [play.guess or 0]], np.int8))

        assert list(rounds.hands[:, 0]) == [hand[0] if hand else 0 for hand in after.hands]
        assert list(rounds.discarded[:, 0]) == list(map(sum, after.discards))
        assert {card: n for card, n in enumerate(rounds.hidden[:, 0]) if n} == GAME.view(after, None).unseen
        assert rounds.running()[0] == (after.showdown is None)
        if after.showdown:
            assert tuple(np.flatnonzero(rounds.winners())) == after.showdown.winners
        else:
            assert set(np.flatnonzero(rounds.protected)) - {after.turn} == set(after.protected)


def after(match, *plays):
    """The view, the facts seen and the legal moves of whoever is on turn after some plays."""
    history = []
    for parts in plays:
        match, events = match.play(match.state.turn, move(*parts))
        history += events
    seat = match.state.turn
    seen = [
        RoundBegan(1),
        Received(match.state.hands[seat][0]),
        *(e.fact for e in history if e.reaches(seat)),
    ]
    return match.view(seat), seen, match.ask(seat).moves


def odds(match, *plays):
    return Reading(*after(match, *plays)[:2]).odds()


def test_hard_learns_from_a_wrong_guess_and_from_a_baron():
    assert odds(position("14 2 3"), (1, CAT, 5))[CAT][5] == 0
    chances = odds(position("38 2 6"), (3, CAT))[ANN]
    assert chances[7] + chances[8] == pytest.approx(1)


def test_hard_suspects_a_king_or_prince_behind_the_comtesse_but_allows_for_a_bluff():
    chances = odds(position("75 2 3"), (7,))[ANN]
    assert chances[5] > 2 * chances[4] > 0


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_card_that_a_king_gave_away_is_guessed(level):
    view, seen, legal = after(position("62 8", pile="1344"), (6, BEN))
    assert GAME.choose(view, seen, legal, Mind(level), Random(0)) == move(1, ANN, 8)
    assert "Princess. It is right 100 times in 100" in say(GAME.explain(view, seen, move(1, ANN, 8)))


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_throws_the_princess_away(level):
    match = position("85 2")
    choices = {
        GAME.choose(match.view(ANN), [], match.ask(ANN).moves, Mind(level), Random(n)) for n in range(9)
    }
    assert choices == {move(5, BEN)}


def test_hard_mixes_its_guesses():
    match = position("18 2")
    choices = {hurried_hard(match.view(ANN), [], match.ask(ANN).moves, Random(n)) for n in range(20)}
    assert {choice.guess for choice in choices} == {2, 3, 4, 5}
