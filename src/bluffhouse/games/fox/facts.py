"""What the players of Fox in the Forest learn as a game goes on."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from bluffhouse.games.fox.cards import SWAN, TREASURE, Card, Hand, Suit, lead_wins
from bluffhouse.kit import TAGGED, Seat


@dataclass(frozen=True)
class Opened:
    """A round begins under this decree."""

    decree: Card
    kind: Literal["opened"] = "opened"


@dataclass(frozen=True)
class Dealt:
    hand: Hand
    kind: Literal["dealt"] = "dealt"


@dataclass(frozen=True)
class Played:
    seat: Seat
    card: Card
    kind: Literal["played"] = "played"


@dataclass(frozen=True)
class Swapped:
    seat: Seat
    taken: Card
    given: Card
    kind: Literal["swapped"] = "swapped"


@dataclass(frozen=True)
class Kept:
    """A Fox left the decree alone."""

    seat: Seat
    kind: Literal["kept"] = "kept"


@dataclass(frozen=True)
class Drew:
    card: Card
    kind: Literal["drew"] = "drew"


@dataclass(frozen=True)
class Buried:
    card: Card
    kind: Literal["buried"] = "buried"


@dataclass(frozen=True)
class Chopped:
    """All that others learn of a Woodcutter's draw and discard."""

    seat: Seat
    kind: Literal["chopped"] = "chopped"


@dataclass(frozen=True)
class Trick:
    leader: Seat
    led: Card
    answer: Card
    trump: Suit
    kind: Literal["trick"] = "trick"

    @property
    def winner(self) -> Seat:
        return self.leader if lead_wins(self.led, self.answer, self.trump) else 1 - self.leader

    @property
    def treasures(self) -> int:
        return (self.led.rank, self.answer.rank).count(TREASURE)

    @property
    def next_leader(self) -> Seat:
        loser = 1 - self.winner
        return loser if self.card_of(loser).rank == SWAN else self.winner

    def card_of(self, seat: Seat) -> Card:
        return self.led if seat == self.leader else self.answer


@dataclass(frozen=True)
class Scored:
    round: int
    tricks: tuple[int, ...]
    kind: Literal["scored"] = "scored"


Fact: TypeAlias = Annotated[
    Opened | Dealt | Played | Swapped | Kept | Drew | Buried | Chopped | Trick | Scored, TAGGED
]
