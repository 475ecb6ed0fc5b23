"""What AI fighters say: a sentence that brings up a card, and a line or two about traits.

A card is spoken, never quoted: an attribute as the rest of a sentence, and a character as an exclamation.
A stored boast names its sentences by position: add new ones at the end.
"""

from collections.abc import Sequence

from bluffhouse.games.superfight.cards import Card, Fighter
from bluffhouse.games.superfight.model import Angle, Boast
from bluffhouse.games.superfight.patter import PLAIN_PRIDE, PLAIN_SCORN, PRIDE, SCORN
from bluffhouse.games.superfight.traits import TRAITS
from bluffhouse.kit import Text, Words, spaced, trc

LINES = 6  # the most that there are to choose from, for any trait
OPENINGS = 5  # for each angle


def _openings(angle: Angle, card: str) -> tuple[Text, ...]:
    """`does` is a verb phrase in the third person, such as "can fly" or "is made of cheese"."""
    does = card[:1].lower() + card[1:]
    match angle:
        case "power":
            return (
                trc("boast", "My fighter {does}.", does=does),
                trc("boast", "Did I mention that my fighter {does}?", does=does),
                trc("boast", "Listen, mine {does}!", does=does),
                trc("boast", "Bad news: my fighter {does}.", does=does),
                trc("boast", "Before anyone votes, remember that mine {does}.", does=does),
            )
        case "flaw":
            return (
                trc("boast", "Come on, your fighter {does}!", does=does),
                trc("boast", "Hang on, yours {does}?", does=does),
                trc("boast", "Let’s not forget that your fighter {does}.", does=does),
                trc("boast", "I was worried until I heard that yours {does}.", does=does),
                trc("boast", "No offence, but your fighter {does}.", does=does),
            )
        case "spin":
            return (
                trc("boast", "Yes, my fighter {does}. So what?", does=does),
                trc("boast", "All right, so mine {does}.", does=does),
                trc("boast", "I admit that my fighter {does}, but hear me out.", does=does),
                trc("boast", "Go ahead and laugh because mine {does}.", does=does),
                trc("boast", "Sure, my fighter {does}. It’s all part of the plan.", does=does),
            )
        case "bare":
            return (
                trc("boast", "{character}? Is that all you’ve got?", character=card),
                trc("boast", "{character}? Oh, please.", character=card),
                trc("boast", "{character}! And I was expecting a challenge.", character=card),
                trc("boast", "{character}, against us? Brave.", character=card),
                trc("boast", "{character}? Don’t make me laugh.", character=card),
            )


def is_sound(boast: Boast, cards_each: int) -> bool:
    return (
        boast.line in range(LINES)
        and boast.opening in (None, *range(OPENINGS))
        and {boast.own, boast.other} <= set(range(cards_each))
        and {boast.mine, boast.theirs} <= {"", *TRAITS}
    )


def subject(boast: Boast, own: Fighter, other: Fighter) -> Card:
    """The card that its opening brings up."""
    if boast.angle == "bare":
        return other[0]
    return other[boast.other] if boast.angle == "flaw" else own[boast.own]


def sentences(boast: Boast, own: Fighter, other: Fighter) -> tuple[Text, ...]:
    def one_of(lines: Sequence[Text]) -> Text:
        return lines[boast.line % len(lines)]

    pride = one_of(PRIDE.get(boast.mine or _first_trait(own[boast.own]), PLAIN_PRIDE))
    scorn = one_of(SCORN.get(boast.theirs or _first_trait(other[boast.other]), PLAIN_SCORN))
    lines = (scorn, pride) if boast.angle in ("flaw", "bare") else (pride, scorn)
    if boast.opening is None:
        return lines
    return _openings(boast.angle, subject(boast, own, other).text.rstrip(".!?。！？ "))[boast.opening], lines[
        0
    ]


def _first_trait(card: Card) -> str:
    return card.traits[0] if card.traits else ""


def say(boast: Boast, own: Fighter, other: Fighter) -> Words:
    return spaced(*sentences(boast, own, other))
