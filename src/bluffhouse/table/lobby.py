"""Everything that happens before the first card is dealt."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from bluffhouse.kit import LEVELS, Level, Match, Mind, Pack, Refusal, tr, trn
from bluffhouse.kit.rivals import RIVALS
from bluffhouse.table import banter, pace
from bluffhouse.table.cast import CAST, Character
from bluffhouse.table.model import Outcome, Table
from bluffhouse.table.parts import Timers
from bluffhouse.table.players import AI_NAMES, Actor, Player, label_among, with_labels


class NotEntitled(Refusal):
    """Refused because the actor is not known to be an admin. A front end may check, and try again."""


class AlreadySeated(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("You already have a seat."))


def require_lobby(table: Table) -> None:
    if table.phase != "lobby":
        raise Refusal(tr("This game has already begun.") if table.is_open else tr("This game is over."))


def require_host(table: Table, actor: Actor) -> None:
    require_lobby(table)
    if not (table.may_lead(actor.id) or actor.is_admin):
        raise NotEntitled(tr("Only the host or an admin can do that."))


def _full(table: Table) -> Refusal:
    return Refusal(tr("The table is full: {game} seats {n}.", game=table.game.title, n=table.game.seats[-1]))


def is_full(table: Table) -> bool:
    """Of people: an AI seat gives way to a person."""
    return len(table.people) == table.game.seats[-1]


def join(table: Table, actor: Actor, *, novice: bool = False) -> Outcome:
    if table.is_open and table.seat_of(actor.id) is not None:
        raise AlreadySeated
    require_lobby(table)
    if table.venue.is_alone and table.people:
        raise Refusal(tr("This is a private game."))
    players = table.players
    if len(players) == table.game.seats[-1]:
        # A person matters more than an AI seat.
        players = _less_one_ai(players)
        if players == table.players:
            raise _full(table)
    host = table.host if table.people and actor.id != table.setup.usual_host else actor.id
    seated = with_labels([*players, Player(actor.id, actor.names[0], novice=novice, other_names=actor.names)])
    return Outcome(replace(table, players=seated, host=host), tr("You’re in!"))


def unseat(table: Table, person: str) -> Table:
    table = replace(table, players=tuple(player for player in table.players if player.person != person))
    if not table.people:
        return table.closed("empty")
    return replace(table, host=table.people[0]) if table.host == person else table


def _less_one_ai(players: tuple[Player, ...]) -> tuple[Player, ...]:
    last = next((player for player in reversed(players) if player.person is None), None)
    return tuple(player for player in players if player is not last)


def is_plain_ai(player: Player) -> bool:
    """It has a level that can be changed, which a rival has not."""
    return player.person is None and not player.character


def ai_level(table: Table) -> Level:
    """The level of the plain AI seat added last or, failing that, of the last rival."""
    seats = sorted((player for player in table.players if player.person is None), key=is_plain_ai)
    return seats[-1].mind.level if seats else "medium"


def with_ai(table: Table, level: Level, count: int) -> Table:
    players, styles = table.players, table.game.styles
    for _ in range(count):
        taken = {player.name for player in players}
        name = Random(table.id).choice([name for ai in AI_NAMES if (name := f"🤖 {ai}") not in taken])
        style = styles[sum(player.person is None for player in players) % len(styles)] if styles else ""
        players += (Player(None, name, Mind(level, style)),)
    return replace(table, players=players)


def with_cast(table: Table, castings: Iterable[str]) -> Table:
    """An AI seat for each level or rival's key."""
    for casting in castings:
        if casting in LEVELS:
            table = with_ai(table, casting, 1)
        else:
            name = label_among([CAST[casting].label], table.players)
            table = replace(table, players=(*table.players, Player(None, name, Mind.of(RIVALS[casting]))))
    return table


def with_ai_of(table: Table, earlier: Table) -> Table:
    if earlier.setup.lesson:  # whose rivals only followed a script
        return with_ai(table, "easy", table.game.usual_seats - 1)
    for player in earlier.players if table.setup.allows_ai else ():
        if player.person is None and len(table.players) < table.game.seats[-1]:
            table = with_cast(table, [player.casting])
    return table


def _require_ai_seats(table: Table, actor: Actor, count: int) -> None:
    require_host(table, actor)
    if not table.setup.allows_ai:
        raise Refusal(tr("AI seats are switched off in this chat."))
    free = table.game.seats[-1] - len(table.players)
    if not free:
        raise _full(table)
    if count > free:
        raise Refusal(trn("Only {n} seat is free.", "Only {n} seats are free.", free))


def add_ai(table: Table, actor: Actor, level: Level | None = None, count: int = 1) -> Outcome:
    _require_ai_seats(table, actor, count)
    added = with_ai(table, level or ai_level(table), count)
    return Outcome(added, trn("Added {n} AI seat.", "Added {n} AI seats.", count))


def free_rivals(table: Table) -> list[Character]:
    seated = {player.mind.rival for player in table.players}
    return [rival for key, rival in CAST.items() if key not in seated]


def add_rivals(table: Table, actor: Actor, rivals: Sequence[Character]) -> Outcome:
    _require_ai_seats(table, actor, len(rivals))
    for rival in rivals:
        if rival not in free_rivals(table):
            raise Refusal(tr("{rival} already has a seat.", rival=rival.label))
        table = with_cast(table, [rival.key])
    return Outcome(table, trn("Added {n} AI seat.", "Added {n} AI seats.", len(rivals)))


def remove_ai(table: Table, actor: Actor) -> Outcome:
    require_host(table, actor)
    players = _less_one_ai(table.players)
    if players == table.players:
        raise Refusal(tr("There is no AI seat to remove."))
    return Outcome(replace(table, players=players), tr("Removed an AI seat."))


def set_level(table: Table, actor: Actor, level: Level) -> Outcome:
    require_host(table, actor)
    players = (replace(p, mind=replace(p.mind, level=level)) if is_plain_ai(p) else p for p in table.players)
    return Outcome(replace(table, players=tuple(players)))


def show_options(table: Table, actor: Actor, shown: bool) -> Outcome:
    require_host(table, actor)
    return Outcome(table.with_setup(shows_options=shown))


def set_option(table: Table, actor: Actor, name: str, typed: str, pack: Pack | None = None) -> Outcome:
    """Change an option for this table alone. For the option `pack`, pass the pack of that name too."""
    require_host(table, actor)
    options = table.game.options_type.parse({**table.setup.variant, name: typed})
    option = options.described()[name]
    if name in table.setup.locked:
        raise Refusal(tr("An admin has locked this option: {option}.", option=option.label))
    changed = replace(table, pack=pack or table.pack).with_setup(variant=options.variant())
    return Outcome(
        changed, tr("{option}: {value}", option=option.label, value=option.show(getattr(options, name)))
    )


def set_pace(table: Table, actor: Actor, typed: str) -> Outcome:
    for name, seconds in pace.typed_clocks(table.game, typed).items():
        table = set_option(table, actor, name, seconds).table
    return Outcome(table)


def begin(table: Table, actor: Actor, secret: bytes, seen: tuple[int, ...] = ()) -> Outcome:
    require_host(table, actor)
    if not table.people:
        raise Refusal(tr("Nobody has joined yet."))
    missing = table.game.seats[0] - len(table.players)
    if missing > 0 and not table.venue.is_alone:
        raise Refusal(
            trn(
                "{game} needs {n} more player. Wait for friends to join, or add an AI.",
                "{game} needs {n} more players. Wait for friends to join, or add an AI.",
                missing,
                game=table.game.title,
            )
        )
    table = with_ai(table, ai_level(table), missing)
    match, events = Match.start(table.game, table.options, len(table.players), secret, table.pack, seen)
    table = table.with_setup(
        variant=table.options.in_full(), shows_options=False, shows_games=False, usual_host=""
    )
    table = replace(table, phase="playing", match=match, polls=(), timers=Timers()).logged("start", events)
    return Outcome(banter.greet(table), tr("The game is on!"))
