from dataclasses import replace
from random import Random

import pytest

from bluffhouse.arena import Contest
from bluffhouse.games.snitch import GAME
from bluffhouse.games.snitch.ai.odds import outlook
from bluffhouse.games.snitch.ai.reading import read, unseen_shares
from bluffhouse.games.snitch.cards import FACES
from bluffhouse.games.snitch.model import Pick, Promise
from bluffhouse.i18n import english
from bluffhouse.kit import LEVELS, Mind
from bluffhouse.table import timing
from tests.games.snitch.positions import cards, heist, position
from tests.support.matches import begun, with_state

FULL_HAND = "DDKMMCLSSS"


def choice(match, level, seed=0):
    return GAME.choose(match.view(0), (), match.ask(0).moves, Mind(level), Random(seed))


def history(*plays, promises):
    return [
        heist("DL", letters, promises=promises, round=number).state.last_heist
        for number, letters in enumerate(plays, 1)
    ]


def chance_of(face, rival, match, seen=()):
    return read(match.view(0), seen).plays[rival - 1][FACES.index(face)]


@pytest.mark.parametrize(
    ("stronger", "weaker", "games"), [("hard", "medium", 50), ("medium", "easy", 80), ("easy", "random", 120)]
)
def test_each_level_beats_the_one_below(stronger, weaker, games):
    first, *_ = Contest("snitch", [stronger, weaker, weaker, weaker], seed=1).run(games)
    assert first.low > 1 / 4


@pytest.mark.parametrize("level", LEVELS)
def test_an_ai_promises_at_once_but_picks_only_after_the_people(level):
    match = position("DL", f"{FULL_HAND} DS LS")

    def due():
        return timing.due_ai(with_state(begun(GAME, 3), match.state).with_player(0, person=None))

    assert due() == 0
    promise = choice(match, level)
    assert isinstance(promise, Promise)
    match, _ = match.play(0, promise)
    match, _ = match.play(1, Pick("driver"))
    assert due() is None
    match, _ = match.play(2, Pick("snitch"))
    assert due() == 0
    assert isinstance(choice(match, level), Pick)


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize(("promises", "face"), [("DDM", "lookout"), ("MDM", "lookout"), ("DLM", "driver")])
def test_an_ai_that_can_still_win_fills_the_gap_that_the_promises_leave(level, promises, face):
    match = position("DL", "DDLLMM DDLLMM DDLSSS", promises=promises, round=5, coins=(9, 7, 3))
    assert choice(match, level) == Pick(face)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_an_ai_snitches_on_a_doomed_heist_once_its_rivals_have_no_snitches(level):
    match = position("DDD", "DMMSS DMMLL DMMLL", promises="DML", round=6)
    assert choice(match, level) == Pick("snitch")


def test_hard_mostly_promises_a_card_that_it_holds_but_not_always():
    turns = [turn for number in range(3) for turn in Contest("snitch", ["hard"] * 4).play(number).turns]
    held = [t.move.card in t.before.view(t.seat).hand for t in turns if isinstance(t.move, Promise)]
    assert 0.7 < sum(held) / len(held) < 1


def test_a_hint_distrusts_a_rival_who_broke_promises():
    seen = history("MDM", "MDM", promises="-DL")
    match = position("DL", " ".join(["DKMCLSSS"] * 3), promises="-DL", round=3)
    assert chance_of("lookout", 2, match, seen) < 0.9 * chance_of("driver", 1, match, seen)


def test_a_hint_expects_a_snitch_from_a_rival_who_has_snitched_eagerly_but_not_from_one_with_none():
    match = position("DL", "DKMCLSSS DKMCLLLS DKMCLLLL", round=3)
    seen = history("DSM", "DSM", promises="---")
    assert chance_of("snitch", 1, match, seen) > chance_of("snitch", 1, match)
    assert chance_of("snitch", 2, match) == 0


def test_a_hint_counts_the_cards_that_have_been_shown():
    view = position("DD", "DDDS M M").view(0)
    past = replace(heist("DL", "DDM").state.last_heist, contract=cards("DDD"))
    driver, lockpick, muscle, *_ = unseen_shares(view, [past])
    assert (driver, lockpick, muscle) == pytest.approx((3 / 54, 13 / 54, 12 / 54))


@pytest.mark.parametrize("options", [{}, {"pay_snitches": "off", "fine": "on"}])
def test_the_odds_agree_with_the_rules_when_the_rivals_cards_are_certain(options):
    rng = Random(0)
    for _ in range(60):
        contract, plays = "".join(rng.choices("DM", k=2)), "".join(rng.choices("DMLS", k=4))
        own, *rivals = cards(plays)
        view = position(contract, "D D D D", options=options).view(0)
        odds = outlook(view, [[float(face == rival) for face in FACES] for rival in rivals])
        result = heist(contract, plays, options=options).state.last_heist
        assert odds.success[own] == (not result.missing)
        assert odds.lead[own] == pytest.approx(result.payouts[0] - sum(result.payouts[1:]) / 3)


def test_a_hint_gives_the_odds_of_its_card():
    view = position("DDD", "DMMSS DMMLL DMMLL", promises="DML", round=6).view(0)
    assert english(GAME.explain(view, (), Pick("snitch"))) == (
        "Play 🐀 Snitch: the heist then fails about 100% of the time, and you are the only snitch "
        "about 100% of the time."
    )
