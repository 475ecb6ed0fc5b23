from types import MappingProxyType

from bluffhouse.games.loveletter.model import Fact, LoveLetterOptions, Play, State, View
from bluffhouse.kit import Game, tr


class LoveLetter(Game[LoveLetterOptions, State, Play, Fact, View], from_modules=True):
    key = "loveletter"
    title = tr("Love Letter")
    aliases = ("Love Letters", "Letter")
    symbol = "💌"
    pitch = tr("Hold one card, work out your rivals’, and knock them out.")
    minutes = 20
    seats = range(2, 5)
    usual_seats = 4
    rungs = ("mimo", "zefi", "falko", "selka", "ardea")
    short_variant = MappingProxyType({"tokens": "2"})

    options_type = LoveLetterOptions
    state_type = State
    move_type = Play
    fact_type = Fact
    version = 2


GAME = LoveLetter()
