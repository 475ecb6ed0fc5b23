from bluffhouse.games.loveletter import controls, guide, rules, scene
from bluffhouse.games.loveletter.model import Fact, LoveLetterOptions, Play, State, View
from bluffhouse.kit import Game, tr


class LoveLetter(Game[LoveLetterOptions, State, Play, Fact, View]):
    key = "loveletter"
    title = tr("Love Letter")
    aliases = ("Love Letters", "Letter")
    symbol = "💌"
    pitch = tr("Hold one card, work out your rivals’, and knock them out.")
    minutes = 20
    seats = range(2, 5)
    usual_seats = 4

    options_type = LoveLetterOptions
    state_type = State
    move_type = Play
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


GAME = LoveLetter()
