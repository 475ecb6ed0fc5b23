"""The fast model of the rules that hard is trained on, and the gradient that trains it."""

import numpy as np
import pytest

from bluffhouse.games.coup.ai.network import Network
from bluffhouse.games.coup.cards import copies
from scripts.coup_train.games import Games
from scripts.coup_train.learning import BATCH, Learner, gradient, untrained


@pytest.fixture(scope="module")
def played():
    rng = np.random.default_rng(0)
    games = Games(rng.integers(2, 9, 60), *(rng.random((2, 60)) < 0.5), rng)
    learner = Learner(untrained(rng), rng)
    return games, games.play(learner), learner


def test_random_games_end_with_one_winner_and_every_card_accounted_for(played):
    games, won, _ = played
    assert (won.sum(1) == 1).all()
    assert (games.hands.sum(2) == games.cards).all()
    assert (games.deck + games.hands.sum(1) == games.unlost).all()
    lost = [5 * copies(seats) for seats in games.seats] - games.unlost.sum(1)
    assert (lost == 2 * games.seats - games.cards.sum(1)).all()
    assert games.coins.min() >= 0


def test_a_step_against_the_gradient_makes_moves_that_did_well_likelier(played):
    _, won, learner = played
    lessons = max(learner.batches(won), key=lambda each: len(each.slot))

    def merit(network):
        odds = network.think(*lessons[:3]).odds[np.arange(len(lessons.slot)), lessons.slot]
        return (lessons.weight * odds / lessons.odds * (lessons.result - lessons.expected)).sum() / BATCH

    before = learner.network
    assert merit(Network(before.weights - 0.1 * gradient(before, lessons, 0))) > merit(before)
