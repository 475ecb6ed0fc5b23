from dataclasses import fields
from random import Random

import numpy as np
import pytest

from bluffhouse.arena import Contest
from bluffhouse.games.snitch.ai import levels, network
from bluffhouse.games.snitch.ai.network import Step
from bluffhouse.games.snitch.ai.odds import SNITCH, tally
from bluffhouse.games.snitch.ai.spots import RULES, Spots
from bluffhouse.games.snitch.cards import FACES
from bluffhouse.games.snitch.model import Heist, Pick
from scripts.fox_train import Learner
from scripts.snitch_train import sparring
from scripts.snitch_train.learning import learn
from scripts.snitch_train.practice import HARD, SPARRING, Practice
from scripts.snitch_train.tables import Tables
from tests.games.snitch.positions import position

TABLES = [(3, {}), (4, {"pay_snitches": "off"}), (5, {"pay_snitches": "off", "fine": "on"})]


def picks(seats, options):
    """Each pick of one match, with its seat's view and the heists before it."""
    record, seen = Contest("snitch", ["easy"] * seats, options, seed=1).play(0), []
    for turn in record.turns:
        if isinstance(turn.move, Pick):
            yield turn, turn.before.view(turn.seat), list(seen)
        seen += [event.fact for event in turn.events if isinstance(event.fact, Heist)]


@pytest.mark.parametrize(("seats", "options"), TABLES)
def test_a_batch_of_spots_has_the_odds_that_medium_works_out(seats, options):
    for _, view, seen in picks(seats, options):
        ([success], [lead]), odds = Spots.of(view, seen).outlook, levels.plain_outlook(view)
        assert success == pytest.approx(list(odds.success.values()), abs=1e-4)
        assert lead == pytest.approx(list(odds.lead.values()), abs=1e-4)


@pytest.mark.parametrize(("seats", "options"), TABLES)
def test_the_training_tables_follow_the_real_rules(seats, options):
    made = list(picks(seats, options))
    first, only = made[0][0].before.state, np.array([0])
    tables = Tables(np.array([RULES.index(first.options)]), seats, np.random.default_rng(0))
    tables.hands[0], tables.leader[0] = tally(first.hands), first.leader
    for turn, view, seen in made:
        tables.needs[0] = tally([view.contract])[0, :SNITCH]
        for seat, face in enumerate(view.promises):
            tables.promise(np.array([seat]), np.array([FACES.index(face)]))
        trained, real = tables.spots(only, np.array([turn.seat])), Spots.of(view, seen)
        for field in fields(Spots):
            assert getattr(trained, field.name) == pytest.approx(getattr(real, field.name), abs=1e-5)
        for heist in (event.fact for event in turn.events if isinstance(event.fact, Heist)):
            tables.reveal(np.array([[FACES.index(face) for face in heist.played]]))
    winners = turn.before.play(turn.seat, turn.move)[0].standings.winners
    assert tables.wins()[0] == pytest.approx([(seat in winners) / len(winners) for seat in range(seats)])


def test_the_sparring_medium_picks_as_medium_does(monkeypatch):
    monkeypatch.setattr(levels, "WAVERING", 0)
    temper = np.array([sparring.MEDIUM])
    temper["whim"] = 0
    for _, view, seen in picks(4, {}):
        [option] = sparring.choose(Spots.of(view, seen), Step.PICK, temper, np.random.default_rng(0))
        assert (option == SNITCH) == (levels.medium_pick(view, Random(0)) == "snitch")


def test_practice_teaches_a_new_network_to_promise_cards_that_it_holds():
    rng = np.random.default_rng(0)
    pupil, seating = Learner(network.SHAPE, rng), np.tile([HARD, SPARRING, SPARRING], (20, 1))
    sight = network.sight(Spots.of(position("DL", "DDSSS DL DL", round=6).view(0), ()), Step.PROMISE)

    def honesty():
        return network.chances(network.layers(pupil.network, sight.inputs)[-1], sight)[0, 0]

    assert honesty() < 0.3
    tempers = np.full(seating.shape, sparring.EASY)
    practice = Practice(Tables(np.zeros(20, int), 3, rng), seating, tempers, [pupil.network], rng)
    learn(pupil, practice.made[HARD], practice.play(), curiosity=1, rate=0.005, rng=rng)
    assert honesty() > 0.5
