from bluffhouse.games.snitch.model import Fact, Move, SnitchOptions, State, View
from bluffhouse.kit import Game, tr


class Snitch(Game[SnitchOptions, State, Move, Fact, View], from_modules=True):
    key = "snitch"
    title = tr("Snitch")
    symbol = "🐀"
    pitch = tr("Plan heists together, and sell out the crew when it pays.")
    minutes = 15
    seats = range(3, 6)
    usual_seats = 4
    rungs = ("mimo", "zefi", "falko", "ardea")
    has_talk = True

    options_type = SnitchOptions
    state_type = State
    move_type = Move
    fact_type = Fact


GAME = Snitch()
