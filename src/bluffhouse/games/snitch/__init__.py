from bluffhouse.games.snitch import controls, guide, rules, scene
from bluffhouse.games.snitch.model import Fact, Move, SnitchOptions, State, View
from bluffhouse.kit import Game, tr


class Snitch(Game[SnitchOptions, State, Move, Fact, View]):
    key = "snitch"
    title = tr("Snitch")
    symbol = "🐀"
    pitch = tr("Plan heists together, and sell out the crew when it pays.")
    minutes = 15
    seats = range(3, 6)
    usual_seats = 4
    has_talk = True

    options_type = SnitchOptions
    state_type = State
    move_type = Move
    fact_type = Fact

    start = staticmethod(rules.start)
    prompt = staticmethod(rules.prompt)
    apply = staticmethod(rules.apply)
    timeout = staticmethod(rules.timeout)
    view = staticmethod(rules.view)
    hand = staticmethod(scene.hand)
    narrate = staticmethod(scene.narrate)
    scene = staticmethod(scene.scene)
    menu = staticmethod(controls.menu)
    why_not = staticmethod(controls.why_not)
    rules = staticmethod(guide.rules)
    reference = staticmethod(guide.reference)
    guidance = staticmethod(guide.guidance)
    highlights = staticmethod(guide.highlights)
    bluffs = staticmethod(guide.bluffs)


GAME = Snitch()
