"""What each game counts as a habit, and what rivals make of it in the next match."""

from random import Random

import numpy as np
import pytest

from bluffhouse.games import GAMES
from bluffhouse.games.colourbet import model as colourbet
from bluffhouse.games.colourbet.ai.rivals import truths
from bluffhouse.games.colourbet.cards import COLOURS
from bluffhouse.games.colourbet.exploiters import always_bluff
from bluffhouse.games.coup import model as coup
from bluffhouse.games.coup.ai.beliefs import Beliefs
from bluffhouse.games.coup.exploiters import always_challenge, always_duke
from bluffhouse.games.sixtakes.ai.memory import imagine
from bluffhouse.games.snitch.ai.hard import pick_mix
from bluffhouse.games.snitch.ai.spots import Spots
from bluffhouse.games.snitch.exploiters import greedy
from bluffhouse.kit import RIVALS, Mind
from bluffhouse.kit.tells import Acquainted, Tell, tallied
from scripts.rival_contests import learnt, positions

ALBA = RIVALS["alba"]


def known(key, player, matches):
    return learnt(GAMES[key], ALBA, player, range(matches))


def share(key, places, tells, move):
    """How often a rival of medium skill makes a move, when it knows the same of everyone."""
    game, everyone = GAMES[key], dict.fromkeys(range(4), tells)
    made = [
        game.choose(view, Acquainted(seen, everyone), legal, Mind.of(RIVALS["falko"]), Random(n)) == move
        for n, (view, seen, legal) in enumerate(places * 3)
    ]
    return np.mean(made)


def test_colour_bet_counts_weak_colours_from_the_hands_that_are_turned_up():
    first, second, *_ = COLOURS
    bids = [colourbet.Raised(0, colourbet.Bid(1, first)), colourbet.Raised(1, colourbet.Bid(2, first))]
    doubt = colourbet.Doubted(0, 1, bids[-1].bid, ((second, second), (first, second)))
    assert tallied(GAMES["colourbet"].sightings(bids)) == {}
    assert tallied(GAMES["colourbet"].sightings([*bids, doubt])) == {
        0: {"opens in a weak colour": Tell(1, 1), "doubts": Tell(1, 1)},
        1: {"raises in a weak colour": Tell(0, 1), "doubts": Tell(0, 1)},
    }


def test_a_known_bluffers_first_bid_is_believed_less_and_doubted_more():
    tells, places = known("colourbet", always_bluff, 2), list(positions(GAMES["colourbet"], 2))
    view, seen, _ = places[1]
    [opening] = view.bids
    bid = COLOURS.index(opening.bid.colour), view.total // 3
    assert truths(view, Acquainted(seen, {opening.seat: tells}))[bid] < truths(view, seen)[bid] - 0.1
    doubt = colourbet.Doubt()
    assert share("colourbet", places, tells, doubt) > share("colourbet", places, {}, doubt)


@pytest.fixture(scope="module")
def answers():
    """Positions in which another seat has just claimed the Duke for tax."""
    every = positions(GAMES["coup"], 3)
    return [
        (view, seen, legal) for view, seen, legal in every if view.open_claim and view.act.action == "tax"
    ]


def test_someone_who_always_claims_the_duke_is_believed_less_and_challenged_more(answers):
    tells, (view, seen, _) = known("coup", always_duke, 6), answers[0]
    claim = view.open_claim
    as_known, as_stranger = (Beliefs(view, facts) for facts in (Acquainted(seen, {claim.seat: tells}), seen))
    assert 1 - as_known.truth(claim) > 1.5 * (1 - as_stranger.truth(claim))
    assert share("coup", answers, tells, coup.Challenge()) > share("coup", answers, {}, coup.Challenge())


def test_someone_who_always_challenges_is_expected_to(answers):
    tells, (view, seen, _) = known("coup", always_challenge, 4), answers[0]
    seat = view.turn
    assert Beliefs(view, Acquainted(seen, {seat: tells})).doubt(seat, False) > 3 * Beliefs(view, seen).doubt(
        seat, False
    )


def test_six_takes_tells_an_erratic_player_from_a_steady_one_before_a_card_falls():
    view, seen, _ = next(positions(GAMES["sixtakes"], 1))
    erratic, steady = (seat for seat in range(4) if seat not in (view.seat, (view.seat + 1) % 4))
    tells = {erratic: known("sixtakes", "random", 1), steady: known("sixtakes", "medium", 1)}
    whim = imagine(view, Acquainted(seen, tells), 200, np.random.default_rng(0)).whim.mean(1)
    assert whim[erratic] > 5 * whim[steady]


def test_someone_who_snitches_on_every_full_heist_starts_with_that_record():
    view, seen, _ = next(each for each in positions(GAMES["snitch"], 1) if each[0].contract)
    acquainted = Acquainted(seen, {(view.seat + 1) % 4: known("snitch", greedy, 2)})
    own, greedy_seat, *strangers = Spots.of(view, acquainted).habits[0, :, 0]
    assert greedy_seat > 0.5
    assert own == 0 == max(strangers)
    assert pick_mix(view, acquainted) != pick_mix(view, seen)
