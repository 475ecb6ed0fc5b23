"""When things happen by themselves: clocks, AI moves, interludes and idle expiry."""

from bluffhouse.kit import Seat
from bluffhouse.kit.value import replace
from bluffhouse.table import lessons, play, presence, solo, waiting
from bluffhouse.table.model import Moment, Outcome, Table
from bluffhouse.table.parts import TurnClock, Unfinished

MINUTE, DAY = 60, 86400
# Longer than any queue for a group's quota, so that it ends only for a chat that cannot be written to.
LONGEST_WAIT_FOR_SCREEN = 15 * MINUTE
CALL_WITHIN, SECONDS_TO_DELIVER = 10, 1
IDLE_LIMIT = 30 * MINUTE
HOST_QUIET_AFTER, HOST_WARNED_FOR = 3 * MINUTE, MINUTE
LONGEST_LOG = 20_000  # entries; some games let stubborn players go on for ever
UNHURRIED_IDLE_LIMIT = 14 * DAY  # where nobody is kept waiting, or the clock is off
# A group's board can change only every three seconds or so; faster moves would go unseen.
THINKING_SECONDS = {"group": (2.5, 4.0), "alone": (1.2, 2.4)}
ANSWERING_SHARE = 0.3  # of that time, for each of several AI seats that answer one prompt


def due_ai(table: Table) -> Seat | None:
    """The seat that an AI plays next, if any. Patient seats wait for everyone else."""
    prompt = table.prompt
    if prompt is None or table.phase != "playing" or table.setup.lesson:
        return None
    automatic = [seat for seat in prompt.awaited if table.players[seat].is_automatic]
    eager = [seat for seat in automatic if not prompt.asks[seat].patient]
    return next(iter(eager if eager or table.people_awaited else automatic), None)


def settle(before: Table, table: Table, moment: Moment) -> Table:
    """Bring a changed table's phase and timers into line with who is now awaited."""
    if table.phase == "lobby":
        return _settle_lobby(table, moment)
    if table.is_open and (why := _not_worth_playing(table)):
        table = table.closed(why)
    if not table.is_open:
        return table.with_timers(clock=None, auto_at=None, break_until=None)
    if table.people and (table.timers.break_until or all(player.is_automatic for player in table.players)):
        # A break gives fresh time afterwards, and so does everyone's being away.
        return replace(table, phase="paused").with_timers(clock=None, set_aside=None, auto_at=None)
    renewed = table.prompt_number != before.prompt_number
    hurried = not table.people or (table.timers.hurried and presence.only_ai_remain(table))
    if (table.phase, table.timers.hurried) != ("playing", hurried):
        table = replace(table, phase="playing").with_timers(hurried=hurried, break_until=None)
    if renewed and table.polls:
        table = replace(table, polls=tuple(poll for poll in table.polls if poll.motion != "hurry"))
    # A prompt has one clock, so that leaving and coming back gains no time.
    earlier = None if renewed else table.timers.clock or table.timers.set_aside
    timers = replace(
        table.timers,
        clock=earlier or _new_clock(table, moment) if table.people_awaited else None,
        set_aside=None if table.people_awaited else earlier,
        auto_at=_auto_at(table, renewed, moment),
        asked_at=moment.now if renewed or before.phase == "paused" else table.timers.asked_at,
    )
    return table if timers == table.timers else replace(table, timers=timers)


def _not_worth_playing(table: Table) -> Unfinished | None:
    if table.log.length >= LONGEST_LOG:
        return "endless"
    # With everyone gone, it goes on only to give a place to those who stayed until they were out.
    return None if table.people or any(player.left_when_out for player in table.players) else "empty"


def _settle_lobby(table: Table, moment: Moment) -> Table:
    if len(table.people) < 2:
        return table.with_timers(host_heard_at=None, host_is="here")
    return (
        table if table.timers.host_heard_at else table.with_timers(host_heard_at=moment.now, host_is="here")
    )


def _host_due_at(table: Table) -> float | None:
    """When a quiet host is warned, and then when the others may begin without them."""
    heard_at = table.timers.host_heard_at
    if heard_at is None or table.phase != "lobby" or table.timers.host_is == "absent":
        return None
    wait = max(HOST_QUIET_AFTER, (table.options.timer or 0) / waiting.SHARE_OF_A_SLOW_CLOCK)
    return heard_at + wait + (HOST_WARNED_FOR if table.timers.host_is == "quiet" else 0)


def _new_clock(table: Table, moment: Moment) -> TurnClock | None:
    assert table.prompt
    if table.prompt.seconds is None or solo.is_switched_off(table):
        return None
    if not table.venue.has_board:
        return TurnClock(table.prompt.seconds, moment.now, running=True)
    return TurnClock(table.prompt.seconds, moment.now + LONGEST_WAIT_FOR_SCREEN, running=False)


def _moves_by_itself(table: Table) -> bool:
    if table.setup.lesson:
        return lessons.rival_is_next(table)
    return not (table.prompt and table.prompt.awaited) or due_ai(table) is not None


def _auto_at(table: Table, renewed: bool, moment: Moment) -> float | None:
    prompt = table.prompt
    assert prompt
    if not _moves_by_itself(table):
        return None
    if table.timers.auto_at is not None and not renewed:
        return table.timers.auto_at
    delay = prompt.hold if renewed or not prompt.awaited else 0
    if prompt.awaited:
        audience = "group" if table.venue.is_group else "alone"
        thinking = table.running_match().rng("delay").uniform(*THINKING_SECONDS[audience])
        delay += thinking if renewed and prompt.key is None else thinking * ANSWERING_SHARE
    return moment.now + (0 if table.timers.hurried else delay * moment.pace)


def shown(table: Table, prompt_number: int, at: float) -> Outcome:
    """The board that was drawn at `at` has reached its chat, so that prompt's clock runs from then."""
    clock = table.timers.clock
    if clock is None or clock.running or prompt_number != table.prompt_number:
        return Outcome(table)
    return Outcome(table.with_timers(clock=replace(clock, starts_at=min(at, clock.starts_at), running=True)))


def awaits_screen(table: Table) -> bool:
    return table.timers.clock is not None and not table.timers.clock.running


def patience(table: Table, *, attentive: bool) -> float | None:
    """How long an awaited person has, once the prompt is on screen, before they are called to it.

    Someone who has shown that they know of it, or who keeps nobody waiting, is only warned of the clock.
    """
    clock = table.timers.clock
    if clock and clock.is_last_call:
        return 0
    if solo.has_rules_clock(table) and "timer" not in table.options.variant():
        return None  # the player did not ask for this clock
    if not (attentive or table.venue.is_alone):
        return min(CALL_WITHIN, clock.seconds / 3 if clock else CALL_WITHIN) - SECONDS_TO_DELIVER
    share = 0.75 if table.prompt and table.prompt.talk else 0.5
    return clock.seconds * share if clock else None


def _expires_at(table: Table) -> float | None:
    if not table.is_open or table.timers.clock or table.timers.auto_at is not None:
        return None
    if table.timers.break_until:
        return table.timers.break_until + IDLE_LIMIT
    # A paused table holds its people's seats and one of its group's places, so it must not stay long.
    # A night waits for every one of its tables.
    venue = table.venue
    private = venue.is_alone or (venue.is_room and not venue.night and len(table.people) == 1)
    if table.phase == "playing" or (table.phase == "paused" and private):
        return table.active_at + UNHURRIED_IDLE_LIMIT
    return table.active_at + max(IDLE_LIMIT, 2 * (table.options.timer or 0))


def wake_at(table: Table) -> float | None:
    deadline = table.timers.clock.deadline if table.timers.clock else None
    times = (
        deadline,
        table.timers.auto_at,
        _expires_at(table),
        _host_due_at(table),
        table.timers.break_until,
        *(poll.until for poll in table.polls if table.is_open),
    )
    return min((time for time in times if time is not None), default=None)


def tick(table: Table, moment: Moment) -> Outcome:
    """Do whatever has fallen due, except an AI's move, which takes thought."""

    def passed(time: float | None) -> bool:
        return time is not None and time <= moment.now

    clock = table.timers.clock
    if clock and passed(clock.deadline):
        if clock.starts_at < moment.listening_since:
            # Moves could not reach us for part of this clock, so it starts again.
            return Outcome(table.with_timers(clock=None))
        timed_out = play.stand_in(table) if clock.is_last_call else play.time_out(table)
        return replace(timed_out, table=replace(timed_out.table, active_at=moment.now))
    if passed(table.timers.auto_at) and table.setup.lesson:
        return play.follow_script(table)
    if passed(table.timers.auto_at) and table.prompt and not table.prompt.awaited:
        return play.end_interlude(table)
    if passed(table.timers.break_until):
        return Outcome(replace(waiting.end_break(table), active_at=moment.now))
    if any(passed(poll.until) for poll in table.polls):
        return Outcome(replace(table, polls=tuple(poll for poll in table.polls if not passed(poll.until))))
    if passed(_host_due_at(table)):
        return Outcome(table.with_timers(host_is="absent" if table.timers.host_is == "quiet" else "quiet"))
    if passed(_expires_at(table)):
        return Outcome(table.closed("deserted"))
    return Outcome(table)
