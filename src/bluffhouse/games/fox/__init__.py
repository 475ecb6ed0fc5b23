from types import MappingProxyType

from bluffhouse.games.fox.model import Fact, FoxOptions, Move, State, View
from bluffhouse.kit import Game, tr


class Fox(Game[FoxOptions, State, Move, Fact, View], from_modules=True):
    key = "fox"
    title = tr("Fox in the Forest")
    aliases = ("The Fox in the Forest", "Forest")
    symbol = "🦊"
    pitch = tr("A duel of tricks: win more than your rival, but don’t get greedy.")
    minutes = 25
    seats = range(2, 3)
    usual_seats = 2
    rungs = ("mimo", "alba", "brusko", "falko", "vanto", "korvin", "ardea")
    short_variant = MappingProxyType({"target": "16"})

    options_type = FoxOptions
    state_type = State
    move_type = Move
    fact_type = Fact
    version = 2


GAME = Fox()
