"""Snitch.

Everyone has seven specialists, three snitches and three coins, and draws no more cards. In each of
eight rounds the leader chooses how many cards to turn up as the contract. All talk, may promise a
specialist, and secretly pick one card. If the picks fill the contract, the heist pays everyone a coin
for each of its cards. If not, the snitches take a coin from each of the others and split the haul,
rounded up. Most coins wins, then most unplayed snitches.
"""

from dataclasses import replace
from functools import lru_cache
from itertools import islice
from random import Random

from bluffhouse.games.snitch.cards import (
    DECK,
    FACES,
    SNITCHES_EACH,
    SPECIALISTS,
    SPECIALISTS_EACH,
    Face,
    Hand,
    Specialist,
    missing,
)
from bluffhouse.games.snitch.model import (
    ROUNDS,
    Dealt,
    Fact,
    Heist,
    Move,
    Pick,
    Picked,
    Planned,
    Promise,
    Promised,
    Reshuffled,
    Size,
    SnitchOptions,
    State,
    View,
)
from bluffhouse.kit import (
    Ask,
    Event,
    Prompt,
    Seat,
    Standings,
    join,
    next_seat,
    places,
    private,
    public,
    replaced,
    shuffled,
    tr,
    trn,
    without,
)

STARTING_COINS = 3
SMALLEST_CONTRACT = 2
SECONDS_TO_READ_A_HEIST = 7


def start(options: SnitchOptions, seats: int, rng: Random) -> tuple[State, list[Event[Fact]]]:
    deck = iter(shuffled(DECK, rng))
    snitches: Hand = tuple("snitch" for _ in range(SNITCHES_EACH))
    hands = tuple((*sorted(islice(deck, SPECIALISTS_EACH), key=FACES.index), *snitches) for _ in range(seats))
    nothing = (None,) * seats
    state = State(
        options, hands, tuple(deck), (STARTING_COINS,) * seats, rng.randrange(seats), nothing, nothing
    )
    return state, [private(Dealt(hand), seat) for seat, hand in enumerate(hands)]


def prompt(state: State) -> Prompt[Move] | Standings:
    if state.round > ROUNDS:
        return _standings(state)
    if not state.contract:
        sizes: tuple[Move, ...] = tuple(map(Size, range(SMALLEST_CONTRACT, len(state.hands) + 1)))
        question = tr("choose how many specialists the next heist needs")
        hold = SECONDS_TO_READ_A_HEIST if state.last_heist else 0
        return Prompt("size", question, {state.leader: Ask(sizes)}, state.options.timer, hold=hold)
    asks = dict(enumerate(map(_ask, state.hands, state.promises, state.picks)))
    question = tr("talk it over, then pick a card")
    return Prompt("pick", question, asks, state.options.talk, key="pick", secret=True, talk=True)


@lru_cache(maxsize=1024)
def _ask(hand: Hand, promise: Specialist | None, pick: Face | None) -> Ask[Move]:
    picks = (Pick(face) for face in FACES if face in hand and face != pick)
    promises = (Promise(face) for face in SPECIALISTS if face != promise)
    # An AI promises at once, for people to read, and then waits to hear their promises before it picks.
    return Ask((*picks, *promises), needed=pick is None, patient=promise is not None)


def _standings(state: State) -> Standings:
    results = [(coins, hand.count("snitch")) for coins, hand in zip(state.coins, state.hands, strict=True)]
    scores = []
    for coins, snitches in results:
        parts = [trn("{n} coin", "{n} coins", coins)]
        if len({spare for rival, spare in results if rival == coins}) > 1:
            parts.append(trn("{n} snitch unplayed", "{n} snitches unplayed", snitches))
        scores.append(join(parts))
    return Standings(places(results), tuple(scores))


def apply(state: State, seat: Seat, move: Move, rng: Random) -> tuple[State, list[Event[Fact]]]:
    match move:
        case Size(cards):
            return _plan(state, cards, rng)
        case Promise(card):
            promises = replaced(state.promises, seat, card)
            return replace(state, promises=promises), [public(Promised(seat, card))]
        case Pick(face):
            picks = replaced(state.picks, seat, face)
            if None in picks:
                return replace(state, picks=picks), [private(Picked(face), seat)]
            return _reveal(state, tuple(filter(None, picks)))


def _plan(state: State, size: int, rng: Random) -> tuple[State, list[Event[Fact]]]:
    deck, discards = state.deck, state.discards
    events: list[Event[Fact]] = []
    if len(deck) < size:
        deck, discards = deck + shuffled(discards, rng), ()
        events.append(public(Reshuffled()))
    contract = tuple(sorted(deck[:size], key=FACES.index))
    events.append(public(Planned(state.leader, contract)))
    return replace(state, deck=deck[size:], discards=discards, contract=contract), events


def pay(options: SnitchOptions, size: int, succeeded: bool, snitches: int, loyal: int) -> tuple[int, int]:
    """What each loyal player gains, and what each snitch does."""
    if succeeded:
        return size, size if options.pay_snitches else 0
    if not snitches:
        return -1 if options.fine else 0, 0
    return -1, -(-loyal // snitches)


def _reveal(state: State, played: Hand) -> tuple[State, list[Event[Fact]]]:
    seats, contract = len(played), state.contract
    crew = tuple(face for face in played if face != "snitch")
    to_loyal, to_snitch = pay(
        state.options, len(contract), not missing(contract, crew), seats - len(crew), len(crew)
    )
    payouts = tuple(to_snitch if face == "snitch" else to_loyal for face in played)
    heist = Heist(state.round, contract, state.promises, played, payouts)
    following = State(
        state.options,
        hands=tuple(without(hand, face) for hand, face in zip(state.hands, played, strict=True)),
        deck=state.deck,
        coins=tuple(coins + gain for coins, gain in zip(state.coins, payouts, strict=True)),
        leader=next_seat(state.leader, seats),
        promises=(None,) * seats,
        picks=(None,) * seats,
        round=state.round + 1,
        discards=(*state.discards, *contract, *crew),
        last_heist=heist,
    )
    return following, [public(heist)]


def timeout(state: State, seat: Seat, rng: Random) -> Move:
    if not state.contract:
        return Size(SMALLEST_CONTRACT)

    def reluctance(face: Face) -> tuple[bool, bool, bool]:
        return face == "snitch", face not in state.contract, face != state.promises[seat]

    return Pick(min(state.hands[seat], key=reluctance))


def view(state: State, seat: Seat | None) -> View:
    return View(
        state.options,
        seat,
        hand=() if seat is None else state.hands[seat],
        pick=None if seat is None else state.picks[seat],
        round=state.round,
        leader=state.leader,
        contract=state.contract,
        coins=state.coins,
        snitches=tuple(hand.count("snitch") for hand in state.hands),
        promises=state.promises,
        has_picked=tuple(pick is not None for pick in state.picks),
        last_heist=state.last_heist,
    )
