from dataclasses import replace
from random import Random

import pytest

from bluffhouse.arena import Contest
from bluffhouse.games.superfight import GAME
from bluffhouse.games.superfight.model import Argue, Boast, Pick, Rest, Side, Verdict
from bluffhouse.games.superfight.traits import TRAITS
from bluffhouse.i18n import english
from bluffhouse.kit import LEVELS, Match, Mind
from tests.games.superfight.positions import A, B, C, built, fighter, opening, played, voters, won_by

VOTING = built(opening())


GOOSE, YETI = fighter("A goose", "has a trumpet", "juggles"), fighter("A yeti", "is made of cheese", "hums")


def share_for_first(first, second, level="hard"):
    view, legal = replace(VOTING.view(C), sides=(first, second)), VOTING.ask(C).moves
    votes = [GAME.choose(view, [], legal, Mind(level), Random(seed)) for seed in range(400)]
    return [vote.seat for vote in votes].count(first.seat) / len(votes)


def test_a_trait_only_beats_traits_that_exist():
    assert {beaten for trait in TRAITS.values() for beaten in trait.beats} <= set(TRAITS)


@pytest.mark.parametrize("level", LEVELS)
def test_voters_back_the_stronger_fighter_in_either_corner(level):
    strong, weak = Side(A, fighter("A|huge strong")), Side(B, fighter("B|timid"))
    assert share_for_first(strong, weak, level) > 0.85
    assert share_for_first(weak, strong, level) < 0.15


def test_voters_know_that_water_beats_fire():
    assert share_for_first(Side(A, fighter("A|wet")), Side(B, fighter("B|fiery"))) > 0.55


def test_an_ai_boast_wins_no_votes():
    def share(argument):
        return share_for_first(Side(A, GOOSE, argument), Side(B, YETI))

    assert 0.44 < share(None) < 0.56
    assert share(Boast("power", 0, 1, 1)) == share(None)


def argument(own, other, seen=(), said=None):
    view = replace(VOTING.view(A), sides=(Side(A, own, said), Side(B, other)))
    return GAME.choose(view, seen, [Rest()], Mind(), Random(0))


def test_a_stand_in_leaves_a_persons_argument_on_the_board():
    assert argument(GOOSE, YETI, said=Argue("Honk.")) == Rest()


def challenge(level, champion, attributes, seen=()):
    character, *offer = fighter("A goose", *attributes)
    sides = (Side(A, (), building=True), Side(B, champion))
    view = replace(VOTING.view(A), sides=sides, offer=(character, *offer), built=(character,))
    move = GAME.choose(view, seen, [Pick(card.deck, card.number) for card in offer], Mind(level), Random(0))
    return english(GAME.explain(view, seen, move))


def test_hard_builds_against_the_champion_and_the_hint_says_why():
    champion, offer = fighter("A toaster|fiery machine"), ["looms|huge", "leaks|wet", "naps|slow"]
    assert challenge("medium", champion, offer) == "Pick “looms”: size counts in any fight."
    assert challenge("hard", champion, offer) == "Pick “leaks”: against this champion, water beats fire."


def test_hard_learns_what_this_table_votes_for():
    sides = (Side(A, fighter("A|gross")), Side(B, fighter("B|strong")))
    seen, offer = [Verdict(sides, (None, None, A, A, A), A, 0)] * 10, ["lifts|strong", "reeks|gross"]
    assert "lifts" in challenge("hard", YETI, offer)
    assert "reeks" in challenge("hard", YETI, offer, seen)


def test_medium_and_hard_win_more_games_than_easy():
    hard, medium, easy = Contest("superfight", ["hard", "medium", "easy"], seed=1).run(200)
    assert min(hard.win_rate, medium.win_rate) > easy.win_rate + 0.03


def test_from_the_same_cards_each_level_builds_a_better_challenger():
    """Whole games are too noisy to part hard from medium quickly, so all three get the same deals."""

    def move(match, seat, level):
        return seat, GAME.choose(match.view(seat), [], match.ask(seat).moves, Mind(level), match.rng("ai"))

    wins = dict.fromkeys(LEVELS, 0)
    for seed in range(400):
        deal, _ = Match.start(GAME, GAME.options_type(), 3, str(seed).encode())
        deal = won_by(deal, deal.state.marker)
        [challenger] = deal.prompt.awaited
        for level in LEVELS:
            match = played(deal, move(deal, challenger, level))
            match = played(match, move(match, challenger, level))
            wins[level] += move(match, voters(match)[0], "medium")[1].seat == challenger
    assert wins["easy"] < wins["medium"] < wins["hard"]
