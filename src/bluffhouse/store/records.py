"""What is stored besides tables. A field with a default can be added without a migration."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bluffhouse.kit.tells import Tells
from bluffhouse.kit.value import replace, value
from bluffhouse.table.parts import Score


@dataclass(frozen=True)
class PackPart:
    """One of a pack's two files, waiting for the other."""

    game: str
    digest: str
    file_name: str
    name: str
    at: float


@dataclass(frozen=True)
class Chat:
    """What a chat's admins have chosen."""

    id: int
    language: str | None = None
    variants: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by game, options as typed
    locked: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by game
    packs: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by game, each name's digest
    pack_part: PackPart | None = None
    games_off: tuple[str, ...] = ()
    only_admins_open: bool = False
    allows_ai: bool = True
    game_topic: int | None = None  # the one topic for games, if any; 0 is General
    timezone: str = "UTC"  # for planning a night
    banned: Mapping[str, str] = field(default_factory=dict)  # each person's name when they were banned
    subscribers: tuple[str, ...] = ()  # people to tell of the next lobby
    challengers: tuple[str, ...] = ()  # people who have asked here about the daily challenge
    changed_by: str | None = None  # a person
    changed_at: float | None = None
    title: str = ""
    seen: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # by game; see host/seen.py
    moved_to: int | None = None  # the supergroup that this group became
    not_again_until: Mapping[str, float] = field(default_factory=dict)  # for what has just been done here


@dataclass(frozen=True)
class LastSetup:
    """The game that a person last began against AI."""

    number: int  # rises with each
    game: str
    variant: Mapping[str, str]
    rivals: tuple[str, ...]  # each a level or a rival's key


@dataclass(frozen=True)
class Person:
    id: str
    name: str = ""
    username: str | None = None
    surname: str | None = None
    language: str | None = None  # chosen with /language
    client_language: str | None = None  # what their app last reported
    offered_english: bool = False  # since we lack the script that their app uses
    prefers_private: bool = False  # panels in the private chat rather than in the group
    offered_lesson: bool = False
    clock_off: bool = False  # against AI, in a game whose rules ask for one
    last_setup: LastSetup | None = None
    exported_at: float = 0
    played: tuple[str, ...] = ()  # the games that they have finished at least once
    ladders: Mapping[str, Mapping[str, Score]] = field(default_factory=dict)  # by game and rival
    achievements: tuple[str, ...] = ()  # each as <game>:<key>
    chats: tuple[int, ...] = ()  # those whose settings name them, so that forgetting them takes no search
    seen: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # by game; see host/seen.py
    tells: Mapping[str, Tells] = field(default_factory=dict)  # by game; see host/acquaintance.py

    @property
    def speaks(self) -> str | None:
        return self.language or self.client_language


@value
class StoredUpdate:
    """An update from Telegram, kept until it has been handled."""

    id: int
    chat: int
    received_at: float
    payload: str | None


@value
class Outbox:
    """What the courier knows of one chat. Only the courier reads `data`."""

    chat: int
    due_at: float | None = None
    leased_until: float = 0
    data: str = "{}"
    new_tables: str = ""  # the ids, between spaces, of those that have opened here and need a board
    shows_tables: bool = False
    new_nights: str = ""  # as `new_tables`

    def due(self, now: float) -> "Outbox":
        """Due at once or, if a call is in flight, when whoever is making it must be dead."""
        return replace(self, due_at=max(now, self.leased_until))


@dataclass(frozen=True)
class SharedTime:
    """A named time that all workers share."""

    name: str
    at: float = 0
