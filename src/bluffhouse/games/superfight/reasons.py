"""Why an AI voted as it did, in a line.

A stored reason names its line by position: add new ones at the end.
"""

from bluffhouse.games.superfight.model import Ground, Reason
from bluffhouse.games.superfight.traits import TRAITS
from bluffhouse.kit import Text, Words, trc

LINES = 3  # for each ground


def _lines(ground: Ground, mine: Words, theirs: Words) -> tuple[Text, ...]:
    """`mine` and `theirs` are the names of traits, such as "speed"."""
    match ground:
        case "argument":
            return (
                trc("reason", "That argument won me over."),
                trc("reason", "A good point, and I heard no answer to it."),
                trc("reason", "Put like that, I can see it happening."),
            )
        case "unmoved":
            return (
                trc("reason", "The other side never told me how it would win."),
                trc("reason", "The other side’s argument didn’t convince me."),
                trc("reason", "I wanted a strength set against a weakness, and the other side gave me none."),
            )
        case "edge":
            return (
                trc(
                    "reason",
                    "It’s {mine} against {theirs}, and I know how that ends.",
                    mine=mine,
                    theirs=theirs,
                ),
                trc("reason", "I’ll take {mine} over {theirs} any day.", mine=mine, theirs=theirs),
                trc("reason", "In my experience, {mine} beats {theirs}.", mine=mine, theirs=theirs),
            )
        case "strength":
            return (
                trc("reason", "For me it comes down to {trait}.", trait=mine),
                trc("reason", "I never bet against {trait}.", trait=mine),
                trc("reason", "What settles this one is {trait}.", trait=mine),
            )
        case "weakness":
            return (
                trc("reason", "The other one’s problem is {trait}.", trait=theirs),
                trc("reason", "Nobody ever won a fight with {trait}.", trait=theirs),
                trc("reason", "What lets the other one down is {trait}.", trait=theirs),
            )
        case "hunch":
            return (
                trc("reason", "Call it a hunch."),
                trc("reason", "I just like this one’s style."),
                trc("reason", "I can’t prove it, but I feel it in my bones."),
            )


def is_sound(reason: Reason) -> bool:
    return reason.line in range(LINES) and {reason.mine, reason.theirs} <= {"", *TRAITS}


def say(reason: Reason) -> Text:
    mine, theirs = (TRAITS[trait].name if trait else "" for trait in (reason.mine, reason.theirs))
    return _lines(reason.ground, mine, theirs)[reason.line]
