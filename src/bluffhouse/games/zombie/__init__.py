from bluffhouse.games.zombie import guide, rules, scene
from bluffhouse.games.zombie.rules import Fact, Move, State, ZombieOptions
from bluffhouse.kit import Game, tr


class ZombieDice(Game[ZombieOptions, State, Move, Fact, State]):
    key = "zombie"
    title = tr("Zombie Dice")
    aliases = ("Zombies",)
    symbol = "🧟"
    pitch = tr("Roll for brains, and stop before the third shotgun.")
    minutes = 10
    seats = range(2, 11)
    usual_seats = 3
    has_hand = False
    has_panel = False

    options_type = ZombieOptions
    state_type = State
    move_type = Move
    fact_type = Fact

    start = staticmethod(rules.start)
    prompt = staticmethod(rules.prompt)
    apply = staticmethod(rules.apply)
    timeout = staticmethod(rules.timeout)
    view = staticmethod(rules.view)
    menu = staticmethod(scene.menu)
    why_not = staticmethod(scene.why_not)
    narrate = staticmethod(scene.narrate)
    scene = staticmethod(scene.scene)
    rules = staticmethod(guide.rules)
    reference = staticmethod(guide.reference)
    guidance = staticmethod(guide.guidance)
    highlights = staticmethod(guide.highlights)


GAME = ZombieDice()
