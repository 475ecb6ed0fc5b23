"""Moves: by button, in writing, by an AI and by the clock."""

from collections.abc import Sequence
from typing import Any

from bluffhouse.kit import Ask, Command, Match, Refusal, Seat, Words, join, replaced, spaced, tr, trn
from bluffhouse.kit.log import Cause
from bluffhouse.kit.value import replace
from bluffhouse.table import banter, lessons, solo
from bluffhouse.table.model import Outcome, Phase, Table
from bluffhouse.table.notices import Notice, few_names
from bluffhouse.table.players import Actor

MISSES_BEFORE_AWAY = 2
REVISIONS = 10  # of one person's answer to one prompt


def guidance(table: Table, seat: Seat) -> Words:
    """A line for a novice who is asked a kind of decision that they have not made before."""
    if table.setup.lesson:
        return lessons.teaching(table, seat)
    player, prompt = table.players[seat], table.prompt
    if prompt and player.novice and seat in prompt.awaited and prompt.kind not in player.decided:
        return spaced("💡", table.game.guidance(prompt.kind))
    return ""


def _play(table: Table, seat: Seat, move: Any, cause: Cause) -> Outcome:
    lessons.require_scripted(table, seat, move)
    match, events = table.running_match().play(seat, move, by_clock=cause == "clock")
    renewed = match.prompt_number != table.prompt_number
    assert table.prompt
    revises = (
        cause == "person" and not renewed and match.prompt and match.prompt.awaited == table.prompt.awaited
    )
    mover = table.players[seat]
    if revises and mover.revisions >= REVISIONS:
        raise Refusal(
            trn(
                "You can change your answer {n} time at most.",
                "You can change your answer {n} times at most.",
                REVISIONS,
            )
        )
    if cause == "person":
        newly_met = (table.prompt.kind,) if guidance(table, seat) else ()
        mover = replace(
            mover, missed=0, decided=mover.decided + newly_met, revisions=mover.revisions + bool(revises)
        )
        table = table.with_setup(record={}) if table.setup.record else table
    players = replaced(table.players, seat, replace(mover, draft=()) if mover.draft else mover)
    if renewed:
        players = tuple(replace(p, draft=(), revisions=0) if p.draft or p.revisions else p for p in players)
    phase: Phase = "finished" if match.standings else table.phase
    table = replace(table, match=match, players=players, phase=phase, progress=table.progress + (not revises))
    table = table.logged(cause, events, seat, move)
    return Outcome(lessons.ended_if_learned(banter.react(table, events) if renewed else table))


def _asked(table: Table, actor: Actor, prompt_number: int | None) -> tuple[Match, Seat, Ask[Any]]:
    match, seat = table.running_match(), table.seat_for(actor)
    if table.timers.break_until is not None:
        raise Refusal(tr("The game is paused. Go on with {pause}.", pause=Command("pause")))
    if prompt_number not in {None, match.prompt_number}:
        raise Refusal(tr("That button is from an earlier turn. The game has moved on."))
    ask = match.ask(seat)
    if ask is None:
        awaited = match.prompt.awaited if match.prompt else ()
        raise Refusal(tr("It is not your turn. Waiting for: {names}.", names=few_names(awaited)))
    return match, seat, ask


def pick(
    table: Table, actor: Actor, prompt_number: int, keys: Sequence[str], *, onward: bool = False
) -> Outcome:
    """Follow a button's keys through the seat's menu, from its top or `onward` from the seat's draft."""
    match, seat, _ = _asked(table, actor, prompt_number)
    menu, draft = match.menu(seat), table.players[seat].draft
    if onward:
        if not draft:
            raise Refusal(tr("That button finishes a move. First tap one of those above it."))
        keys = (*draft, *keys)
    trail = menu.trail(keys)
    if trail == ():
        return Outcome(table.with_player(seat, draft=()))
    if trail is None or (trail[-1].move is None and trail[-1].then is None):
        reason = table.game.why_not(match.view(seat), keys) or tr("That move is not open to you now.")
        if draft and len(keys) == 1:  # a change of mind, so the next target must not finish the old move
            return Outcome(table.with_player(seat, draft=()), reason)
        raise Refusal(reason)
    if further := trail[-1].then:
        lessons.require_on_the_way(table, seat, further)
        return Outcome(table.with_player(seat, draft=tuple(keys)), further.question)
    chosen = join((choice.label for choice in trail), " › ")
    return replace(_play(table, seat, trail[-1].move, "person"), reply=spaced("✅", chosen))


def write(table: Table, actor: Actor, text: str) -> Outcome:
    match, seat, ask = _asked(table, actor, None)
    if not ask.typed:
        raise Refusal(tr("There is nothing to type just now. Use the buttons."))
    return _play(table, seat, table.game.parse(match.view(seat), text), "person")


def play_for(table: Table, seat: Seat, progress: int, move: Any | None) -> Outcome:
    """Play what an AI chose when the table had made that much progress.

    None, or a move that is not legal, plays the timeout move.
    """
    match = table.running_match()
    if table.progress != progress or table.phase != "playing" or not table.players[seat].is_automatic:
        return Outcome(table)  # overtaken: if it still has to move, it thinks again
    table = table.with_timers(auto_at=None)
    if move is not None:
        try:
            return _play(table, seat, move, "ai")
        except Refusal:
            pass
    return _play(table, seat, match.timeout_move(seat), "clock")


def follow_script(table: Table) -> Outcome:
    """A rival's move in a lesson."""
    step = lessons.next_step(table)
    assert step
    return _play(table.with_timers(auto_at=None), step.seat, step.move, "ai")


def play_example(table: Table, actor: Actor, step_number: int) -> Outcome:
    step = lessons.next_step(table)
    if not (step and step.typed and table.running_match().step == step_number):
        raise Refusal(tr("That button is from an earlier turn. The game has moved on."))
    return write(table, actor, step.typed)


def end_interlude(table: Table) -> Outcome:
    match = table.running_match()
    assert match.prompt
    seat = min(match.prompt.asks)
    return _play(table, seat, match.timeout_move(seat), "clock")


def stand_in(table: Table) -> Outcome:
    """A last call has run out, so AI takes the seats of those who are still awaited."""
    late = table.people_awaited
    for seat in late:
        table = table.with_player(seat, presence="away", draft=())
    return Outcome(table.with_timers(clock=None).noting(Notice("late", late)))


def time_out(table: Table) -> Outcome:
    """Play the timeout move of each person who is still awaited."""
    prompt, number, late = table.prompt, table.prompt_number, table.people_awaited
    assert prompt
    table = table.noting(Notice("late", late))
    # Alone, being away pauses the game, so a clock that nobody asked for costs one turn at most.
    allowed = 1 if solo.has_rules_clock(table) else MISSES_BEFORE_AWAY
    while table.prompt_number == number and table.people_awaited:
        seat = table.people_awaited[0]
        table = _play(table, seat, table.running_match().timeout_move(seat), "clock").table
    for seat in set(late) - set(table.eliminated) if prompt.is_turn and table.is_open else ():
        missed = table.players[seat].missed + 1
        table = table.with_player(seat, missed=missed, presence="away" if missed >= allowed else "here")
    return Outcome(table)
