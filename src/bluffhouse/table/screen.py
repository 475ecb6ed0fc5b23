"""What a viewer sees of a table: the one exit for everything, secrets included."""

from bluffhouse.kit import (
    Bold,
    Command,
    Scene,
    Seat,
    Words,
    duration,
    join,
    spaced,
    tr,
)
from bluffhouse.kit.value import replace
from bluffhouse.table import (
    ladder,
    lesson_screen,
    lessons,
    poll_screen,
    presence,
    solo,
    waiting,
)
from bluffhouse.table.actions import (
    Join,
    Resume,
    ShowHint,
    ShowReference,
    Skip,
)
from bluffhouse.table.buttons import (
    HISTORY,
    HURRY,
    Button,
    keyboard,
)
from bluffhouse.table.history import fresh_news, news
from bluffhouse.table.layout import Screen
from bluffhouse.table.lobby_screen import lobby_screen
from bluffhouse.table.model import Table
from bluffhouse.table.notices import few_names
from bluffhouse.table.play import guidance


def screen(table: Table, viewer: Seat | None) -> Screen:
    title = spaced(table.game.symbol, table.title)
    match table.phase:
        case "lobby":
            return lobby_screen(table, title)
        case "closed" | "parked" if table.ending.why != "learned":
            return Screen(title, status=_epitaph(table))
    assert table.match
    public = Screen(title, table.game.scene(table.match.view(None)), news(table), fresh_news(table))
    if table.phase == "closed":
        return replace(public, status=lesson_screen.closing(table), controls=((lesson_screen.REAL_GAME,),))
    if table.phase == "finished":
        return replace(public, status=tr("The game is over."))
    public = _in_play(table, public)
    return public if viewer is None else _with_secrets(table, viewer, public)


def own_part(table: Table, viewer: Seat) -> Screen:
    """A seat's secrets and moves, without the table."""
    return _with_secrets(table, viewer, Screen(table.game.title))


def glance(table: Table) -> Scene:
    """Just enough of the table to play from, which is the same for every seat."""
    return table.game.glance(table.running_match().view(None))


def _epitaph(table: Table) -> Words:
    why = {
        None: tr("Sorry, something went wrong and this game cannot go on."),
        "stopped": tr("This table was stopped."),
        "deserted": tr("This table closed because nobody was playing."),
        "endless": tr("This game went on for too long, and was closed."),
        "empty": tr("Everyone left this table."),
    }[None if table.phase == "parked" else table.ending.why or "stopped"]
    return spaced(why, tr("Start a new one with {play}.", play=Command("play")))


def _paused(table: Table, public: Screen) -> Screen:
    if table.timers.break_until is None:
        back = Button(tr("▶️ I’m back"), Join(), "primary")
        return replace(
            public,
            status=tr("⏸ Paused, since nobody was answering."),
            controls=keyboard([back], [solo.clock_switch(table)]),
        )
    status = (
        tr("⏸ Paused.")
        if table.venue.is_alone
        else tr("⏸ A break, of {time} at most.", time=duration(waiting.BREAK_LASTS))
    )
    controls = keyboard([Button(tr("▶️ Go on"), Resume(), "primary"), HISTORY], poll_screen.withdrawal(table))
    return replace(public, notes=tuple(poll_screen.votes(table)), status=status, controls=controls)


def _in_play(table: Table, public: Screen) -> Screen:
    prompt = table.prompt
    assert prompt
    if table.phase == "paused":
        return _paused(table, public)
    if table.timers.hurried:
        return Screen(public.title, status=tr("Skipping to the result…"))
    notes = [*poll_screen.votes(table), *ladder.introductions(table)]
    if table.setup.daily:
        notes.append(tr("📅 Daily challenge: one attempt, and the same deal for everyone."))
    away = [seat for seat, player in enumerate(table.players) if player.presence == "away"]
    if away := [seat for seat in away if seat not in table.eliminated]:
        notes.append(
            tr("💤 An AI is standing in for {names}. Tap any button to take over.", names=few_names(away))
        )
    roles: dict[Words, list[Seat]] = {}
    awaited = (step.seat,) if (step := lessons.next_step(table)) else prompt.awaited
    for seat in awaited:
        roles.setdefault(prompt.question_for(seat), []).append(seat)
    calls = [
        tr("👉 {names}: {question}", names=Bold(few_names(seats)), question=question).if_you(
            "names", "👉 Your move: {question}"
        )
        for question, seats in roles.items()
    ]
    status = join(calls, "\n") if calls else prompt.question
    controls = keyboard(
        [
            Button(tr("📖 Reference"), ShowReference()) if table.reference else None,
            HISTORY,
        ],
        [Button(tr("⏭ Skip to the result"), Skip()) if presence.only_ai_remain(table) else None],
        [solo.clock_switch(table)],
        [HURRY if waiting.may_hurry(table) else None],
        poll_screen.withdrawal(table),
    )
    return replace(public, notes=tuple(notes), status=status, awaited=awaited, controls=controls)


def _with_secrets(table: Table, viewer: Seat, public: Screen) -> Screen:
    match = table.running_match()
    if table.timers.hurried:
        return public
    view, ask = match.view(viewer), match.ask(viewer)
    hand = table.game.hand(view)
    if ask is None or match.prompt is None or table.phase == "paused" or lessons.rival_is_next(table):
        return replace(public, hand=hand)
    hint = [
        Button(tr("💡 Hint") if table.hinted else tr("💡 Hint (a win won’t count)"), ShowHint())
        if table.venue.is_alone and ask.needed and not (table.setup.lesson or table.setup.daily)
        else None
    ]
    return replace(
        public,
        hand=hand,
        question=match.prompt.question_for(viewer) if ask.needed or table.setup.lesson else "",
        guidance=guidance(table, viewer),
        menu=match.menu(viewer),
        typed=ask.typed,
        controls=keyboard([lesson_screen.example(table)], hint, *public.controls),
    )
