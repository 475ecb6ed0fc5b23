from bluffhouse.games.coup import controls, guide, news, rules, scene
from bluffhouse.games.coup.facts import Fact
from bluffhouse.games.coup.moves import Move
from bluffhouse.games.coup.state import CoupOptions, State, View
from bluffhouse.kit import Game, Seat, tr, trc


class Coup(Game[CoupOptions, State, Move, Fact, View]):
    key = "coup"
    title = trc("game", "Coup")
    aliases = ("Coup d’état",)
    symbol = "🎭"
    pitch = tr("Claim any character you like, and hope that nobody calls your bluff.")
    minutes = 15
    seats = range(2, 9)
    usual_seats = 4

    options_type = CoupOptions
    state_type = State
    move_type = Move
    fact_type = Fact

    start = staticmethod(rules.start)
    prompt = staticmethod(rules.prompt)
    apply = staticmethod(rules.apply)
    timeout = staticmethod(rules.timeout)
    view = staticmethod(rules.view)
    hand = staticmethod(scene.hand)
    scene = staticmethod(scene.scene)
    narrate = staticmethod(news.narrate)
    menu = staticmethod(controls.menu)
    why_not = staticmethod(controls.why_not)
    rules = staticmethod(guide.rules)
    reference = staticmethod(guide.reference)
    guidance = staticmethod(guide.guidance)
    highlights = staticmethod(guide.highlights)
    bluffs = staticmethod(guide.bluffs)

    def eliminated(self, view: View) -> tuple[Seat, ...]:
        return tuple(seat for seat in range(len(view.coins)) if not view.hidden(seat))


GAME = Coup()
