"""A table as a value."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal

from bluffhouse.games import GAMES
from bluffhouse.kit import (
    AnyGame,
    Event,
    Match,
    Options,
    Pack,
    Prompt,
    Refusal,
    Seat,
    Words,
    places,
    public,
    replaced,
    tr,
)
from bluffhouse.kit.log import Cause, Entry
from bluffhouse.kit.value import replace, value
from bluffhouse.table.notices import Notice
from bluffhouse.table.parts import (
    APART,
    OPAQUE,
    Banter,
    Ending,
    LogEnd,
    Poll,
    Remark,
    Setup,
    Timers,
    Unfinished,
)
from bluffhouse.table.players import Actor, Player
from bluffhouse.table.venue import Venue
from bluffhouse.table.watchers import Watcher

Phase = Literal["lobby", "playing", "paused", "finished", "closed", "parked"]
OPEN_PHASES = ("lobby", "playing", "paused")


@value
class Moment:
    now: float
    pace: float = 1.0
    listening_since: float = 0.0  # since when players' moves have been reaching us without a break


@lru_cache(maxsize=1000)
def _options(game: str, variant: tuple[tuple[str, str], ...]) -> Options:
    options: Options = GAMES[game].options_type.parse(dict(variant))
    return options


@lru_cache(maxsize=1000)
def _reference(game: str, variant: tuple[tuple[str, str], ...]) -> Words | None:
    return GAMES[game].reference(_options(game, variant))


@value
class Table:
    id: str
    game_key: str
    host: str
    active_at: float  # when a person last did something here
    venue: Venue
    language: str = "en"
    number: int = 0  # among those of its chat or topic; 0 while it has been the only one
    revision: int = 0  # rises with every change
    drafter: Seat | None = None  # set if the latest change was to nothing but this seat's draft
    phase: Phase = "lobby"
    players: tuple[Player, ...] = ()
    setup: Setup = field(default_factory=Setup)
    pack: Annotated[Pack | None, APART] = None
    match: Annotated[Match | None, OPAQUE, APART] = None
    log: LogEnd = field(default_factory=LogEnd)
    timers: Timers = field(default_factory=Timers)
    hinted: bool = False
    progress: int = 0  # rises with every move but a person's change of mind
    polls: tuple[Poll, ...] = ()
    remarks: tuple[Remark, ...] = ()
    taken_over: tuple[Seat, ...] = ()  # from AI by latecomers, for whom the game does not count
    watchers: tuple[Watcher, ...] = ()
    banter: Banter = Banter()
    ending: Ending = field(default_factory=Ending)

    def __repr__(self) -> str:
        return f"<Table of {self.game_key}>"  # its fields hold every secret

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_key]

    @property
    def title(self) -> Words:
        if not self.number:
            return self.game.title
        return tr("Table {number}: {game}", number=self.number, game=self.game.title)

    @property
    def options(self) -> Options:
        return _options(self.game_key, tuple(self.setup.variant.items()))

    @property
    def reference(self) -> Words | None:
        return _reference(self.game_key, tuple(self.setup.variant.items()))

    @property
    def is_open(self) -> bool:
        return self.phase in OPEN_PHASES

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(player.person for player in self.players if player.person and player.is_seated)

    @property
    def mentions(self) -> set[str]:
        """Everyone whose id is stored here."""
        around = (*(remark.person for remark in self.remarks), *(each.person for each in self.watchers))
        named = (self.host, self.setup.usual_host, *(player.person for player in self.players), *around)
        return {person for person in named if person}

    @property
    def prompt(self) -> Prompt[Any] | None:
        return self.match.prompt if self.match and self.is_open else None

    @property
    def prompt_number(self) -> int:
        return self.match.prompt_number if self.match else 0

    @cached_property
    def people_awaited(self) -> tuple[Seat, ...]:
        awaited = self.prompt.awaited if self.prompt else ()
        return tuple(seat for seat in awaited if not self.players[seat].is_automatic)

    @property
    def eliminated(self) -> tuple[Seat, ...]:
        return self.game.eliminated(self.match.view(None)) if self.match else ()

    @property
    def places(self) -> tuple[int, ...]:
        """A finished game's places by seat. Whoever stayed ranks above whoever left an AI their seat."""
        assert self.match
        assert self.match.standings
        finishers = zip(self.players, self.match.standings.places, strict=True)
        return places([-math.inf if player.has_quit else -place for player, place in finishers])

    def seat_of(self, person: str | None) -> Seat | None:
        seated = (s for s, player in enumerate(self.players) if player.person == person and player.is_seated)
        return next(seated, None)

    @property
    def rated(self) -> dict[Seat, str]:
        """The people for whom the game counts, by seat."""
        seats = enumerate(self.players)
        return {
            seat: player.person for seat, player in seats if player.person and seat not in self.taken_over
        }

    def is_playing(self, person: str) -> bool:
        """Whether they have a seat that will still be asked to move."""
        seat = self.seat_of(person)
        return self.is_open and seat is not None and seat not in self.eliminated

    def is_host(self, actor: Actor) -> bool:
        """A table opened anonymously has no host, and an anonymous sender has no id to match."""
        return bool(actor.id) and actor.id == self.host

    def may_lead(self, person: str) -> bool:
        """The host, or anyone with a seat once the host has kept a lobby waiting."""
        stands_in = self.timers.host_is == "absent" and self.seat_of(person) is not None
        return bool(person) and (person == self.host or stands_in)

    def seat_for(self, actor: Actor) -> Seat:
        seat = self.seat_of(actor.id)
        if seat is None:
            raise Refusal(tr("You have no seat at this table."))
        return seat

    def running_match(self) -> Match:
        if self.phase == "lobby":
            raise Refusal(tr("The game has not begun yet."))
        if not self.is_open or self.match is None:
            raise Refusal(tr("This game is over."))
        return self.match

    def with_player(self, seat: Seat, **changes: Any) -> "Table":
        return replace(self, players=replaced(self.players, seat, replace(self.players[seat], **changes)))

    def with_setup(self, **changes: Any) -> "Table":
        return replace(self, setup=replace(self.setup, **changes))

    def with_timers(self, **changes: Any) -> "Table":
        return replace(self, timers=replace(self.timers, **changes))

    def with_venue(self, **changes: Any) -> "Table":
        return replace(self, venue=replace(self.venue, **changes))

    def with_ending(self, **changes: Any) -> "Table":
        return replace(self, ending=replace(self.ending, **changes))

    def closed(self, why: Unfinished) -> "Table":
        return replace(self, phase="closed").with_ending(why=why)

    def logged(
        self, cause: Cause, events: Sequence[Event[Any]], seat: Seat | None = None, move: Any = None
    ) -> "Table":
        entry = Entry(
            self.log.length, self.prompt_number, cause, seat, move, tuple(events), self.game.version
        )
        return replace(self, log=self.log.with_entry(entry))

    def noting(self, notice: Notice) -> "Table":
        return self.logged("table", [public(notice)])


@dataclass(frozen=True, repr=False)
class Outcome:
    table: Table
    reply: Words = ""  # for whoever caused the change, and nobody else
