"""What a chat has been shown and what it is owed: the contents of its outbox row.

Only the courier's own modules read it. Handlers ask through `outbox`.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Literal

from pydantic import TypeAdapter

from bluffhouse.kit import Seat, utf16_length
from bluffhouse.kit.value import replace
from bluffhouse.store.records import Outbox
from bluffhouse.store.transaction import Transaction
from bluffhouse.telegram import limits
from bluffhouse.telegram.outgoing.markup import Key
from bluffhouse.telegram.outgoing.quota import Quota

POSTS_KEPT = 12
NEVER_DRAWN = -2  # no table has this revision


@dataclass
class Mention:
    """A call to play, which stays until all whom it names have answered."""

    message: int
    prompt_number: int
    seats: list[Seat]
    board: int | None  # the message that it leads to


@dataclass
class Depth:
    """How far talk has pushed a board up its chat."""

    removed: int = 0  # messages of ours below it that are gone again
    lowered_at: float = 0
    lowerings: int = 0  # since the board last changed
    guesses: int = 0  # times in a row that it came down for a step of talk with no sign of any


@dataclass
class Slot:
    """A message that is kept true to a table.

    A board is the table's own message, a panel is one player's ephemeral message in the group, and a
    mirror is a group's table in one player's private chat.
    """

    kind: Literal["board", "panel", "mirror"]
    table: str
    topic: int | None = None  # a board is in its table's
    person: str | None = None
    language: str = "en"  # a board follows its table's instead
    message: int | None = None
    digest: str = ""
    revision: int = NEVER_DRAWN  # of the table, when the message was last found to be right
    served_at: float = 0  # when it last had a turn at the chat's quota
    repost: bool = False
    posted_for: int = 0  # the prompt at which the message was posted
    gist: str = ""  # of the table as the message shows it
    awaited: int = 0  # how many it shows as awaited
    prompt_number: int = 0  # that the message shows
    shown_at: float = 0  # since when it has shown that prompt
    in_doubt: bool = False  # the message may be gone, or not as we left it
    checked_at: float = 0
    depth: Depth = field(default_factory=Depth)
    mentions: list[Mention] = field(default_factory=list)
    called: dict[Seat, int] = field(default_factory=dict)  # the prompt at which each was last mentioned
    tapped: dict[Seat, int] = field(default_factory=dict)  # and that at which each last did anything
    nudge: int | None = None  # a mention that an earlier release left
    failures: int = 0
    retry_at: float = 0
    group_url: str | None = None
    preferred: bool = False  # a mirror whose owner has chosen the private chat for good

    @property
    def key(self) -> tuple[str, str, str | None]:
        return self.kind, self.table, self.person


@dataclass
class NightSlot:
    """A message that is kept true to a night."""

    night: str
    message: int | None = None
    digest: str = ""
    revision: int = NEVER_DRAWN
    stage: str = ""  # of the night, as the message shows it
    repost: bool = False
    called: int = 0  # how many of those who said that they would come
    failures: int = 0
    retry_at: float = 0


@dataclass
class Post:
    """A message that is sent, or edited, once."""

    html: str
    keys: list[list[Key]] = field(default_factory=list)
    topic: int | None = None
    reply_to: int | None = None
    edits: int | None = None  # the message to replace
    file: tuple[str, str] | None = None  # a document's name and text, as the first release queued them
    unprompted: bool = False
    thread: int | None = None  # outside a forum, the message under which it belongs
    lobby: str = ""  # the table that it invites to; it is dropped unless that is still a lobby
    serial: int = field(default=0, compare=False)
    attempts: int = field(default=0, compare=False)  # counted beforehand, so that a crash counts too
    retry_at: float = field(default=0, compare=False)


@dataclass
class Mail:
    slots: list[Slot] = field(default_factory=list)
    nights: list[NightSlot] = field(default_factory=list)
    posts: list[Post] = field(default_factory=list)
    trash: list[int] = field(default_factory=list)  # messages to delete
    quota: Quota = field(default_factory=Quota)
    serial: int = 0
    sending: int = 0  # the post that is in flight, which must not be added to
    failures: int = 0  # passing ones, in a row
    newest: int = 0  # the highest message id that we have seen here
    no_panels_until: float = 0
    unplaced: str = ""  # typed in private, and waiting for its writer to say for which table

    def slot(self, kind: str, table: str, person: str | None = None) -> Slot | None:
        return next((slot for slot in self.slots if slot.key == (kind, table, person)), None)

    def keep(self, slot: Slot) -> None:
        self.slots = [*(other for other in self.slots if other.key != slot.key), slot]

    def discard(self, message: int) -> None:
        """Have a message of ours deleted."""
        self.trash.append(message)
        for slot in self.slots:
            slot.depth.removed += slot.kind == "board" and message > (slot.message or 0)

    def post(self, post: Post) -> None:
        """Queue a message. Waiting replies are joined into one, so that a burst costs one write."""
        if post.edits:
            self.posts = [other for other in self.posts if other.edits != post.edits]
        waiting = [other for other in self.posts if other.serial != self.sending]
        if any(replace(other, reply_to=post.reply_to) == post for other in waiting):
            return
        if waiting and _can_join(last := waiting[-1], post):
            last.html, last.reply_to = f"{last.html}\n\n{post.html}", None
        elif len(self.posts) < POSTS_KEPT:
            self.serial += 1
            self.posts.append(replace(post, serial=self.serial))


def _can_join(first: Post, second: Post) -> bool:
    plain = not any(post.keys or post.edits or post.file or post.unprompted for post in (first, second))
    short = utf16_length(first.html + second.html) < limits.TEXT // 4
    return (
        plain
        and short
        and not first.attempts
        and (first.topic, first.thread) == (second.topic, second.thread)
    )


_codec = TypeAdapter(Mail)


def read_mail(outbox: Outbox) -> Mail:
    mail = _codec.validate_json(outbox.data)
    mail.slots += [
        Slot("board", table) for table in outbox.new_tables.split() if not mail.slot("board", table)
    ]
    mail.nights += map(NightSlot, outbox.new_nights.split())
    return mail


def with_mail(outbox: Outbox, mail: Mail) -> Outbox:
    data = _codec.dump_json(mail, exclude_defaults=True).decode()
    return replace(
        outbox, data=data, new_tables="", new_nights="", shows_tables=bool(mail.slots or mail.nights)
    )


async def look_at_mail(tx: Transaction, chat: int) -> Mail:
    return read_mail(await tx.outboxes.get(chat) or Outbox(chat))


@asynccontextmanager
async def change_mail(tx: Transaction, chat: int) -> AsyncIterator[Mail]:
    """Change a chat's mail, and call the courier if that did anything."""
    mail = await look_at_mail(tx, chat)
    yield mail
    outbox = await tx.outboxes.get(chat) or Outbox(chat)
    if (changed := with_mail(outbox, mail)) != outbox:
        tx.outboxes.put(chat, changed.due(tx.now))
