from bluffhouse.games.fox import controls, guide, rules, scene
from bluffhouse.games.fox.facts import Fact
from bluffhouse.games.fox.rules import FoxOptions, Move, State, View
from bluffhouse.kit import Game, tr


class Fox(Game[FoxOptions, State, Move, Fact, View]):
    key = "fox"
    title = tr("Fox in the Forest")
    aliases = ("The Fox in the Forest", "Forest")
    symbol = "🦊"
    pitch = tr("A duel of tricks: win more than your rival, but don’t get greedy.")
    minutes = 25
    seats = range(2, 3)
    usual_seats = 2

    options_type = FoxOptions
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


GAME = Fox()
