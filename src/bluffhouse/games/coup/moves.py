"""What a seat can do."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from bluffhouse.games.coup.cards import Hand, Role
from bluffhouse.kit import TAGGED, Seat

Action = Literal[
    "income", "aid", "tax", "steal", "assassinate", "coup", "exchange", "interrogate", "convert", "embezzle"
]

GAINS: dict[Action, int] = {"income": 1, "aid": 2, "tax": 3}
COSTS: dict[Action, int] = {"assassinate": 3, "coup": 7, "convert": 2}
OWN_CONVERSION_COST = 1
MOST_STOLEN = 2
MUST_COUP_AT = 10


@dataclass(frozen=True)
class Act:
    action: Action
    target: Seat | None = None  # a conversion without one is the actor's own
    kind: Literal["act"] = "act"

    @property
    def cost(self) -> int:
        if self.action == "convert" and self.target is None:
            return OWN_CONVERSION_COST
        return COSTS.get(self.action, 0)


@dataclass(frozen=True)
class Pass:
    kind: Literal["pass"] = "pass"


@dataclass(frozen=True)
class Challenge:
    kind: Literal["challenge"] = "challenge"


@dataclass(frozen=True)
class Block:
    role: Role
    kind: Literal["block"] = "block"


@dataclass(frozen=True)
class Show:
    """Show a card: to everyone when challenged, or to an Inquisitor alone."""

    role: Role
    kind: Literal["show"] = "show"


@dataclass(frozen=True)
class ShowAll:
    """Prove an embezzlement by showing a hand with no Duke."""

    kind: Literal["show_all"] = "show_all"


@dataclass(frozen=True)
class Lose:
    role: Role
    kind: Literal["lose"] = "lose"


@dataclass(frozen=True)
class Keep:
    cards: Hand
    kind: Literal["keep"] = "keep"


@dataclass(frozen=True)
class Judge:
    swap: bool
    kind: Literal["judge"] = "judge"


Move: TypeAlias = Annotated[Act | Pass | Challenge | Block | Show | ShowAll | Lose | Keep | Judge, TAGGED]
