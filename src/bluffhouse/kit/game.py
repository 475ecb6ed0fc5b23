"""The contract between a game and everything around it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from random import Random
from types import ModuleType
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar, cast

from pydantic import TypeAdapter

from bluffhouse.kit.cues import Cue
from bluffhouse.kit.hindsight import Played, Scored, Truth
from bluffhouse.kit.menu import Menu
from bluffhouse.kit.mind import Mind
from bluffhouse.kit.occasions import Occasion
from bluffhouse.kit.options import Options
from bluffhouse.kit.prompt import Ask, Event, Prompt, Standings
from bluffhouse.kit.rival_play import RivalPlay
from bluffhouse.kit.rivals import RIVALS, Rival
from bluffhouse.kit.scene import Narration, Scene
from bluffhouse.kit.seats import Seat
from bluffhouse.kit.sidelines import Achievement, Lesson, Riddle
from bluffhouse.kit.tells import Sighting
from bluffhouse.kit.words import Refusal, Text, Words, tr

OptionsT = TypeVar("OptionsT", bound=Options)
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
FactT = TypeVar("FactT")
ViewT = TypeVar("ViewT")
MethodT = TypeVar("MethodT", bound=Callable[..., Any])

REDACTED = "…"  # stands for what a forgotten player wrote


@dataclass(frozen=True)
class Bluffs:
    """One seat's tally for a match, from what became public."""

    caught: int = 0  # their own bluffs that were exposed
    called: int = 0  # others' bluffs that they exposed


# The methods that each of a game's modules supplies, as plain functions of the same names.
MODULES = {
    "rules": (
        "start",
        "start_with",
        "start_after",
        "shown",
        "seen_before",
        "prompt",
        "apply",
        "timeout",
        "view",
        "permits",
        "eliminated",
        "apply_audience",
    ),
    "model": ("upgrade", "upgrade_move", "upgrade_fact"),
    "scene": ("scene", "glance", "hand"),
    "felt": ("felt", "enact"),
    "story": ("narrate", "is_news"),
    "controls": ("menu", "parse", "why_not"),
    "guide": ("rules", "reference", "guidance", "highlights", "bluffs"),
    "moments": ("truth", "progress", "achievements", "earned", "riddle", "solution"),
    "occasions": ("occasions",),
    "lesson": ("lesson",),
    "tells": ("sightings",),
    "redaction": ("redact",),
    "pack": ("shipped_pack", "themes", "mix", "marks", "check_pack", "is_part", "check_parts", "ai_caveat"),
}


def required(method: MethodT) -> MethodT:
    """Abstract, but only when the program runs, since the type checker cannot see a module supply it."""
    return abstractmethod(method)


class Game(ABC, Generic[OptionsT, StateT, MoveT, FactT, ViewT]):
    """Pure functions over frozen values. Only the rules see a state; all else gets a view.

    A subclass declared with `from_modules=True` takes its methods from the `MODULES` in its folder.
    """

    key: str
    title: Text
    aliases: tuple[str, ...] = ()  # other names; case, spaces and punctuation never matter
    symbol: str
    pitch: Text
    minutes: int
    seats: range
    usual_seats: int  # for one person against AI
    short_variant: ClassVar[Mapping[str, str]] = {}  # options, as typed, for the daily challenge
    is_timed = False  # whether the clock is one of its rules, and so runs against AI too
    styles: tuple[str, ...] = ()  # dealt to AI seats in rotation
    rungs: tuple[str, ...] = tuple(RIVALS)  # the keys of its ladder: fewer, where luck hides small steps
    command: str | None = None  # the chat command for typed moves
    command_about: Text | None = None  # its line in the command menu
    command_is_unseen = False  # sent unseen by the group where Telegram allows, since it may be refused
    hand_label: Text = tr("🃏 My hand")  # the button that shows a seat its secrets
    has_hand = True  # whether a seat has secrets to look at
    has_panel = True  # False where secrets are only read, and always fit an alert
    has_talk = False  # whether people must be able to chat
    has_review = True  # False where moves are a matter of taste, so that the AI has no `score`

    options_type: type[OptionsT]
    state_type: type[StateT]
    move_type: Any
    fact_type: Any
    # Raise it whenever a stored state, move or fact changes shape, or the same moves would give other
    # facts, and add a step to each `upgrade` method whose values have changed.
    version = 1

    def __init_subclass__(cls, *, from_modules: bool = False) -> None:
        super().__init_subclass__()
        for name, methods in MODULES.items() if from_modules else ():
            if find_spec(path := f"{cls.__module__}.{name}"):
                module = vars(import_module(path))
                for method in module.keys() & methods - vars(cls).keys():
                    setattr(cls, method, staticmethod(module[method]))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ()  # so that a match can go to another process, without the codecs kept here

    # The rules

    @required
    def start(self, options: OptionsT, seats: int, rng: Random) -> tuple[StateT, Sequence[Event[FactT]]]: ...

    @required
    def prompt(self, state: StateT) -> Prompt[MoveT] | Standings: ...

    @required
    def apply(
        self, state: StateT, seat: Seat, move: MoveT, rng: Random
    ) -> tuple[StateT, Sequence[Event[FactT]]]:
        """Play a move that `permits` has let through. A move that leaves the state equal is refused."""

    @required
    def timeout(self, state: StateT, seat: Seat, rng: Random) -> MoveT: ...

    @required
    def view(self, state: StateT, seat: Seat | None) -> ViewT:
        """What a seat knows or, for None, what everyone does."""

    def permits(self, state: StateT, seat: Seat, ask: Ask[MoveT], move: MoveT) -> bool:
        return move in ask.moves

    def apply_audience(self, state: StateT, move: MoveT | None) -> tuple[StateT, Sequence[Event[FactT]]]:
        """Note which of `Prompt.audience` now leads among those watching, or None for a tie."""
        return state, ()

    def eliminated(self, view: ViewT) -> tuple[Seat, ...]:
        """The seats that will never be asked again."""
        return ()

    def upgrade(self, stored: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn a stored state of `version` into one of the next version."""
        return stored

    def upgrade_move(self, stored: Any, version: int) -> Any:
        return stored

    def upgrade_fact(self, stored: Any, version: int) -> Any:
        return stored

    def suggested_variant(self, seats: int, *, night: bool = False) -> Mapping[str, str]:
        """Options, as typed, that suit so many players better. A lobby suggests them; a night uses them."""
        return {}

    def redact(self, value: Any, seat: Seat) -> Any:
        """A state, a fact or one of the seat's own moves, with `REDACTED` for all that the seat wrote in
        its own words. Every game that asks for `FreeText` needs this."""
        return value

    # What it looks like

    @required
    def scene(self, view: ViewT) -> Scene:
        """The table. It is only ever given the public view."""

    def felt(self, view: ViewT) -> Scene:
        """The table on a page, which can show what a chat must say. It is only ever given the public view."""
        return self.scene(view)

    def glance(self, view: ViewT) -> Scene:
        """Just enough of the table to play from, for a panel. It is only ever given the public view."""
        return ()

    def hand(self, view: ViewT) -> Scene:
        """A seat's secrets. It should change only when they do, since each change costs an edit."""
        return ()

    @required
    def menu(self, view: ViewT, moves: Sequence[MoveT]) -> Menu[MoveT]:
        """One seat's moves as buttons. For a group's keyboard it gets the public view."""

    @required
    def narrate(self, fact: FactT) -> Narration:
        """A fact as the history tells it. A private one is read only by its audience."""

    def enact(self, fact: FactT) -> Sequence[Cue]:
        """A fact as a page acts it out. A private one is seen only by its audience."""
        return ()

    def is_news(self, fact: FactT) -> bool:
        """Whether a board lists this public fact among what just happened. If not, the scene shows it."""
        return True

    def occasions(self, fact: FactT, view: ViewT) -> Iterable[Occasion]:
        """What AI seats may remark on in a public fact, given the public view after its move."""
        return ()

    def parse(self, view: ViewT, text: str) -> MoveT:
        """Read a typed move, or raise a `Refusal` that says what is wrong with it."""
        raise Refusal(tr("This game is played with the buttons."))

    def why_not(self, view: ViewT, keys: Sequence[str]) -> Words | None:
        """Why an asked seat may not make this choice, which is barred or not in its menu."""
        return None

    # Teaching and remembering

    @required
    def rules(self, options: OptionsT) -> Scene:
        """How to play this variant, with advice."""

    def reference(self, options: OptionsT) -> Words | None:
        """A reminder that fits an alert, one tap away during play."""
        return None

    @required
    def guidance(self, kind: str) -> Words:
        """A line for someone who meets this `Prompt.kind` for the first time."""

    @required
    def highlights(self, facts: Sequence[FactT]) -> Sequence[Words]:
        """Up to three best moments of a finished match, from its public facts."""

    def bluffs(self, facts: Sequence[FactT]) -> Mapping[Seat, Bluffs]:
        return {}

    def sightings(self, facts: Sequence[FactT]) -> Iterable[Sighting]:
        """Each chance that a seat had to show a habit, from public facts. Rivals remember the tally."""
        return ()

    @property
    def has_tells(self) -> bool:
        return type(self).sightings is not Game.sightings

    def truth(self, played: Sequence[Played[StateT, MoveT, FactT]]) -> Truth:
        """What stayed hidden in a finished match."""
        return Truth()

    @property
    def has_truth(self) -> bool:
        return type(self).truth is not Game.truth

    def progress(self, view: ViewT) -> Sequence[float]:
        """How well each seat stands, for a replay's chart, from the public view. Higher is better."""
        return ()

    def achievements(self) -> Sequence[Achievement]:
        return ()

    def earned(self, facts: Sequence[FactT], standings: Standings) -> Iterable[tuple[Seat, str]]:
        """Who earned which achievement in a finished match, from its public facts."""
        return ()

    def riddle(self, view: ViewT) -> Riddle | None:
        """What those watching may guess now, from the public view. Any table also asks who will win."""
        return None

    def solution(self, key: str, facts: Sequence[FactT]) -> str | None:
        """A riddle's answer, from the public facts since it was set: None until they settle it, and ""
        once they never can."""
        return None

    def lesson(self, language: str) -> Lesson[MoveT] | None:
        """It is played with the included pack of that language."""
        return None

    # AI: `choose`, `explain` and `score` in the game's `ai` module. It is imported on first use, so that only
    # the processes that think pay for its libraries and tables.

    @property
    def ladder(self) -> tuple[Rival, ...]:
        """The rivals to beat in turn, from the beginner to the hardest. Any other can still take a seat."""
        return tuple(RIVALS[key] for key in self.rungs)

    @cached_property
    def _ai(self) -> ModuleType:
        return import_module(f"{type(self).__module__}.ai")

    @cached_property
    def _temper(self) -> ModuleType | None:
        path = f"{self._ai.__name__}.temper"
        return import_module(path) if hasattr(self._ai, "__path__") and find_spec(path) else None

    def played_by(self, rival: Rival) -> RivalPlay:
        return RivalPlay(rival, self._ai, self._temper)

    def choose(
        self, view: ViewT, seen: Sequence[FactT], legal: Sequence[MoveT], mind: Mind, rng: Random
    ) -> MoveT:
        if rival := RIVALS.get(mind.rival):
            return cast(MoveT, self.played_by(rival).thoughts(view, seen, legal, mind.effort, rng)[-1])
        return cast(MoveT, self._ai.choose(view, seen, legal, mind, rng))

    def explain(self, view: ViewT, seen: Sequence[FactT], move: MoveT) -> Words:
        """A hint: the move to make and why, in plain words or odds, within 200 characters."""
        return cast(Words, self._ai.explain(view, seen, move))

    def score(
        self, view: ViewT, seen: Sequence[FactT], legal: Sequence[MoveT], mind: Mind, rng: Random
    ) -> Sequence[Scored[MoveT]]:
        """Every legal move with its worth, for hints and reviews; nothing if this choice is not judged."""
        score = getattr(self._ai, "score", None)
        return cast(Sequence[Scored[MoveT]], score(view, seen, legal, mind, rng)) if score else ()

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


AnyGame: TypeAlias = Game[Any, Any, Any, Any, Any]
