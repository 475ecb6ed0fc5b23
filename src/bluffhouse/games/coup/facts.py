"""What seats get to know. All is public but `Drew` and `Peek`."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from bluffhouse.games.coup.cards import Hand, Role
from bluffhouse.games.coup.moves import Act
from bluffhouse.kit import TAGGED, Seat


@dataclass(frozen=True)
class Claim:
    seat: Seat
    role: Role | None  # None is an embezzler's claim to hold no Duke
    is_block: bool = False

    def fits(self, cards: Hand) -> bool:
        return self.role in cards if self.role else "duke" not in cards


@dataclass(frozen=True)
class Drew:
    cards: Hand
    kind: Literal["drew"] = "drew"


@dataclass(frozen=True)
class Peek:
    """The card that an interrogated seat showed."""

    inquisitor: Seat
    target: Seat
    role: Role
    kind: Literal["peek"] = "peek"


@dataclass(frozen=True)
class Declared:
    seat: Seat
    act: Act
    claim: Claim | None
    kind: Literal["declared"] = "declared"


@dataclass(frozen=True)
class Passed:
    seat: Seat
    unchallenged: Claim | None  # what they could have challenged
    unused: Hand  # the characters that they could have blocked as
    kind: Literal["passed"] = "passed"


@dataclass(frozen=True)
class Blocked:
    """A block was declared. It may yet be challenged."""

    claim: Claim
    kind: Literal["blocked"] = "blocked"


@dataclass(frozen=True)
class Challenged:
    challenger: Seat
    claim: Claim
    kind: Literal["challenged"] = "challenged"


@dataclass(frozen=True)
class Settled:
    challenger: Seat
    claim: Claim
    proof: Hand  # the cards that were shown and replaced; none if the claim failed
    kind: Literal["settled"] = "settled"


@dataclass(frozen=True)
class Lost:
    seat: Seat
    role: Role
    is_out: bool
    kind: Literal["lost"] = "lost"


@dataclass(frozen=True)
class Foiled:
    """A block stood."""

    seat: Seat
    act: Act
    block: Claim
    kind: Literal["foiled"] = "foiled"


@dataclass(frozen=True)
class Done:
    seat: Seat
    act: Act
    claim: Claim | None
    coins: int = 0  # gained
    kind: Literal["done"] = "done"


@dataclass(frozen=True)
class Judged:
    inquisitor: Seat
    target: Seat
    swapped: bool
    kind: Literal["judged"] = "judged"


Fact: TypeAlias = Annotated[
    Drew | Peek | Declared | Passed | Blocked | Challenged | Settled | Lost | Foiled | Done | Judged, TAGGED
]
