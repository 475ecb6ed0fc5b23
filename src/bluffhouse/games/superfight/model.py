"""Superfight's options, moves, facts, state and view."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from bluffhouse.games.superfight.cards import Card, Deck, Fighter
from bluffhouse.kit import STANDARD_PACK, TAGGED, Option, Options, Pack, PackName, Seat, Talk, tr

LONGEST_ARGUMENT = 200
Angle = Literal["power", "flaw", "spin", "bare"]
Votes: TypeAlias = tuple[Seat | None, ...]  # by seat: whose fighter they back


class SuperfightOptions(Options):
    talk: Talk = 180
    target: Annotated[int, Option(tr("Points to win"), (1, 2, 3, 5, 10), span=(1, 10))] = 3
    pack: PackName = STANDARD_PACK


@dataclass(frozen=True)
class Pick:
    deck: Deck
    number: int
    kind: Literal["pick"] = "pick"


@dataclass(frozen=True)
class Argue:
    text: str
    kind: Literal["argue"] = "argue"


@dataclass(frozen=True)
class Boast:
    """An AI's argument, which also rests its case. It names a template, so it reads in any language."""

    angle: Angle
    line: int
    own: int  # which card of each fighter it dwells on
    other: int
    kind: Literal["boast"] = "boast"


@dataclass(frozen=True)
class Rest:
    kind: Literal["rest"] = "rest"


@dataclass(frozen=True)
class Vote:
    seat: Seat
    kind: Literal["vote"] = "vote"


@dataclass(frozen=True)
class Abstain:
    kind: Literal["abstain"] = "abstain"


Move: TypeAlias = Annotated[Pick | Argue | Boast | Rest | Vote | Abstain, TAGGED]
Argument: TypeAlias = Annotated[Argue | Boast, TAGGED]


@dataclass(frozen=True)
class Side:
    """One corner as everyone sees it."""

    seat: Seat
    fighter: Fighter  # empty while it is secret; in a decider, the lone character
    argument: Argument | None = None
    building: bool = False


@dataclass(frozen=True)
class Picked:
    card: Card
    kind: Literal["picked"] = "picked"


@dataclass(frozen=True)
class Argued:
    seat: Seat
    argument: Argument
    kind: Literal["argued"] = "argued"


@dataclass(frozen=True)
class Voted:
    voter: Seat
    seat: Seat
    kind: Literal["voted"] = "voted"


@dataclass(frozen=True)
class Verdict:
    sides: tuple[Side, ...]
    votes: Votes
    winner: Seat | None  # None for a draw
    decider: int
    kind: Literal["verdict"] = "verdict"

    @property
    def ranked(self) -> tuple[Side, ...]:
        """The winner first."""
        return tuple(sorted(self.sides, key=lambda side: side.seat != self.winner))

    @property
    def tally(self) -> tuple[int, ...]:
        return tuple(self.votes.count(side.seat) for side in self.ranked)


Fact: TypeAlias = Annotated[Picked | Argued | Voted | Verdict, TAGGED]


@dataclass(frozen=True)
class Corner:
    seat: Seat
    fighter: Fighter = ()
    offer: tuple[Card, ...] = ()  # held until the fighter is complete
    stand_in: Fighter = ()  # the character that fights a decider
    argument: Argument | None = None


@dataclass(frozen=True)
class State:
    options: SuperfightOptions
    pack: Pack
    points: tuple[int, ...]
    marker: Seat
    corners: tuple[Corner, ...]  # two; a champion stays in theirs
    votes: Votes
    done: tuple[Seat, ...] = ()  # fighters who have rested, and voters who let the clock run out
    drawn: tuple[tuple[int, ...], ...] = ((), ())  # from each deck since it was last shuffled
    decider: int = 0  # how many draws this fight has had
    champion: Seat | None = None
    last: Verdict | None = None

    @property
    def building(self) -> bool:
        return any(corner.offer for corner in self.corners)


@dataclass(frozen=True)
class View:
    options: SuperfightOptions
    seat: Seat | None
    points: tuple[int, ...]
    sides: tuple[Side, ...]
    votes: Votes
    done: tuple[Seat, ...]
    decider: int
    champion: Seat | None
    last: Verdict | None
    offer: tuple[Card, ...] = ()
    built: Fighter = ()  # the viewer's fighter so far, while it is secret

    @property
    def building(self) -> bool:
        return any(side.building for side in self.sides)

    @property
    def over(self) -> bool:
        return max(self.points) >= self.options.target

    @property
    def own_first(self) -> tuple[Side, ...]:
        return tuple(sorted(self.sides, key=lambda side: side.seat != self.seat))
