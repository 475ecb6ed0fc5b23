from types import MappingProxyType

from bluffhouse.games.sixtakes.model import Fact, Move, SixTakesOptions, State, View
from bluffhouse.kit import Game, tr


class SixTakes(Game[SixTakesOptions, State, Move, Fact, View], from_modules=True):
    key = "sixtakes"
    title = tr("6 Takes")
    aliases = ("6 nimmt", "Six Takes", "Take 6", "Take Six", "Take 5", "nimmt")
    symbol = "🐮"
    pitch = tr("Everyone picks a card at once. Don’t be the sixth in a row.")
    minutes = 20
    seats = range(2, 11)
    usual_seats = 4
    rungs = ("mimo", "tarko", "alba", "brusko", "runa", "ardea")
    short_variant = MappingProxyType({"target": "10"})

    options_type = SixTakesOptions
    state_type = State
    move_type = Move
    fact_type = Fact


GAME = SixTakes()
