"""What AI fighters say. Cards are quoted, so any card in any language fits any line.

A stored boast names its line by position: add new lines at the end.
"""

from bluffhouse.games.superfight.cards import Fighter
from bluffhouse.games.superfight.model import Angle, Boast
from bluffhouse.kit import Text, shorten, tr

LONGEST_QUOTE = 70


def _lines(angle: Angle, me: str = "", mine: str = "", rival: str = "", theirs: str = "") -> tuple[Text, ...]:
    """`me` and `rival` are the characters; `mine` and `theirs` are an attribute of each."""
    match angle:
        case "power":
            return (
                tr("“{rival}” is all very well, but my card says “{mine}”. Next!", rival=rival, mine=mine),
                tr("“{theirs}”? Adorable. Now read mine: “{mine}”.", theirs=theirs, mine=mine),
                tr("Nothing in the life of “{rival}” has prepared it for “{mine}”.", rival=rival, mine=mine),
                tr(
                    "I ran the numbers. “{mine}” beats “{theirs}” eleven times in ten.",
                    mine=mine,
                    theirs=theirs,
                ),
                tr(
                    "“{me}”, plus “{mine}”. Somebody fetch “{rival}” a blanket.",
                    me=me,
                    mine=mine,
                    rival=rival,
                ),
                tr("They will tell you about “{theirs}”. Ask them about “{mine}”.", theirs=theirs, mine=mine),
            )
        case "flaw":
            return (
                tr("Their own card says “{theirs}”. “{me}” only has to turn up.", theirs=theirs, me=me),
                tr("“{mine}” against “{theirs}”. I almost feel bad.", mine=mine, theirs=theirs),
                tr(
                    "I did fear “{rival}”, until I read “{theirs}”. “{me}” wins.",
                    rival=rival,
                    theirs=theirs,
                    me=me,
                ),
                tr("Picture it: “{theirs}”. Now picture “{me}” not waiting.", theirs=theirs, me=me),
                tr("“{theirs}” is no battle plan. “{mine}” is.", theirs=theirs, mine=mine),
            )
        case "spin":
            return (
                tr("Yes, “{mine}”. That is exactly what “{rival}” won’t expect.", mine=mine, rival=rival),
                tr(
                    "Anyone can win with “{theirs}”. It takes a hero to win with “{mine}”.",
                    theirs=theirs,
                    mine=mine,
                ),
                tr("“{rival}” reads “{mine}”, laughs, and never sees it coming.", rival=rival, mine=mine),
                tr(
                    "Some call “{mine}” a weakness. Against “{rival}” I call it bait.", mine=mine, rival=rival
                ),
            )
        case "bare":
            return (
                tr("No tricks now, and “{me}” never needed any against “{rival}”.", me=me, rival=rival),
                tr(
                    "Who would you rather meet in a dark alley: “{rival}” or “{me}”? Quite.",
                    rival=rival,
                    me=me,
                ),
                tr("“{rival}” came for a fight. “{me}” came for revenge.", rival=rival, me=me),
                tr("History records no case of “{rival}” beating “{me}”. I checked.", rival=rival, me=me),
            )


def line_count(angle: Angle) -> int:
    return len(_lines(angle))


def is_sound(boast: Boast, cards_each: int) -> bool:
    return boast.line in range(line_count(boast.angle)) and {boast.own, boast.other} <= set(range(cards_each))


def say(boast: Boast, own: Fighter, other: Fighter) -> Text:
    cards = own[0], own[boast.own], other[0], other[boast.other]
    return _lines(boast.angle, *(shorten(card.text, LONGEST_QUOTE) for card in cards))[boast.line]
