"""Superfight.

Two players each build a fighter in secret: one of three characters, one of three attributes, and a
second attribute from the deck. They argue, and everyone else votes. The count comes when all have voted
and both have rested their case. A draw is settled by deciders, each between two random characters. The
winner scores a point and stays on with their original fighter; the next player in the queue builds a
challenger. The first to the target wins.

In a bracket everyone builds at once, and each loser is out. Between rounds the survivors may swap an
attribute. With an audience, the majority of those watching is one more vote.
"""

from dataclasses import replace
from random import Random

from bluffhouse.games.superfight import boasts, bracket, reasons, referee
from bluffhouse.games.superfight.cards import DECKS
from bluffhouse.games.superfight.dealing import offer
from bluffhouse.games.superfight.model import (
    LONGEST_ARGUMENT,
    Abstain,
    Argue,
    Boast,
    Cheered,
    Corner,
    Keep,
    Move,
    Pick,
    Rest,
    State,
    SuperfightOptions,
    Swap,
    View,
    Vote,
)
from bluffhouse.games.superfight.pack import check_enough
from bluffhouse.games.superfight.referee import Result
from bluffhouse.kit import (
    Ask,
    FreeText,
    Pack,
    Prompt,
    Seat,
    Standings,
    Words,
    public,
    tidy,
    tr,
    trn,
    utf16_length,
)

SECONDS_TO_READ_A_VERDICT = 5


def start_with(pack: Pack, options: SuperfightOptions, seats: int, rng: Random) -> Result:
    check_enough(pack)
    first, second = rng.sample(range(seats), 2)
    state = State(options, pack, (0,) * seats, first, (Corner(first), Corner(second)), (None,) * seats)
    if options.is_bracket:
        state = bracket.begin(state, rng)
        return state, [public(bracket.paired(state))]
    return offer(state, state.corners, DECKS, rng), []


# Who is asked what


def prompt(state: State) -> Prompt[Move] | Standings:
    if state.over:
        return Standings.by_points(state.points, (_score(state, points) for points in state.points))
    return _building(state) if state.building else _fighting(state)


def _score(state: State, points: int) -> Words:
    if not state.round:
        return trn("{n} point", "{n} points", points)
    return tr("unbeaten") if points == state.round else tr("out in round {number}", number=points + 1)


def _building(state: State) -> Prompt[Move]:
    if state.round > 1:
        kind, question = "swap", tr("swap an attribute, or keep both")
    else:
        kind, question = (
            "build",
            tr("build your fighter") if state.champion is None else tr("build a challenger"),
        )
    return Prompt(
        kind,
        question,
        {corner.seat: Ask(_choices(corner)) for corner in state.corners if corner.offer},
        state.options.timer,
        key=f"build {state.fight - 1}",
        secret=True,
        hold=SECONDS_TO_READ_A_VERDICT if state.last else 0,
    )


def _choices(corner: Corner) -> tuple[Move, ...]:
    if len(corner.fighter) > 1:
        return *(Swap(card.number, position) for card in corner.offer for position in (1, 2)), Keep()
    deck = DECKS[len(corner.fighter)]
    return tuple(Pick(deck, card.number) for card in corner.offer if card.deck == deck)


def _fighting(state: State) -> Prompt[Move]:
    votes = tuple(Vote(corner.seat) for corner in state.corners)
    to_vote: Ask[Move] = Ask(votes, lapses=(Abstain(),), patient=True)
    may_change: Ask[Move] = Ask(votes, needed=False)
    asks = {
        seat: to_vote if vote is None and seat not in state.done else may_change
        for seat, vote in enumerate(state.votes)
    }
    to_argue: Ask[Move] = Ask(
        (Rest(),),
        typed=True,
        question=tr("argue, then rest your case"),
        free_text=FreeText(tr("Your argument"), LONGEST_ARGUMENT),
    )
    for corner in state.corners:
        asks[corner.seat] = (
            replace(to_argue, moves=(), needed=False) if corner.seat in state.done else to_argue
        )
    return Prompt(
        "decider" if state.decider else "vote",
        tr("vote for who would win"),
        asks,
        state.options.talk,
        key=f"vote {state.fight - 1} {state.decider}",
        is_turn=False,
        talk=True,
        hold=SECONDS_TO_READ_A_VERDICT if state.round and state.last else 0,
        audience=votes if state.options.audience else (),
    )


def permits(state: State, seat: Seat, ask: Ask[Move], move: Move) -> bool:
    if isinstance(move, Argue):
        return ask.typed and move.text == tidy(move.text) and 0 < utf16_length(move.text) <= LONGEST_ARGUMENT
    if isinstance(move, Boast):
        return ask.typed and boasts.is_sound(move, len(state.sides[0].fighter))
    if isinstance(move, Vote) and move.reason:
        return Vote(move.seat) in ask.moves and reasons.is_sound(move.reason)
    return move in ask.moves


def timeout(state: State, seat: Seat, rng: Random) -> Move:
    corner = state.corner(seat)
    if corner is None:
        return Abstain()
    if not corner.offer:
        return Rest()
    return Keep() if state.round > 1 else rng.choice(_choices(corner))


# What each move does


def apply(state: State, seat: Seat, move: Move, rng: Random) -> Result:
    corner = state.corner(seat)
    if isinstance(move, Pick | Swap | Keep):
        assert corner
        state, events = referee.build(state, corner, move, rng)
        state, following = referee.show(
            bracket.next_fight(state) if state.round and not state.building else state
        )
    else:
        state, events = referee.speak(state, seat, move)
        state, following = referee.count(state, rng) if referee.all_have_spoken(state) else (state, [])
    return state, events + following


def apply_audience(state: State, move: Move | None) -> Result:
    cheered = move.seat if isinstance(move, Vote) else None
    return replace(state, cheered=cheered), [public(Cheered(cheered))] if cheered != state.cheered else []


def view(state: State, seat: Seat | None) -> View:
    unshown = state.corners if state.building and seat != state.champion else state.bench
    own = next((corner for corner in unshown if corner.seat == seat), None)
    return View(
        state.options,
        seat,
        state.points,
        state.sides,
        state.votes,
        state.done,
        state.decider,
        state.champion,
        state.last,
        state.cheered,
        state.fight,
        state.over,
        state.round,
        state.bracket,
        bracket.pairs(state),
        offer=own.offer if own else (),
        built=own.fighter if own else (),
        reasoned=state.reasoned,
    )
