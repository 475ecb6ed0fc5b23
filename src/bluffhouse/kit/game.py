"""The contract between a game and everything around it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from random import Random
from types import ModuleType
from typing import Any, Generic, TypeAlias, TypeVar, cast

from pydantic import TypeAdapter

from bluffhouse.kit.menu import Menu
from bluffhouse.kit.mind import Mind
from bluffhouse.kit.options import Options
from bluffhouse.kit.pack import CheckedPack, Pack
from bluffhouse.kit.prompt import Ask, Event, Prompt, Standings
from bluffhouse.kit.scene import Scene
from bluffhouse.kit.seats import Seat
from bluffhouse.kit.words import Refusal, Text, Words, tr

OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
FactT = TypeVar("FactT")
ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Bluffs:
    """One seat's tally for a match, from what became public."""

    caught: int = 0  # their own bluffs that were exposed
    called: int = 0  # others' bluffs that they exposed


class Game(ABC, Generic[OptionsT, StateT, MoveT, FactT, ViewT]):
    """Pure functions over frozen values. Only the rules see a state; all else gets a view."""

    key: str
    title: Text
    aliases: tuple[str, ...] = ()  # other names; case, spaces and punctuation never matter
    symbol: str
    pitch: Text
    minutes: int
    seats: range
    usual_seats: int  # for one person against AI
    styles: tuple[str, ...] = ()  # dealt to AI seats in rotation
    command: str | None = None  # the chat command for typed moves
    has_hand = True  # whether a seat has secrets to look at
    has_panel = True  # False where secrets are only read, and always fit an alert
    has_talk = False  # whether people must be able to chat

    options_type: type[OptionsT]
    state_type: type[StateT]
    move_type: Any
    fact_type: Any
    version = 1  # of the stored state; raise it together with `upgrade`

    # The rules

    @abstractmethod
    def start(self, options: OptionsT, seats: int, rng: Random) -> tuple[StateT, Sequence[Event[FactT]]]: ...

    @abstractmethod
    def prompt(self, state: StateT) -> Prompt[MoveT] | Standings: ...

    @abstractmethod
    def apply(
        self, state: StateT, seat: Seat, move: MoveT, rng: Random
    ) -> tuple[StateT, Sequence[Event[FactT]]]:
        """Play a move that `permits` has let through. A move that leaves the state equal is refused."""

    @abstractmethod
    def timeout(self, state: StateT, seat: Seat, rng: Random) -> MoveT: ...

    @abstractmethod
    def view(self, state: StateT, seat: Seat | None) -> ViewT:
        """What a seat knows or, for None, what everyone does."""

    def permits(self, state: StateT, seat: Seat, ask: Ask[MoveT], move: MoveT) -> bool:
        return move in ask.moves

    def eliminated(self, view: ViewT) -> tuple[Seat, ...]:
        """The seats that will never be asked again."""
        return ()

    def upgrade(self, stored: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn a stored state of `version` into one of the next version."""
        raise ValueError(f"{self.key} cannot read a state of version {version}")

    # What it looks like

    @abstractmethod
    def scene(self, view: ViewT) -> Scene:
        """The table. It is only ever given the public view."""

    def hand(self, view: ViewT) -> Scene:
        """A seat's secrets. It should change only when they do, since each change costs an edit."""
        return ()

    @abstractmethod
    def menu(self, view: ViewT, moves: Sequence[MoveT]) -> Menu[MoveT]:
        """One seat's moves as buttons. For a group's keyboard it gets the public view."""

    @abstractmethod
    def narrate(self, fact: FactT) -> Words | None:
        """A line for the list of what just happened."""

    def parse(self, view: ViewT, text: str) -> MoveT:
        """Read a typed move, or raise a `Refusal` that says what is wrong with it."""
        raise Refusal(tr("This game is played with the buttons."))

    def why_not(self, view: ViewT, keys: Sequence[str]) -> Words | None:
        """Why an asked seat may not make this choice, which is barred or not in its menu."""
        return None

    # Teaching and remembering

    @abstractmethod
    def rules(self, options: OptionsT) -> Scene:
        """How to play this variant, with advice."""

    def reference(self, options: OptionsT) -> Words | None:
        """A reminder that fits an alert, one tap away during play."""
        return None

    @abstractmethod
    def guidance(self, kind: str) -> Words:
        """A line for someone who meets this `Prompt.kind` for the first time."""

    @abstractmethod
    def highlights(self, facts: Sequence[FactT]) -> Sequence[Words]:
        """Up to three best moments of a finished match, from its public facts."""

    def bluffs(self, facts: Sequence[FactT]) -> Mapping[Seat, Bluffs]:
        return {}

    # AI: `choose` and `explain` in the game's `ai` module. It is imported on first use, so that only
    # the processes that think pay for its libraries and tables.

    @cached_property
    def _ai(self) -> ModuleType:
        return import_module(f"{type(self).__module__}.ai")

    def choose(
        self, view: ViewT, seen: Sequence[FactT], legal: Sequence[MoveT], mind: Mind, rng: Random
    ) -> MoveT:
        return cast(MoveT, self._ai.choose(view, seen, legal, mind, rng))

    def explain(self, view: ViewT, seen: Sequence[FactT], move: MoveT) -> Words:
        """A hint: the move to make and why, in plain words or odds, within 200 characters."""
        return cast(Words, self._ai.explain(view, seen, move))

    # The JSON boundary

    @cached_property
    def state_codec(self) -> TypeAdapter[StateT]:
        return TypeAdapter(self.state_type)

    @cached_property
    def move_codec(self) -> TypeAdapter[MoveT]:
        return TypeAdapter(self.move_type)

    @cached_property
    def fact_codec(self) -> TypeAdapter[FactT]:
        return TypeAdapter(self.fact_type)


class PackGame(Game[OptionsT, StateT, MoveT, FactT, ViewT]):
    """A game played from a pack of cards. The table resolves its `pack` option, since only a chat
    knows its own packs."""

    pack_parts = 1  # how many files a pack may come in

    @abstractmethod
    def shipped_pack(self, language: str = "en") -> Pack:
        """The included pack in that language, or else the English one."""

    @abstractmethod
    def check_pack(self, text: str) -> CheckedPack:
        """Read a pack's text, or raise a `Refusal` that names the line or the cause."""

    def is_part(self, text: str) -> bool:
        """Whether this text is no whole pack, and needs the other `pack_parts` to make one."""
        return False

    def check_parts(self, texts: Sequence[str], names: Sequence[str] = ()) -> CheckedPack:
        """Join `pack_parts` files into one pack. Their names, if known, help to tell which is which."""
        [text] = texts
        return self.check_pack(text)

    @abstractmethod
    def start_with(
        self, pack: Pack, options: OptionsT, seats: int, rng: Random
    ) -> tuple[StateT, Sequence[Event[FactT]]]:
        """Start, or raise a `Refusal` if the pack is too small for so many seats."""

    def ai_caveat(self, pack: Pack) -> Words | None:
        """What a lobby with AI seats should say if they cannot really play this pack."""
        return None

    def start(self, options: OptionsT, seats: int, rng: Random) -> tuple[StateT, Sequence[Event[FactT]]]:
        return self.start_with(self.shipped_pack(), options, seats, rng)


AnyGame: TypeAlias = Game[Any, Any, Any, Any, Any]
