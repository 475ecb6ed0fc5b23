"""What a game is made of."""

from bluffhouse.kit.chance import generator, shuffled
from bluffhouse.kit.game import AnyGame, Bluffs, Game, PackGame
from bluffhouse.kit.match import Match
from bluffhouse.kit.menu import Choice, Menu, Tone, rows
from bluffhouse.kit.mind import LEVELS, Level, Mind
from bluffhouse.kit.options import (
    STANDARD_PACK,
    Option,
    Options,
    PackName,
    Talk,
    Timer,
    clock,
    duration,
    switch,
)
from bluffhouse.kit.pack import CheckedPack, Pack
from bluffhouse.kit.prompt import TAGGED, Ask, Event, Prompt, Standings, private, public
from bluffhouse.kit.scene import FACE_DOWN, Block, Card, Cards, Heading, Line, Place, Roster, Scene
from bluffhouse.kit.seats import Seat, around, next_seat, places, replaced, without
from bluffhouse.kit.words import (
    Bold,
    Refusal,
    Text,
    Who,
    Words,
    join,
    names,
    shorten,
    spaced,
    tidy,
    tr,
    trc,
    trn,
    utf16_length,
)

__all__ = [
    "FACE_DOWN", "LEVELS", "STANDARD_PACK", "TAGGED", "AnyGame", "Ask", "Block", "Bluffs", "Bold",
    "Card", "Cards", "CheckedPack", "Choice", "Event", "Game", "Heading", "Level", "Line", "Match",
    "Menu", "Mind", "Option", "Options", "Pack", "PackGame", "PackName", "Place", "Prompt", "Refusal",
    "Roster", "Scene", "Seat", "Standings", "Talk", "Text", "Timer", "Tone", "Who", "Words", "around",
    "clock", "duration", "generator", "join", "names", "next_seat", "places", "private", "public",
    "replaced", "rows", "shorten", "shuffled", "spaced", "switch", "tidy", "tr", "trc", "trn",
    "utf16_length", "without",
]  # fmt: skip
