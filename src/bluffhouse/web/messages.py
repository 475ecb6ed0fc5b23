"""What a page may ask for. A message comes from outside and may be anything."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from bluffhouse.kit import Level, Refusal, tr
from bluffhouse.web import limits

TableId: TypeAlias = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


class _Message(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)


class Hello(_Message):
    do: Literal["hello"]
    language: str | None = None
    init_data: str | None = None
    is_screen: bool = False


class Watch(_Message):
    do: Literal["watch"]
    table: TableId | None


class Rules(_Message):
    do: Literal["rules"]
    game: str
    options: dict[str, str] = {}


class Open(_Message):
    do: Literal["open"]
    game: str
    name: str = ""
    solo: bool = False
    seats: int | None = None
    level: Level = "medium"
    timed: bool = False  # alone, whether clocks that are at their defaults run too
    options: dict[str, str] = {}


class NewNight(_Message):
    """In a new room."""

    do: Literal["night"]
    name: str = ""


class Act(_Message):
    do: Literal["press", "write", "say", "hint", "leave", "stop", "room"]
    table: TableId  # for "say" and "room", a room's link will do
    text: str = ""  # a button's action, a typed move or a line of chat
    name: str = ""


class Own(_Message):
    """About the visitor."""

    do: Literal["tables", "you", "export", "forget"]


class Move(_Message):
    """To another browser. Without a code, it asks for one."""

    do: Literal["move"]
    code: str | None = None


class LookBack(_Message):
    """At a finished table."""

    do: Literal["replay", "frame", "review"]
    table: TableId
    face_up: bool = False
    number: int = 1  # of the frame


class PastGames(_Message):
    do: Literal["past"]
    page: Annotated[int, Field(ge=1, le=10_000)] = 1


class Offers(_Message):
    """What the home page offers someone who plays alone."""

    do: Literal["offers"]


class Ladder(_Message):
    do: Literal["ladder"]
    game: str


class PlayAlone(_Message):
    do: Literal["learn", "daily", "again", "challenge"]
    name: str = ""
    game: str = ""  # to learn, or to challenge a rival at
    rival: str = ""
    number: int = 0  # of the set-up to play again


class Attention(_Message):
    """The visitor has looked away from a table, or is looking again."""

    do: Literal["hold", "release"]
    table: TableId


Alone: TypeAlias = Offers | Ladder | PlayAlone | Attention
Message: TypeAlias = Alone | LookBack | PastGames | Hello | Watch | Rules | Open | NewNight | Act | Own | Move
_codec: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="do")])


def parse(data: str | bytes) -> Message:
    raw = data if isinstance(data, bytes) else data.encode(errors="replace")
    if len(raw) > limits.MESSAGE_BYTES:
        raise Refusal(tr("That message is too long: the limit is {limit} bytes.", limit=limits.MESSAGE_BYTES))
    try:
        return _codec.validate_json(raw)
    except ValidationError:
        raise Refusal(tr("That request could not be read. Check the link, or reload the page.")) from None
