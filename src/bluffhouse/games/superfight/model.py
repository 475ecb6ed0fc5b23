"""Superfight's options, moves, facts, state and view."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Literal, TypeAlias

from bluffhouse.games.superfight.cards import Card, Deck, Fighter
from bluffhouse.kit import STANDARD_PACK, TAGGED, Option, Options, Pack, PackName, Seat, Talk, switch, tr

LONGEST_ARGUMENT = 200
Angle = Literal["power", "flaw", "spin", "bare"]
Ground = Literal["argument", "unmoved", "edge", "strength", "weakness", "hunch"]
Votes: TypeAlias = tuple[Seat | None, ...]  # by seat: whose fighter they back
_FORMATS = {"champion": tr("winner stays on"), "bracket": tr("knockout bracket")}


class SuperfightOptions(Options):
    talk: Talk = 180
    target: Annotated[int, Option(tr("Points to win"), (1, 2, 3, 5, 10), span=(1, 10))] = 3
    pack: PackName = STANDARD_PACK
    audience: Annotated[bool, switch(tr("Audience vote"))] = False
    format: Annotated[str, Option(tr("Format"), tuple(_FORMATS), words=_FORMATS)] = "champion"

    @property
    def is_bracket(self) -> bool:
        return self.format == "bracket"


@dataclass(frozen=True)
class Pick:
    deck: Deck
    number: int
    kind: Literal["pick"] = "pick"


@dataclass(frozen=True)
class Swap:
    """Between the rounds of a bracket: an offered attribute in place of one of the fighter's."""

    number: int
    position: int  # in the fighter
    kind: Literal["swap"] = "swap"

    deck: ClassVar[Deck] = "attributes"


@dataclass(frozen=True)
class Keep:
    kind: Literal["keep"] = "keep"


@dataclass(frozen=True)
class Argue:
    text: str
    kind: Literal["argue"] = "argue"


@dataclass(frozen=True)
class Boast:
    """An AI's argument, which also rests its case. It names its lines, so it reads in any language."""

    angle: Angle
    line: int
    own: int  # which card of each fighter it dwells on
    other: int
    mine: str = ""  # which trait of each of those cards, if not the first that the pack gives it
    theirs: str = ""
    opening: int | None = None  # None if the card would not fit into a sentence
    kind: Literal["boast"] = "boast"


@dataclass(frozen=True)
class Rest:
    kind: Literal["rest"] = "rest"


@dataclass(frozen=True)
class Reason:
    """Why an AI votes as it does."""

    ground: Ground
    mine: str = ""  # a trait of the fighter that it backs
    theirs: str = ""
    line: int = 0


@dataclass(frozen=True)
class Vote:
    seat: Seat
    reason: Reason | None = None
    kind: Literal["vote"] = "vote"


@dataclass(frozen=True)
class Abstain:
    kind: Literal["abstain"] = "abstain"


Move: TypeAlias = Annotated[Pick | Swap | Keep | Argue | Boast | Rest | Vote | Abstain, TAGGED]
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
class Swapped:
    old: Card
    new: Card
    kind: Literal["swapped"] = "swapped"


@dataclass(frozen=True)
class Paired:
    """A round of a bracket begins."""

    round: int
    pairs: tuple[tuple[Seat, Seat], ...]
    byes: tuple[Seat, ...]
    kind: Literal["paired"] = "paired"


@dataclass(frozen=True)
class Faced:
    """Two fighters are shown."""

    sides: tuple[Side, ...]
    fight: int
    decider: int
    kind: Literal["faced"] = "faced"


@dataclass(frozen=True)
class Argued:
    seat: Seat
    argument: Argument
    fighters: tuple[Fighter, ...] = ()  # that a boast is about, its own first; version 1 stored none
    kind: Literal["argued"] = "argued"


@dataclass(frozen=True)
class Rested:
    seat: Seat
    kind: Literal["rested"] = "rested"


@dataclass(frozen=True)
class Voted:
    voter: Seat
    seat: Seat
    reason: Reason | None = None
    kind: Literal["voted"] = "voted"


@dataclass(frozen=True)
class Cheered:
    seat: Seat | None  # whom most of the audience now back
    kind: Literal["cheered"] = "cheered"


@dataclass(frozen=True)
class Verdict:
    sides: tuple[Side, ...]
    votes: Votes
    winner: Seat | None  # None for a draw
    decider: int
    cheered: Seat | None = None
    introduced: bool = False  # by a `Faced`, which version 1 lacked
    reasoned: tuple[Voted, ...] = ()
    kind: Literal["verdict"] = "verdict"

    @property
    def ranked(self) -> tuple[Side, ...]:
        """The winner first."""
        return tuple(sorted(self.sides, key=lambda side: side.seat != self.winner))

    @property
    def tally(self) -> tuple[int, ...]:
        return tuple((*self.votes, self.cheered).count(side.seat) for side in self.ranked)


Fact: TypeAlias = Annotated[
    Picked | Swapped | Paired | Faced | Argued | Rested | Voted | Cheered | Verdict, TAGGED
]


@dataclass(frozen=True)
class Corner:
    seat: Seat
    fighter: Fighter = ()
    offer: tuple[Card, ...] = ()  # held until its owner has chosen
    stand_in: Fighter = ()  # the character that fights a decider
    argument: Argument | None = None

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.offer, *self.fighter, *self.stand_in)


@dataclass(frozen=True)
class State:
    options: SuperfightOptions
    pack: Pack
    points: tuple[int, ...]  # in a bracket, the rounds that each has come through
    marker: Seat
    corners: tuple[Corner, ...]  # those who build or fight now; a champion stays in theirs
    votes: Votes
    done: tuple[Seat, ...] = ()  # fighters who have rested, and voters who let the clock run out
    drawn: tuple[tuple[int, ...], ...] = ((), ())  # from each deck since it was last shuffled
    decider: int = 0  # how many draws this fight has had
    champion: Seat | None = None
    last: Verdict | None = None
    cheered: Seat | None = None  # whom the audience backs
    introduced: bool = False  # whether a `Faced` has shown this fight
    round: int = 0  # of a bracket
    bracket: tuple[Seat, ...] = ()  # who is still in, in the order of the draw
    bench: tuple[Corner, ...] = ()  # those of them who are not in `corners`
    reasoned: tuple[Voted, ...] = ()  # the last few of this fight's votes that came with a reason

    @property
    def building(self) -> bool:
        return any(corner.offer for corner in self.corners)

    @property
    def over(self) -> bool:
        return len(self.bracket) == 1 if self.round else max(self.points) >= self.options.target

    @property
    def fight(self) -> int:
        """The number of this fight, or of the one that is being built for."""
        return 1 + (len(self.points) - len(self.bracket) if self.round else sum(self.points))

    @property
    def sides(self) -> tuple[Side, ...]:
        return tuple(
            Side(corner.seat, (), building=bool(corner.offer))
            if self.building and corner.seat != self.champion
            else Side(corner.seat, corner.stand_in or corner.fighter, corner.argument)
            for corner in self.corners
        )

    def corner(self, seat: Seat | None) -> Corner | None:
        return next((corner for corner in self.corners if corner.seat == seat), None)

    def with_corner(self, corner: Corner) -> "State":
        return replace(
            self, corners=tuple(corner if old.seat == corner.seat else old for old in self.corners)
        )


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
    cheered: Seat | None
    fight: int
    over: bool
    round: int
    bracket: tuple[Seat, ...]
    pairs: tuple[tuple[Seat, Seat], ...]  # who have yet to settle their fight in this round
    offer: tuple[Card, ...]
    built: Fighter  # the viewer's fighter so far, while the table does not show it
    reasoned: tuple[Voted, ...] = ()

    @property
    def building(self) -> bool:
        return any(side.building for side in self.sides)

    @property
    def reasons_on_show(self) -> tuple[Voted, ...]:
        """The last vote closes the count, so the reasons stay up until the next fight's first vote."""
        has_votes = any(vote is not None for vote in self.votes)
        is_fresh = self.building or self.over or ((self.round or self.decider) and not has_votes)
        return self.last.reasoned if self.last and is_fresh else self.reasoned

    @property
    def swapping(self) -> bool:
        return self.building and self.round > 1

    @property
    def own_first(self) -> tuple[Side, ...]:
        return tuple(sorted(self.sides, key=lambda side: side.seat != self.seat))

    @property
    def opponent(self) -> Seat | None:
        """Whom the viewer meets in this round of a bracket."""
        met = (seat for pair in self.pairs if self.seat in pair for seat in pair)
        return next((seat for seat in met if seat != self.seat), None)
