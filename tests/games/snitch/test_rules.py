from collections import Counter
from itertools import chain
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bluffhouse.games.snitch import GAME
from bluffhouse.games.snitch.cards import DECK
from bluffhouse.games.snitch.model import Heist, Pick, Promise, Reshuffled, Size, SnitchOptions
from bluffhouse.i18n import english
from bluffhouse.kit import Match, Refusal
from tests.games.snitch.positions import cards, heist, played, position


def begin(seats, seed=0, **options):
    return Match.start(GAME, SnitchOptions(**options), seats, Random(seed).randbytes(32))[0]


def specialists(state):
    held = (face for face in chain(*state.hands) if face != "snitch")
    return Counter(chain(held, state.deck, state.contract, state.discards))


def test_everyone_starts_with_seven_specialists_three_snitches_and_three_coins():
    state = begin(4).state
    assert [(len(hand), hand.count("snitch")) for hand in state.hands] == [(10, 3)] * 4
    assert state.coins == (3, 3, 3, 3)
    assert list(specialists(state).values()) == [13] * 5


def test_any_seat_may_lead_first():
    assert {begin(3, seed).state.leader for seed in range(20)} == {0, 1, 2}


def test_the_leader_openly_chooses_a_size_from_two_to_the_number_of_players():
    prompt = position("", "D D D D", leader=2).prompt
    assert {seat: ask.moves for seat, ask in prompt.asks.items()} == {2: (Size(2), Size(3), Size(4))}
    assert not prompt.secret
    assert prompt.seconds == 60


def test_the_contract_comes_off_the_deck_and_opens_a_secret_pick_on_the_talk_clock():
    match, _ = position("", "D D D").play(0, Size(3))
    assert (match.state.contract, match.state.deck) == (cards("DKM"), cards("CL"))
    prompt = match.prompt
    assert (prompt.awaited, prompt.secret, prompt.talk, prompt.seconds) == ((0, 1, 2), True, True, 180)


@pytest.mark.parametrize(
    ("contract", "plays", "options", "payouts"),
    [
        pytest.param("DDM", "DMMS", {}, (-1, -1, -1, 3), id="duplicates count separately"),
        pytest.param("DD", "DMLSS", {}, (-1, -1, -1, 2, 2), id="the bank rounds up"),
        pytest.param("DL", "DLMS", {}, (2, 2, 2, 2), id="spare cards spoil nothing"),
        pytest.param("DL", "DLMS", {"pay_snitches": "off"}, (2, 2, 2, 0), id="unpaid snitches"),
        pytest.param("DDM", "MDD", {}, (3, 3, 3), id="success pays the size"),
        pytest.param("DL", "SSSS", {}, (0, 0, 0, 0), id="everyone snitches"),
        pytest.param("DL", "SSSS", {"fine": "on"}, (0, 0, 0, 0), id="snitches are never fined"),
        pytest.param("DL", "DMM", {}, (0, 0, 0), id="an honest failure"),
        pytest.param("DL", "DMM", {"fine": "on"}, (-1, -1, -1), id="a fined failure"),
        pytest.param("DL", "DMS", {"fine": "on"}, (-1, -1, 2), id="no fine on top of a snitch"),
    ],
)
def test_a_heist_pays_by_its_outcome(contract, plays, options, payouts):
    assert heist(contract, plays, options=options).state.coins == tuple(3 + gain for gain in payouts)


def test_a_player_with_no_coins_goes_into_debt_and_the_snitch_collects_in_full():
    assert heist("DD", "DMS", coins=(0, 0, 0)).state.coins == (-1, -1, 2)


def test_played_specialists_and_the_contract_are_discarded_and_snitches_leave_the_game():
    state = heist("DL", "DMS").state
    assert sorted(state.discards) == sorted(cards("DLDM"))
    assert state.hands == (("snitch",),) * 3


def test_the_lead_moves_one_seat_and_promises_lapse():
    state = heist("DL", "DMS", leader=2, promises="DL-").state
    assert (state.leader, state.round, state.promises) == (0, 2, (None,) * 3)


def test_a_pick_can_be_changed_unseen_until_the_last_player_picks():
    first, _ = position("DL", "DS L M").play(0, Pick("driver"))
    changed, events = first.play(0, Pick("snitch"))
    assert [event.audience for event in events] == [(0,)]
    assert changed.view(1) == first.view(1)
    assert (changed.prompt_number, changed.prompt.awaited) == (1, (1, 2))
    ended = changed.play(1, Pick("lookout"))[0].play(2, Pick("muscle"))[0]
    assert ended.state.last_heist.played == cards("SLM")


def test_a_card_that_is_not_held_cannot_be_played():
    with pytest.raises(Refusal):
        position("DL", "DS L M").play(0, Pick("lookout"))


def test_any_specialist_can_be_promised_in_public_and_the_promise_changed():
    match, events = position("DL", "MS L M").play(0, Promise("driver"))
    assert [event.audience for event in events] == [None]
    match, _ = match.play(0, Promise("lookout"))
    assert match.view(None).promises == cards("L--")
    assert (match.prompt_number, match.prompt.awaited) == (1, (0, 1, 2))
    assert played(match, "SLM").state.last_heist.liars == (0,)


def test_after_seven_specialists_only_a_snitch_is_left():
    match = begin(3)
    while match.state.round < 8 or not match.state.contract:
        seat = match.prompt.awaited[0]
        match, _ = match.play(seat, match.timeout_move(seat))
    assert [move for move in match.ask(0).moves if isinstance(move, Pick)] == [Pick("snitch")]


@pytest.mark.parametrize(
    ("contract", "hand", "promise", "move"),
    [
        ("", "DS", "-", Size(2)),
        ("ML", "DMS", "D", Pick("muscle")),
        ("ML", "DMLS", "L", Pick("lookout")),
        ("ML", "DS", "-", Pick("driver")),
        ("ML", "SS", "M", Pick("snitch")),
    ],
)
def test_the_clock_plays_the_most_helpful_move(contract, hand, promise, move):
    assert position(contract, f"{hand} D D", promises=f"{promise}--").timeout_move(0) == move


def test_most_coins_wins_then_most_unplayed_snitches_and_then_the_place_is_shared():
    result = played(position("LL", "D DSS DS DS DSSS", round=8, coins=(9, 5, 5, 5, 1)), "DDDDD").standings
    assert result.places == (1, 2, 3, 3, 5)
    assert list(map(english, result.scores[:2])) == ["9 coins", "5 coins, 2 snitches unplayed"]


def test_a_deck_that_runs_out_mid_contract_is_refilled_from_the_discards():
    match, events = position("", "D D D", deck=cards("K"), discards=cards("MMM")).play(0, Size(3))
    assert (match.state.contract, match.state.deck, match.state.discards) == (cards("KMM"), cards("M"), ())
    assert events[0].fact == Reshuffled()


def test_five_players_can_exhaust_the_deck_and_no_card_exists_twice():
    match, reshuffles = begin(5), 0
    while match.prompt:
        seat = match.prompt.awaited[0]
        match, events = match.play(seat, match.timeout_move(seat) if match.state.contract else Size(5))
        reshuffles += sum(event.fact == Reshuffled() for event in events)
        assert specialists(match.state) == Counter(DECK)
    assert reshuffles == 1


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.integers(3, 5), st.integers(0, 10**6), st.booleans(), st.booleans())
def test_cards_and_coins_add_up_over_exactly_eight_rounds(seats, seed, pay_snitches, fine):
    match, rng, heists = begin(seats, seed, pay_snitches=pay_snitches, fine=fine), Random(seed), []
    while match.prompt:
        seat = rng.choice(list(match.prompt.asks))
        match, events = match.play(seat, rng.choice(match.ask(seat).moves))
        heists += [event.fact for event in events if isinstance(event.fact, Heist)]
        assert specialists(match.state) == Counter(DECK)
    assert len(heists) == 8
    for seat, hand in enumerate(match.state.hands):
        assert match.state.coins[seat] == 3 + sum(each.payouts[seat] for each in heists)
        assert hand.count("snitch") == 3 - sum(seat in each.snitches for each in heists) < 3
