from types import MappingProxyType

from bluffhouse.games.chameleon.model import ChameleonOptions, Fact, Move, State, View
from bluffhouse.kit import PackGame, tr


class Chameleon(PackGame[ChameleonOptions, State, Move, Fact, View], from_modules=True):
    key = "chameleon"
    title = tr("Chameleon")
    aliases = ("The Chameleon",)
    symbol = "🦎"
    pitch = tr("Everyone knows the secret word but one. Give a clue, and spot who is faking.")
    minutes = 15
    seats = range(3, 9)
    usual_seats = 4
    rungs = ("mimo", "ondra", "ardea")
    short_variant = MappingProxyType({"target": "3"})
    command = "clue"
    command_about = tr("Give your clue in Chameleon")
    command_is_unseen = True
    hand_label = tr("👀 My word")
    has_talk = True

    options_type = ChameleonOptions
    state_type = State
    move_type = Move
    fact_type = Fact
    version = 2  # 1 had no fact for a round's topic, and took votes for oneself


GAME = Chameleon()
