from types import MappingProxyType

from bluffhouse.games.colourbet.faces import TYPED_BID
from bluffhouse.games.colourbet.model import ColourBetOptions, Fact, Move, State, View
from bluffhouse.kit import Game, tr


class ColourBet(Game[ColourBetOptions, State, Move, Fact, View], from_modules=True):
    key = "colourbet"
    title = tr("Colour Bet")
    aliases = ("Color Bet", "Liar’s Dice")
    symbol = "🌈"
    pitch = tr("Bid on everyone’s hidden cards, and doubt the liar.")
    minutes = 15
    seats = range(3, 7)
    usual_seats = 4
    rungs = ("mimo", "tarko", "zefi", "vanto", "ardea")
    short_variant = MappingProxyType({"slots": "3"})
    is_timed = True
    styles = ("bluffer", "cautious", "reader")
    command = "bid"
    command_about = tr("Bid in Colour Bet, such as: {example}", example=TYPED_BID)
    hand_label = tr("🃏 My cards")

    options_type = ColourBetOptions
    state_type = State
    move_type = Move
    fact_type = Fact
    version = 2  # 1 told the winner of a hand that was never played


GAME = ColourBet()
