"""The cast: each rival's face, description and lines."""

from bluffhouse.kit import Refusal, tr
from bluffhouse.table.cast.beginners import ALBA, MIMO, TARKO, ZEFI
from bluffhouse.table.cast.character import Character as Character
from bluffhouse.table.cast.house import HOUSE
from bluffhouse.table.cast.masters import ARDEA, KORVIN, SELKA, VANTO
from bluffhouse.table.cast.regulars import BRUSKO, FALKO, ONDRA, RUNA

CAST = {
    each.key: each
    for each in (MIMO, TARKO, ALBA, ZEFI, BRUSKO, ONDRA, FALKO, RUNA, VANTO, SELKA, KORVIN, ARDEA)
}
HOUSE_VOICE = "house"
# By voice and mood, each line under the key by which it is stored.
VOICES = {
    (voice, mood): {f"{voice}.{mood}.{number}": line for number, line in enumerate(lines)}
    for voice, moods in {HOUSE_VOICE: HOUSE, **{key: each.lines for key, each in CAST.items()}}.items()
    for mood, lines in moods.items()
}
LINES = {key: line for lines in VOICES.values() for key, line in lines.items()}


def character(key: str) -> Character:
    """The key may come from outside."""
    if key not in CAST:
        raise Refusal(tr("There is no such rival."))
    return CAST[key]
