"""What a game asks of its seats, and what it tells them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Self, TypeVar

from pydantic import Field

from bluffhouse.kit.seats import Seat, places
from bluffhouse.kit.words import Words

M = TypeVar("M", covariant=True)
F = TypeVar("F", covariant=True)
T = TypeVar("T")

# For `Annotated[A | B, TAGGED]`, where each member has a `kind: Literal[...]` field.
# Without a tag, one fieldless move would be reloaded as another.
TAGGED = Field(discriminator="kind")


@dataclass(frozen=True)
class FreeText:
    """A move in the player's own words, for which there can be no button."""

    purpose: Words  # what the box is for, such as "Your clue"
    limit: int  # in characters


@dataclass(frozen=True)
class Ask(Generic[M]):
    """What one seat may do now."""

    moves: tuple[M, ...]
    needed: bool = True  # False: the seat may act (revise a pick, say), but play does not wait for it
    lapses: tuple[M, ...] = ()  # moves that only the clock plays, such as not voting
    typed: bool = False  # `Game.parse` takes text now; `Game.permits` vouches for open-ended moves
    patient: bool = False  # an AI in this seat waits until the people asked have answered
    question: Words = ""  # for this seat's role, in place of the prompt's. It is public.
    free_text: FreeText | None = None  # set with `typed`


@dataclass(frozen=True)
class Prompt(Generic[M]):
    """Who is asked what. All but the moves themselves must follow from public facts alone.

    If no seat is needed, the prompt is an interlude: it ends at any asked seat's move or, after
    `hold` seconds, with the first seat's timeout move.
    """

    kind: str  # the kind of decision, for a newcomer's guidance
    question: Words  # shown to all, after the names of those awaited
    asks: Mapping[Seat, Ask[M]]
    seconds: int | None  # the clock, from the options
    # While consecutive prompts have the same key they are one prompt, with one clock and one set of
    # buttons. Without a key, every move opens a new one.
    key: str | None = None
    secret: bool = False  # the moves betray hidden cards, so they are offered only in private
    is_turn: bool = True  # False for response windows and votes: letting them lapse is no missed turn
    talk: bool = False  # people chat during this step, so the board is posted afresh as it begins
    hold: float = 0  # seconds to leave the last outcome on screen before an AI moves on
    audience: tuple[M, ...] = ()  # what people watching may vote for; see `Game.apply_audience`

    @cached_property
    def awaited(self) -> tuple[Seat, ...]:
        return tuple(sorted(seat for seat, ask in self.asks.items() if ask.needed))

    def question_for(self, seat: Seat) -> Words:
        return self.asks[seat].question or self.question


@dataclass(frozen=True)
class Standings:
    places: tuple[int, ...]  # by seat, from 1
    scores: tuple[Words, ...] = ()  # by seat, where the game has any
    scoreless: tuple[Seat, ...] = ()  # those with no points, who get no medal

    @classmethod
    def by_points(cls, points: Sequence[int], scores: Iterable[Words]) -> Self:
        scoreless = tuple(seat for seat, number in enumerate(points) if number <= 0)
        return cls(places(points), tuple(scores), scoreless)

    @property
    def winners(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)


@dataclass(frozen=True)
class Event(Generic[F]):
    """A fact and who learns it. Make one with `public` or `private`."""

    fact: F
    audience: tuple[Seat, ...] | None  # None is everyone, spectators too

    def reaches(self, viewer: Seat | None) -> bool:
        return self.audience is None or viewer in self.audience


def public(fact: T) -> Event[T]:
    return Event(fact, None)


def private(fact: T, *seats: Seat) -> Event[T]:
    return Event(fact, seats)
