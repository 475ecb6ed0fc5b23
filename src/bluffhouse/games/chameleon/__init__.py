from bluffhouse.games.chameleon import controls, guide, library, reader, rules, scene
from bluffhouse.games.chameleon.model import ChameleonOptions, Fact, Move, State, View
from bluffhouse.kit import PackGame, tr


class Chameleon(PackGame[ChameleonOptions, State, Move, Fact, View]):
    key = "chameleon"
    title = tr("Chameleon")
    aliases = ("The Chameleon",)
    symbol = "🦎"
    pitch = tr("Everyone knows the secret word but one. Give a clue, and spot who is faking.")
    minutes = 15
    seats = range(3, 9)
    usual_seats = 4
    command = "clue"
    has_panel = False
    has_talk = True

    options_type = ChameleonOptions
    state_type = State
    move_type = Move
    fact_type = Fact

    shipped_pack = staticmethod(library.shipped_pack)
    ai_caveat = staticmethod(library.ai_caveat)
    check_pack = staticmethod(reader.check_pack)
    start_with = staticmethod(rules.start_with)
    prompt = staticmethod(rules.prompt)
    permits = staticmethod(rules.permits)
    apply = staticmethod(rules.apply)
    timeout = staticmethod(rules.timeout)
    view = staticmethod(rules.view)
    hand = staticmethod(scene.hand)
    narrate = staticmethod(scene.narrate)
    scene = staticmethod(scene.scene)
    menu = staticmethod(controls.menu)
    parse = staticmethod(controls.parse)
    why_not = staticmethod(controls.why_not)
    rules = staticmethod(guide.rules)
    reference = staticmethod(guide.reference)
    guidance = staticmethod(guide.guidance)
    highlights = staticmethod(guide.highlights)
    bluffs = staticmethod(guide.bluffs)


GAME = Chameleon()
