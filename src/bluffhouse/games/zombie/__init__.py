from types import MappingProxyType

from bluffhouse.games.zombie.model import Fact, Move, State, View, ZombieOptions
from bluffhouse.kit import Game, tr


class ZombieDice(Game[ZombieOptions, State, Move, Fact, View], from_modules=True):
    key = "zombie"
    title = tr("Zombie Dice")
    aliases = ("Zombies",)
    symbol = "🧟"
    pitch = tr("Roll for brains, and stop before the third shotgun.")
    minutes = 10
    seats = range(2, 11)
    usual_seats = 3
    rungs = ("mimo", "zefi", "ondra", "ardea")
    short_variant = MappingProxyType({"target": "8"})
    has_hand = False
    hand_label = tr("🎲 My dice")

    options_type = ZombieOptions
    state_type = State
    move_type = Move
    fact_type = Fact
    version = 2  # rolls carry their tally, and the last turns are announced


GAME = ZombieDice()
