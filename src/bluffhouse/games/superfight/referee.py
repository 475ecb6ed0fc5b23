"""Playing a move out: building, speaking, and the count with all that follows from it."""

from dataclasses import replace
from random import Random
from typing import TypeAlias

from bluffhouse.games.superfight import bracket
from bluffhouse.games.superfight.cards import DECKS
from bluffhouse.games.superfight.dealing import deal, deal_decider, offer
from bluffhouse.games.superfight.model import (
    Abstain,
    Argue,
    Argued,
    Boast,
    Corner,
    Faced,
    Fact,
    Keep,
    Pick,
    Picked,
    Rest,
    Rested,
    State,
    Swap,
    Swapped,
    Verdict,
    Vote,
    Voted,
)
from bluffhouse.kit import (
    Event,
    Seat,
    next_seat,
    private,
    public,
    replaced,
)

REASONS_SHOWN = 3  # on the board; the history has them all

Result: TypeAlias = tuple[State, list[Event[Fact]]]


def build(state: State, corner: Corner, move: Pick | Swap | Keep, rng: Random) -> Result:
    seat, fighter = corner.seat, corner.fighter
    if isinstance(move, Keep):
        return state.with_corner(Corner(seat, fighter)), []
    card = next(card for card in corner.offer if (card.deck, card.number) == (move.deck, move.number))
    if isinstance(move, Swap):
        swapped = Corner(seat, replaced(fighter, move.position, card))
        return state.with_corner(swapped), [private(Swapped(fighter[move.position], card), seat)]
    if move.deck == "characters":
        corner = replace(corner, fighter=(card,))
    else:
        state, surprise = deal(state, "attributes", corner.cards, rng)
        corner = Corner(seat, (*fighter, card, surprise))
    return state.with_corner(corner), [private(Picked(card), seat)]


def show(state: State) -> Result:
    """Introduce the fighters, if a fight is about to begin."""
    if state.building or state.over:
        return state, []
    return replace(state, introduced=True), [public(Faced(state.sides, state.fight, state.decider))]


def speak(state: State, seat: Seat, move: Argue | Boast | Rest | Vote | Abstain) -> Result:
    if isinstance(move, Boast | Rest | Abstain):
        state = replace(state, done=tuple(sorted({*state.done, seat})))
    match move:
        case Vote():
            return _vote(state, Voted(seat, move.seat, move.reason))
        case Rest():
            return state, [public(Rested(seat))]
        case Abstain():
            return state, []
    corner = state.corner(seat)
    assert corner
    sides = sorted(state.sides, key=lambda side: side.seat != seat) if isinstance(move, Boast) else []
    argued = Argued(seat, move, tuple(side.fighter for side in sides))
    return state.with_corner(replace(corner, argument=move)), [public(argued)]


def _vote(state: State, voted: Voted) -> Result:
    standing = (*(old for old in state.reasoned if old.voter != voted.voter), voted)
    reasoned = tuple(vote for vote in standing if vote.reason)[-REASONS_SHOWN:]
    votes = replaced(state.votes, voted.voter, voted.seat)
    return replace(state, votes=votes, reasoned=reasoned), [public(voted)]


def all_have_spoken(state: State) -> bool:
    return all(vote is not None or seat in state.done for seat, vote in enumerate(state.votes))


def count(state: State, rng: Random) -> Result:
    fighters = [corner.seat for corner in state.corners]
    votes_for = (*state.votes, state.cheered).count
    first, second = map(votes_for, fighters)
    winner = None if first == second else max(fighters, key=votes_for)
    if first == second == 0:
        winner = rng.choice(fighters)
    verdict = Verdict(
        state.sides, state.votes, winner, state.decider, state.cheered, state.introduced, state.reasoned
    )
    state = replace(
        state,
        corners=tuple(Corner(corner.seat, corner.fighter) for corner in state.corners),
        votes=(None,) * len(state.votes),
        done=(),
        last=verdict,
        cheered=None,
        reasoned=(),
    )
    after = deal_decider(state, rng) if winner is None else _award(state, verdict, rng)
    draw = [public(bracket.paired(after))] if after.round > state.round else []
    after, shown = show(after)
    return after, [public(verdict), *draw, *shown]


def _award(state: State, verdict: Verdict, rng: Random) -> State:
    winner, loser = (side.seat for side in verdict.ranked)
    state = replace(state, points=replaced(state.points, winner, state.points[winner] + 1), decider=0)
    if state.round:
        return bracket.knock_out(state, loser, rng)
    state = replace(state, champion=winner)
    if state.over:
        return state
    challenger = Corner(next_seat(state.marker, len(state.points), lambda seat: seat not in (winner, loser)))
    corners = tuple(corner if corner.seat == winner else challenger for corner in state.corners)
    return offer(replace(state, marker=challenger.seat, corners=corners), [challenger], DECKS, rng)
