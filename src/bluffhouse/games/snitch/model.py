"""Snitch's options, moves, facts, state and view."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from bluffhouse.games.snitch.cards import Crew, Face, Hand, Specialist, missing
from bluffhouse.kit import TAGGED, Options, Seat, Talk, switch, tr

ROUNDS = 8
Promises: TypeAlias = tuple[Specialist | None, ...]  # by seat


class SnitchOptions(Options):
    talk: Talk = 180
    pay_snitches: Annotated[bool, switch(tr("Success pays snitches"))] = True
    fine: Annotated[bool, switch(tr("Fine for honest failure"))] = False


@dataclass(frozen=True)
class Size:
    cards: int
    kind: Literal["size"] = "size"


@dataclass(frozen=True)
class Promise:
    card: Specialist
    kind: Literal["promise"] = "promise"


@dataclass(frozen=True)
class Pick:
    card: Face
    kind: Literal["pick"] = "pick"


Move: TypeAlias = Annotated[Size | Promise | Pick, TAGGED]


@dataclass(frozen=True)
class Dealt:
    hand: Hand
    kind: Literal["dealt"] = "dealt"


@dataclass(frozen=True)
class Reshuffled:
    kind: Literal["reshuffled"] = "reshuffled"


@dataclass(frozen=True)
class Planned:
    leader: Seat
    contract: Crew
    kind: Literal["planned"] = "planned"


@dataclass(frozen=True)
class Promised:
    seat: Seat
    card: Specialist
    kind: Literal["promised"] = "promised"


@dataclass(frozen=True)
class Picked:
    card: Face
    kind: Literal["picked"] = "picked"


@dataclass(frozen=True)
class Heist:
    """A round, once its cards are turned up."""

    round: int
    contract: Crew
    promises: Promises
    played: Hand  # by seat
    payouts: tuple[int, ...]
    kind: Literal["heist"] = "heist"

    @property
    def missing(self) -> Crew:
        return missing(self.contract, self.played)

    @property
    def snitches(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, face in enumerate(self.played) if face == "snitch")

    @property
    def liars(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, face in enumerate(self.played) if self.promises[seat] not in (None, face))


Fact: TypeAlias = Annotated[Dealt | Reshuffled | Planned | Promised | Picked | Heist, TAGGED]


@dataclass(frozen=True)
class State:
    options: SnitchOptions
    hands: tuple[Hand, ...]  # a picked card stays in its hand until the reveal
    deck: Crew
    coins: tuple[int, ...]
    leader: Seat
    promises: Promises
    picks: tuple[Face | None, ...]
    round: int = 1
    contract: Crew = ()  # empty until the leader has chosen its size
    discards: Crew = ()
    last_heist: Heist | None = None


@dataclass(frozen=True)
class View:
    options: SnitchOptions
    seat: Seat | None
    hand: Hand
    pick: Face | None
    round: int
    leader: Seat
    contract: Crew
    coins: tuple[int, ...]
    snitches: tuple[int, ...]  # left in each hand
    promises: Promises
    has_picked: tuple[bool, ...]
    last_heist: Heist | None

    @property
    def seats(self) -> int:
        return len(self.coins)

    @property
    def rounds_left(self) -> int:
        """Counting this one."""
        return ROUNDS + 1 - self.round
