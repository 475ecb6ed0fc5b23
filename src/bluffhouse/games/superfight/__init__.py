from collections.abc import Mapping
from types import MappingProxyType

from bluffhouse.games.superfight.model import Fact, Move, State, SuperfightOptions, View
from bluffhouse.kit import PackGame, tr

CROWD = 7


class Superfight(PackGame[SuperfightOptions, State, Move, Fact, View], from_modules=True):
    key = "superfight"
    title = tr("Superfight")
    aliases = ("fight",)
    symbol = "🥊"
    pitch = tr("Build an absurd fighter, then argue that it would win.")
    minutes = 20
    seats = range(3, 33)
    usual_seats = 5
    rungs = ("mimo", "ondra", "ardea")
    short_variant = MappingProxyType({"target": "2"})
    command = "argue"
    command_about = tr("Make your case in Superfight")
    has_talk = True
    has_review = False
    pack_parts = 2

    options_type = SuperfightOptions
    state_type = State
    move_type = Move
    fact_type = Fact
    version = 2  # the count now waits for the fighters. What version 1 stored reads as it is.

    def suggested_variant(self, seats: int, *, night: bool = False) -> Mapping[str, str]:
        # While the winner stays on, a big table's game ends before most have held a card.
        return {"format": "bracket"} if night or seats >= CROWD else {}


GAME = Superfight()
