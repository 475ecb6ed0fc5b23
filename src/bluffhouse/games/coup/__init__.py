from bluffhouse.games.coup.model import CoupOptions, Fact, Move, State, View
from bluffhouse.kit import Game, tr, trc


class Coup(Game[CoupOptions, State, Move, Fact, View], from_modules=True):
    key = "coup"
    title = trc("game", "Coup")
    aliases = ("Coup d’état",)
    symbol = "🎭"
    pitch = tr("Claim any character you like, and hope that nobody calls your bluff.")
    minutes = 15
    seats = range(2, 9)
    usual_seats = 4
    rungs = ("mimo", "alba", "ondra", "falko", "selka", "ardea")

    options_type = CoupOptions
    state_type = State
    move_type = Move
    fact_type = Fact


GAME = Coup()
