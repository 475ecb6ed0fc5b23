from bluffhouse.games.colourbet import controls, guide, rules, scene
from bluffhouse.games.colourbet.rules import ColourBetOptions, Fact, Move, State, View
from bluffhouse.kit import Game, Seat, tr


class ColourBet(Game[ColourBetOptions, State, Move, Fact, View]):
    key = "colourbet"
    title = tr("Colour Bet")
    aliases = ("Color Bet",)
    symbol = "🌈"
    pitch = tr("Bid on everyone’s hidden cards, and doubt the liar.")
    minutes = 15
    seats = range(3, 7)
    usual_seats = 4
    styles = ("bluffer", "cautious", "reader")
    command = "bid"
    has_panel = False

    options_type = ColourBetOptions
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
    parse = staticmethod(controls.parse)
    why_not = staticmethod(controls.why_not)
    rules = staticmethod(guide.rules)
    reference = staticmethod(guide.reference)
    guidance = staticmethod(guide.guidance)
    highlights = staticmethod(guide.highlights)
    bluffs = staticmethod(guide.bluffs)

    def eliminated(self, view: View) -> tuple[Seat, ...]:
        return tuple(seat for seat, slots in enumerate(view.slots) if not slots)


GAME = ColourBet()
