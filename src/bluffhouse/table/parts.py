"""The parts of a table, each with one job."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field, GetPydanticSchema, PlainSerializer, PlainValidator

from bluffhouse.kit import Words
from bluffhouse.kit.log import Entry
from bluffhouse.kit.value import value
from bluffhouse.kit.words import words_from_json, words_to_json

RECENT_PROMPTS, RECENT_ENTRIES = 6, 24
NEWS_ON_A_BOARD = 6  # lines

OPAQUE = GetPydanticSchema(lambda _, handler: handler(Any))
APART = Field(exclude=True)  # from the snapshot: the store keeps it elsewhere
StoredWords: TypeAlias = Annotated[
    Words, OPAQUE, PlainValidator(words_from_json), PlainSerializer(words_to_json, return_type=Any)
]
Entries: TypeAlias = Annotated[tuple[Entry, ...], OPAQUE, APART]
Motion = Literal["stop", "pause", "resume", "hurry"]
Unfinished = Literal["stopped", "deserted", "empty", "endless", "learned"]


@dataclass(frozen=True)
class Score:
    """A person's games against one rival."""

    won: int = 0
    lost: int = 0


@dataclass(frozen=True)
class Setup:
    """What the lobby chooses, and what the chat lets it choose."""

    # Options as typed: in a lobby those that differ from their defaults, and from the deal on all of them.
    variant: Mapping[str, str] = field(default_factory=dict)
    locked: tuple[str, ...] = ()
    pack_names: tuple[str, ...] = ()  # the packs that the lobby offers
    allows_ai: bool = True
    shows_options: bool = False
    clock_off: bool = False  # alone, the player has switched off a clock that the rules ask for
    offers_lesson: bool = False
    lesson: str | None = None  # for a guided game, the language of its script and pack
    daily: int | None = None  # for a daily challenge, its day
    shows_games: bool = False
    usual_host: str = ""  # hosted the game before, and hosts this one on joining it
    record: Mapping[str, Score] = field(default_factory=dict)  # by rival; shown until the first move


@dataclass(frozen=True)
class Banter:
    """What the AI seats' talk has to remember."""

    said: tuple[str, ...] = ()  # the keys of its lines
    last_prompt: int = 0
    slumps: tuple[int, ...] = ()  # by seat: how many occasions have found it last since it last led


@value
class TurnClock:
    """The time that people have to answer the open prompt."""

    seconds: int
    starts_at: float  # until the prompt is on screen, the latest moment at which it will start
    running: bool
    is_last_call: bool = False  # when it runs out an AI stands in, with no missed turns first

    @property
    def deadline(self) -> float:
        return self.starts_at + self.seconds


@value
class Timers:
    clock: TurnClock | None = None
    auto_at: float | None = None  # when an AI moves or an interlude ends
    hurried: bool = False  # skipping to the result
    asked_at: float = 0  # when the open prompt was put
    set_aside: TurnClock | None = None  # the open prompt's clock, while no person is awaited
    break_until: float | None = None
    is_held: bool = False  # the break lasts only while the player looks elsewhere
    breaks_taken: int = 0
    host_heard_at: float | None = None  # in a lobby where others are waiting
    host_is: Literal["here", "quiet", "absent"] = "here"


@dataclass(frozen=True)
class Poll:
    """A vote among the people at the table. It lapses if it does not soon reach a majority."""

    motion: Motion
    voters: tuple[str, ...]
    until: float


@dataclass(frozen=True, repr=False)
class LogEnd:
    """As much of the log as a table has at hand. The store fills `recent` from the log itself."""

    length: int = 0
    recent: Entries = ()
    unsaved: Entries = ()

    def with_entry(self, entry: Entry) -> "LogEnd":
        news = _latest((*self.recent, entry) if _is_public(entry) else self.recent, entry.prompt_number)
        return LogEnd(self.length + 1, news, (*self.unsaved, entry))


def recent(entries: Iterable[Entry], prompt_number: int) -> tuple[Entry, ...]:
    """The entries that are still news. A secret one must not push another out, or that would show."""
    return _latest(filter(_is_public, entries), prompt_number)


def _is_public(entry: Entry) -> bool:
    return any(event.reaches(None) for event in entry.events)


def _latest(entries: Iterable[Entry], prompt_number: int) -> tuple[Entry, ...]:
    since = prompt_number - RECENT_PROMPTS
    return tuple([entry for entry in entries if entry.prompt_number > since][-RECENT_ENTRIES:])


@dataclass(frozen=True)
class Award:
    seat: int
    key: str  # of one of the game's achievements


@dataclass(frozen=True)
class Ending:
    why: Unfinished | None = None  # for a table that closed unfinished
    recap: tuple[StoredWords, ...] = ()
    awards: tuple[Award, ...] = ()  # achievements that were new to their people
    rematch: str | None = None  # the table that followed
    next_rival: str | None = None  # whom the standings offer


@dataclass(frozen=True)
class Remark:
    """A line of chat on the web page."""

    person: str
    name: str
    text: str
    number: int = 0  # higher than that of every line before it
