"""What a game is made of."""

from bluffhouse.kit.chance import generator, shuffled
from bluffhouse.kit.cues import MIDDLE, Ballot, Caption, Cue, Fly, Hold, Lay
from bluffhouse.kit.game import AnyGame, Bluffs, Game
from bluffhouse.kit.hindsight import Disclosure, Played, Scored, Truth
from bluffhouse.kit.match import Match
from bluffhouse.kit.menu import Choice, Menu, Tone, rows
from bluffhouse.kit.mind import LEVELS, Level, Mind
from bluffhouse.kit.options import (
    HOUR,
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
from bluffhouse.kit.pack_game import PackGame
from bluffhouse.kit.prompt import TAGGED, Ask, Event, FreeText, Prompt, Standings, private, public
from bluffhouse.kit.rivals import RIVALS, Rival, Temper
from bluffhouse.kit.scene import (
    FACE_DOWN,
    Block,
    Card,
    Cards,
    Heading,
    Held,
    Line,
    Narration,
    Place,
    Roster,
    Scene,
    token,
)
from bluffhouse.kit.seats import Seat, around, next_seat, places, replaced, without
from bluffhouse.kit.sidelines import Achievement, Lesson, LessonMove, Riddle
from bluffhouse.kit.words import (
    Bold,
    Command,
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
    "FACE_DOWN", "HOUR", "LEVELS", "MIDDLE", "RIVALS", "STANDARD_PACK", "TAGGED", "Achievement", "AnyGame",
    "Ask", "Ballot", "Block", "Bluffs", "Bold", "Caption", "Card", "Cards", "CheckedPack", "Choice",
    "Command", "Cue", "Disclosure", "Event", "Fly", "FreeText", "Game", "Heading", "Held", "Hold", "Lay",
    "Lesson", "LessonMove", "Level", "Line", "Match", "Menu", "Mind", "Narration", "Option", "Options",
    "Pack", "PackGame", "PackName", "Place", "Played", "Prompt", "Refusal", "Riddle", "Rival", "Roster",
    "Scene", "Scored", "Seat", "Standings", "Talk", "Temper", "Text", "Timer", "Tone", "Truth", "Who",
    "Words", "around", "clock", "duration", "generator", "join", "names", "next_seat", "places", "private",
    "public", "replaced", "rows", "shorten", "shuffled", "spaced", "switch", "tidy", "token", "tr", "trc",
    "trn", "utf16_length", "without",
]  # fmt: skip
