"""Playing one match, and showing each player only what its seat may know."""

import reprlib
import time
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bluffhouse.arena.players import ArenaError, Player, at_random, one_line
from bluffhouse.kit import Ask, Event, Match, Prompt, Refusal, Seat, Standings

LONGEST_MATCH = 100_000  # in moves; some games let stubborn players go on for ever

_brief = reprlib.Repr()
_brief.maxother = _brief.maxstring = 120


@dataclass(frozen=True)
class Turn:
    before: Match
    seat: Seat
    move: Any
    events: Sequence[Event[Any]]
    seconds: float | None  # of CPU; None where the clock played the move


@dataclass(frozen=True)
class Record:
    order: tuple[int, ...]  # by seat at the table: which of the contest's players sat there
    opening: Sequence[Event[Any]]
    turns: Sequence[Turn]
    end: Match
    standings: Standings


def referee(
    match: Match,
    opening: Sequence[Event[Any]],
    players: Sequence[tuple[str, Player]],
    order: tuple[int, ...],
) -> Record:
    seen: list[list[Any]] = [[] for _ in order]
    turns: list[Turn] = []
    events = opening
    while prompt := match.prompt:
        if match.step == LONGEST_MATCH:
            raise ArenaError(f"these players had not finished a match after {LONGEST_MATCH} moves")
        for seat, facts in enumerate(seen):
            facts.extend(event.fact for event in events if event.reaches(seat))
        seat = _next_to_act(match, prompt)
        ask, (name, player) = prompt.asks[seat], players[order[seat]]
        if ask.needed and (ask.moves or player is not at_random):
            move, seconds = _think(name, player, match, seat, ask, tuple(seen[seat]))
        else:
            move, seconds = match.timeout_move(seat), None
        try:
            following, events = match.play(seat, move, by_clock=seconds is None)
        except Refusal:
            raise _illegal(name, move, ask) from None
        turns.append(Turn(match, seat, move, events, seconds))
        match = following
    assert match.standings
    return Record(order, opening, turns, match, match.standings)


def _next_to_act(match: Match, prompt: Prompt[Any]) -> Seat:
    # As at a table, patient seats wait for the rest.
    awaited = [seat for seat in prompt.awaited if not prompt.asks[seat].patient] or prompt.awaited
    if len(awaited) > 1:  # a race, such as to challenge, must favour no seat
        return match.rng("race").choice(awaited)
    return awaited[0] if awaited else min(prompt.asks)


def _think(
    name: str, player: Player, match: Match, seat: Seat, ask: Ask[Any], seen: Sequence[Any]
) -> tuple[Any, float]:
    view, rng = match.view(seat), match.rng(f"ai:{seat}")
    started = time.process_time()
    try:
        move = player(view, seen, ask.moves, rng)
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        raise ArenaError(f"{name} raised {one_line(error)} ({frame.filename}:{frame.lineno})") from error
    seconds = time.process_time() - started
    try:
        permitted = match.game.permits(match.state, seat, ask, move)
    except Exception:  # the rules expect a move of their own type, and this may be anything
        permitted = False
    if not permitted:
        raise _illegal(name, move, ask)
    return move, seconds


def _illegal(name: str, move: Any, ask: Ask[Any]) -> ArenaError:
    example = f" One legal move was {_brief.repr(ask.moves[0])}." if ask.moves else ""
    return ArenaError(" ".join(f"{name} played an illegal move: {_brief.repr(move)}.{example}".split()))
