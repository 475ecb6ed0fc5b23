"""A rival as people meet it. How it plays is in `kit.rivals`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from bluffhouse.kit import Text
from bluffhouse.kit.rivals import RIVALS

Mood = Literal[
    "hello",
    "caught",  # its own lie has come out
    "gotcha",  # another's has
    "bold",  # it takes a risk
    "dared",  # another does
    "hurt",  # another has struck it
    "betrayed",
    "bust",  # it has come to grief
    "pity",  # another has
    "pleased",  # it has done well
    "praise",  # another has
    "comeback",
    "won",
    "lost",
]
# The log stores a line's position, so add only at the end of a mood's. A line must suit every game, claim
# nothing about a card, and in any language give no gender to the one who hears it.
Lines: TypeAlias = Mapping[Mood, tuple[Text, ...]]


@dataclass(frozen=True)
class Character:
    key: str  # of `RIVALS`, and of its face in the page's faces.svg
    emoji: str
    about: Text
    lines: Lines

    @property
    def name(self) -> str:
        return RIVALS[self.key].name

    @property
    def label(self) -> str:
        return f"{self.emoji} {self.name}"
