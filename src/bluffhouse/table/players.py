"""Who sits at a table."""

from collections.abc import Iterable, Sequence
from typing import Literal, Protocol

from bluffhouse.kit import Mind, shorten, tidy, utf16_length
from bluffhouse.kit.value import replace, value
from bluffhouse.table.cast import CAST, Character
from bluffhouse.table.labels import told_apart

NAME_LIMIT = 20
NAMELESS = "👤"
PARTY_POPPER = "🎉"  # only a night's standings begin with it, and a message may begin with a name
AI_NAMES = (
    "Pip", "Juno", "Moss", "Wren", "Otto", "Fig", "Zola", "Bram", "Kiki", "Nox", "Ivy", "Tuck",
    "Luna", "Dex", "Opal", "Rook", "Mika", "Sol", "Bix", "Nell", "Fenn", "Yuki", "Gus", "Vesper",
    "Clem", "Indy", "Quill", "Roo", "Tansy", "Ziggy", "Echo", "Umber",
)  # fmt: skip
TELEGRAM_PREFIX = "tg:"  # of a person's id, before their Telegram user id


@value
class Actor:
    """The person behind an input."""

    id: str  # "tg:<user id>" or "web:<random>"
    name: str
    is_admin: bool = False
    surname: str | None = None
    username: str | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return ways_to_name(self.name, self.surname, self.username)


@value
class Player:
    person: str | None  # None for an AI seat; empty for someone who has been forgotten
    name: str
    mind: Mind = Mind()  # how the seat is played when no person plays it
    presence: Literal["here", "away", "left", "kicked"] = "here"
    left_when_out: bool = False  # they went only after being knocked out
    missed: int = 0  # turns in a row
    returns: int = 0  # how often they have come back after leaving
    revisions: int = 0  # of their answer to the open prompt
    draft: tuple[str, ...] = ()  # the keys of a half-made move
    novice: bool = False  # in their first game of this kind
    decided: tuple[str, ...] = ()  # the kinds of decision that a novice has met
    other_names: tuple[str, ...] = ()  # what they could be called, should a namesake join

    @property
    def character(self) -> Character | None:
        """The rival in this seat, unless a person has taken it over."""
        return CAST.get(self.mind.rival) if self.person is None else None

    @property
    def casting(self) -> str:
        """What seats this AI again: its rival's key, or else its level."""
        return self.mind.rival or self.mind.level

    @property
    def is_seated(self) -> bool:
        """Whether a person still owns the seat."""
        return bool(self.person) and self.presence in {"here", "away"}

    @property
    def has_quit(self) -> bool:
        """Whether an AI has had to take over a seat that was still in play."""
        return self.presence != "here" and not self.left_when_out

    @property
    def is_automatic(self) -> bool:
        return self.person is None or self.presence != "here"


def ways_to_name(first: str, surname: str | None = None, username: str | None = None) -> tuple[str, ...]:
    """A person's possible labels, the plainest first. Each is visible and short."""
    name, surname = tidy(first.replace(PARTY_POPPER, "")) or NAMELESS, tidy(surname or "")

    def followed_by(more: str, form: str) -> str:
        start = shorten(name, NAME_LIMIT // 2 - 2)
        return form.format(start, shorten(more, NAME_LIMIT - utf16_length(form.format(start, ""))))

    whole = f"{name} {surname}"
    with_surname = whole if utf16_length(whole) <= NAME_LIMIT else followed_by(surname, "{} {}")
    return (
        shorten(name, NAME_LIMIT),
        *([with_surname] if surname else []),
        *([followed_by(username, "{} ({})")] if username else []),
    )


class Named(Protocol):
    @property
    def name(self) -> str: ...


def seat_name(typed: str, others: Iterable[Named]) -> str:
    """A name that is visible, short and unlike those of the others, who keep theirs."""
    return label_among(ways_to_name(typed), others)


def label_among(ways: Sequence[str], others: Iterable[Named]) -> str:
    """For a newcomer, who alone gives way to a namesake."""
    return told_apart([*([other.name] for other in others), ways])[-1]


def with_labels(players: Sequence[Player]) -> tuple[Player, ...]:
    """Each keeps their name unless it could be taken for another's."""
    labels = told_apart([(player.name, *player.other_names) for player in players])
    return tuple(replace(player, name=label) for player, label in zip(players, labels, strict=True))
