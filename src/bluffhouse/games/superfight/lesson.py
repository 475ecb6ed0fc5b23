"""A guided first game for three: the learner judges one fight and wins the next two.

The cards come from the match as it is dealt, so the lesson works with any pack.
"""

from importlib import import_module

from bluffhouse.games.superfight.boasts import say
from bluffhouse.games.superfight.faces import mark
from bluffhouse.games.superfight.model import Argue, Boast, Move, Rest, SuperfightOptions, View, Vote
from bluffhouse.games.superfight.pack import shipped_pack
from bluffhouse.i18n import Voice
from bluffhouse.kit import Command, Lesson, LessonMove, Match, Seat, Who, Words, tidy, tr

SECRET = b"lesson 1"  # the two rivals fight first
OPTIONS = {"target": "2"}
YOU, FIRST, SECOND = range(3)


class _Script:
    """Plays each move as it is written, to see what is dealt next."""

    def __init__(self, language: str) -> None:
        game = import_module(__package__).GAME  # not yet made when this module is imported
        self.match, _ = Match.start(game, SuperfightOptions.parse(OPTIONS), 3, SECRET, shipped_pack(language))
        self.voice = Voice(language)
        self.moves: list[LessonMove[Move]] = []

    @property
    def view(self) -> View:
        view: View = self.match.view(YOU)
        return view

    def play(self, seat: Seat, move: Move, teaching: Words = "", typed: str = "") -> None:
        self.match, _ = self.match.play(seat, move)
        self.moves.append(LessonMove(seat, move, teaching, typed))

    def pick(self, seat: Seat, teaching: Words = "") -> None:
        ask = self.match.ask(seat)
        assert ask
        self.play(seat, ask.moves[0], teaching)

    def build(self, seat: Seat) -> None:
        self.pick(seat)
        self.pick(seat)

    def argue(self, position: int, teaching: Words) -> None:
        boast = Boast("power", 0, position, position, opening=position)
        example = say(boast, *(side.fighter for side in self.view.own_first))
        words = tidy(self.voice(example))  # as a typed argument is
        self.play(YOU, Argue(words), teaching, words)


def lesson(language: str) -> Lesson[Move]:
    script, rest, argue = _Script(language), tr("🎤 I rest my case"), Command("argue")
    script.build(FIRST)
    script.build(SECOND)
    script.play(FIRST, Boast("power", 0, 1, 1, opening=0))
    script.play(SECOND, Boast("flaw", 1, 1, 1, opening=0))
    vote = tr("{corner} Vote for {who}", corner=mark(script.view, FIRST), who=Who(FIRST))
    script.play(
        YOU,
        Vote(FIRST),
        tr(
            "Two players fight, and the rest judge who would win. There is no right answer. "
            "This time, tap “{button}”.",
            button=vote,
        ),
    )

    script.pick(
        YOU,
        tr(
            "The winner stays on, and you challenge. "
            "Your fighter starts with one of three secret characters. Tap “{button}”.",
            button=tr("Card {number}", number=1),
        ),
    )
    script.pick(
        YOU,
        tr(
            "Now give it an attribute. The deck will add a second one, for better or worse. Tap “{button}”.",
            button=tr("Card {number}", number=4),
        ),
    )
    script.play(FIRST, Boast("flaw", 0, 1, 2, opening=2))
    script.argue(
        1,
        tr(
            "Cards win nothing by themselves: you must convince the voters. "
            "Use {command} to say why you win.",
            command=argue,
        ),
    )
    script.play(
        YOU,
        Rest(),
        tr("The votes are not counted until both fighters have finished. Tap “{button}”.", button=rest),
    )
    script.play(SECOND, Vote(YOU))

    script.build(SECOND)
    script.play(SECOND, Boast("power", 1, 1, 1, opening=3))
    script.argue(
        2,
        tr(
            "You are the champion, with the same fighter. Even a bad attribute is a good story. "
            "Use {command} to tell it.",
            command=argue,
        ),
    )
    script.play(
        YOU, Rest(), tr("Each win is a point, and one more takes this game. Tap “{button}”.", button=rest)
    )
    script.play(FIRST, Vote(YOU))
    closing = tr("You won! With friends, the funniest argument often beats the strongest fighter.")
    return Lesson(3, YOU, OPTIONS, SECRET, tuple(script.moves), closing)
