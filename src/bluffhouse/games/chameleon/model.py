"""Chameleon's options, moves, facts, state and view."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from bluffhouse.games.chameleon.topics import Topic
from bluffhouse.kit import STANDARD_PACK, TAGGED, Option, Options, Pack, PackName, Seat, Talk, switch, tr

Phase = Literal["clue", "vote", "tie", "guess", "pause", "over"]


class ChameleonOptions(Options):
    talk: Talk = 180
    target: Annotated[int, Option(tr("Points to win"), (3, 5, 7, 10), span=(1, 20))] = 5
    pack: PackName = STANDARD_PACK
    one_word: Annotated[bool, switch(tr("One-word clues"))] = False


@dataclass(frozen=True)
class Clue:
    text: str
    kind: Literal["clue"] = "clue"


@dataclass(frozen=True)
class Vote:
    """A vote, or the dealer's pick among tied players."""

    suspect: Seat
    kind: Literal["vote"] = "vote"


Point = Literal["stray", "echo", "vague", "hunch", "agrees", "first", "careful", "firm", "silent"]


@dataclass(frozen=True)
class Remark:
    """An AI's say in the vote: a doubt about another's clue, or a defence of its own."""

    about: Seat
    point: Point
    beside: Seat | None = None  # whose clue it is compared with
    wording: int = 0
    kind: Literal["remark"] = "remark"


@dataclass(frozen=True)
class Guess:
    word: int
    kind: Literal["guess"] = "guess"


@dataclass(frozen=True)
class Pass:
    """No clue, or no vote."""

    kind: Literal["pass"] = "pass"


@dataclass(frozen=True)
class NextRound:
    kind: Literal["next"] = "next"


Move: TypeAlias = Annotated[Clue | Vote | Remark | Guess | Pass | NextRound, TAGGED]
Votes: TypeAlias = tuple[Seat | None, ...]  # whom each seat names


def most_voted(votes: Votes) -> tuple[Seat, ...]:
    counts = Counter(suspect for suspect in votes if suspect is not None)
    return tuple(sorted(seat for seat, count in counts.items() if count == max(counts.values())))


@dataclass(frozen=True)
class Opened:
    """A round begins."""

    round: int
    title: str
    words: tuple[str, ...]
    dealer: Seat
    seen: tuple[int, ...] = ()  # in round 1, as in `State`, so that the log replays
    kind: Literal["opened"] = "opened"


@dataclass(frozen=True)
class Told:
    word: str | None  # None tells the chameleon their role
    opens_round: bool = False  # in version 1, where no `Opened` came first
    kind: Literal["told"] = "told"


@dataclass(frozen=True)
class Clued:
    seat: Seat
    text: str  # empty if they gave none
    kind: Literal["clued"] = "clued"


@dataclass(frozen=True)
class Remarked:
    seat: Seat
    remark: Remark
    clue: str  # of the seat that it is about
    other: str  # the clue beside it, if any
    kind: Literal["remarked"] = "remarked"

    @property
    def is_defence(self) -> bool:
        return self.remark.about == self.seat


def say_due(remarks: Sequence[Remarked], seat: Seat) -> Literal["defence", "doubt"] | None:
    """A seat has one doubt a round and, once it has been doubted, one defence."""
    made = {said.is_defence for said in remarks if said.seat == seat}
    if True not in made and any(said.remark.about == seat for said in remarks):
        return "defence"
    return None if False in made else "doubt"


@dataclass(frozen=True)
class Voted:
    suspect: Seat | None
    kind: Literal["voted"] = "voted"


@dataclass(frozen=True)
class Counted:
    votes: Votes
    kind: Literal["counted"] = "counted"


@dataclass(frozen=True)
class Revealed:
    """How a round ended."""

    chameleon: Seat
    word: str
    clue: str  # the chameleon's
    votes: Votes
    accused: Seat | None
    guess: str | None
    kind: Literal["revealed"] = "revealed"

    @property
    def caught(self) -> bool:
        return self.accused == self.chameleon

    @property
    def guessed(self) -> bool:
        return self.guess == self.word

    def points(self, seat: Seat) -> int:
        if not self.caught:
            return 2 * (seat == self.chameleon)
        if self.guessed:
            return 1 * (seat == self.chameleon)
        return 2 * (seat != self.chameleon)


Fact: TypeAlias = Annotated[Opened | Told | Clued | Remarked | Voted | Counted | Revealed, TAGGED]


@dataclass(frozen=True)
class State:
    options: ChameleonOptions
    pack: Pack
    topics: tuple[int, ...]  # those drawn so far; the last is on the table
    scores: tuple[int, ...]
    dealer: Seat
    chameleon: Seat
    word: int
    ballots: tuple[Vote | Pass | None, ...]
    phase: Phase = "clue"
    clues: tuple[Clued, ...] = ()  # from the dealer onward
    last: Revealed | None = None
    seen: tuple[int, ...] = ()  # the topics of earlier games, the longest ago first
    remarks: tuple[Remarked, ...] = ()


@dataclass(frozen=True)
class View:
    options: ChameleonOptions
    seat: Seat | None
    phase: Phase
    round: int
    topic: Topic
    in_english: bool
    language: str  # of the pack
    scores: tuple[int, ...]
    dealer: Seat
    clues: tuple[Clued, ...]
    voted: tuple[bool, ...]
    own_vote: Seat | None
    votes: Votes  # empty until all are in
    chameleon: Seat | None  # known to the chameleon, and to all once the vote is settled
    word: int | None  # known to the other players, and to all once the round ends
    last: Revealed | None
    remarks: tuple[Remarked, ...]


def upgrade_fact(stored: Any, version: int) -> Any:
    return {**stored, "opens_round": True} if version == 1 and stored["kind"] == "told" else stored
