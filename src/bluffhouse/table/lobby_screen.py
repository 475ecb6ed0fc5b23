"""What a table looks like before it begins."""

from bluffhouse.kit import (
    Heading,
    Line,
    PackGame,
    Place,
    Roster,
    Who,
    Words,
    duration,
    spaced,
    tr,
    trn,
)
from bluffhouse.table import (
    lobby,
    poll_screen,
    solo,
    timing,
)
from bluffhouse.table.buttons import (
    LEVEL_NAMES,
    keyboard,
    lobby_buttons,
    option_label,
    suggested,
)
from bluffhouse.table.cast import CAST
from bluffhouse.table.layout import Screen
from bluffhouse.table.model import Table
from bluffhouse.table.players import Player


def _standing(table: Table, player: Player) -> Words:
    if player.character:
        return tr("rival {number} of {all}", number=list(CAST).index(player.character.key) + 1, all=len(CAST))
    return (
        LEVEL_NAMES[player.mind.level]
        if not player.person
        else tr("host")
        if player.person == table.host
        else ""
    )


def lobby_screen(table: Table, title: Words) -> Screen:
    game, options = table.game, table.options
    roster = Roster(
        tuple(
            Place(
                seat,
                _standing(table, p),
            )
            for seat, p in enumerate(table.players)
        )
    )
    seats = tr("Seats: {taken} of {most}", taken=len(table.players), most=game.seats[-1])
    notes = [
        option_label(options.described()[name], getattr(options, name), False) for name in options.variant()
    ]
    if options.reveal and game.has_hand:  # everyone should know before the deal, though it is the default
        notes.append(option_label(options.described()["reveal"], True, False))
    has_ai = len(table.people) < len(table.players) or table.venue.is_alone
    if isinstance(game, PackGame) and table.pack and has_ai and (caveat := game.ai_caveat(table.pack)):
        notes.append(spaced("⚠️", caveat))
    if better := suggested(table):
        notes.append(tr("With this many players, try “{button}”.", button=better.label))
    missing = game.seats[0] - len(table.players)
    host = table.seat_of(table.host)
    status: Words
    if table.venue.is_alone:
        status = tr("Tap Begin when you are ready. AI players fill any missing seats.")
        notes.append(tr("Stopping a game once it has begun counts as a loss."))
    elif lobby.is_full(table) and host is not None:
        status = tr("The table is full. {host} taps Begin.", host=Who(host))
    elif missing > 0 or host is None:
        status = trn(
            "Tap Join to play. {n} more player needed.",
            "Tap Join to play. {n} more players needed.",
            max(1, missing),
        )
    else:
        status = tr("Tap Join to play. {host} taps Begin when everyone is in.", host=Who(host))
    if host is not None and table.timers.host_is == "quiet":
        warning = tr(
            "⏳ {host} has gone quiet. In {time}, anyone with a seat can begin.",
            host=Who(host),
            time=duration(timing.HOST_WARNED_FOR),
        )
        notes.append(warning.if_you("host", "⏳ The others are waiting. In {time}, any of them can begin."))
    elif host is not None and table.timers.host_is == "absent":
        notes.append(tr("▶️ Anyone with a seat can now begin, or add an AI."))
    scene = (Line(game.pitch), Heading(seats), roster)
    return Screen(
        title,
        scene,
        notes=(*notes, *poll_screen.votes(table)),
        status=status,
        controls=keyboard(*lobby_buttons(table), [solo.clock_switch(table)], poll_screen.withdrawal(table)),
    )
