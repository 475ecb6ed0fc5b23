from bluffhouse.games.sixtakes import controls, guide, rules, scene
from bluffhouse.games.sixtakes.rules import Fact, Move, SixTakesOptions, State, View
from bluffhouse.kit import Game, tr


class SixTakes(Game[SixTakesOptions, State, Move, Fact, View]):
    key = "sixtakes"
    title = tr("6 Takes")
    aliases = ("6 nimmt", "Six Takes", "Take 6", "Take Six", "Take 5", "nimmt")
    symbol = "🐮"
    pitch = tr("Everyone picks a card at once. Don’t be the sixth in a row.")
    minutes = 20
    seats = range(2, 11)
    usual_seats = 4

    options_type = SixTakesOptions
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


GAME = SixTakes()
