"""Rounds written compactly. Seats are A to H; A deals, C is the chameleon and the word is Toast."""

from collections import Counter
from dataclasses import replace
from random import Random

from bluffhouse.games.chameleon import GAME
from bluffhouse.games.chameleon.model import ChameleonOptions, Clue, Pass, Remark, Vote
from bluffhouse.kit import Match, Mind

A, B, C, D, E = range(5)
TOAST, PORRIDGE, PANCAKES, COFFEE, BOILED_EGG = range(5)
PLAIN_WORDS = "\nCow\nDentist\nPiano\nVolcano\nCoffee\n"
WORDS = """
Toast | crumbs, golden, burnt, soldiers
Porridge | bears, warm, lumpy, oats
Pancakes | flip, golden, stack, syrup
Coffee | beans, warm, bitter, mug
Boiled egg | timer, shell, yolk, soldiers
"""


def pack_of(words=WORDS, topics=6):
    return GAME.check_pack("\n".join(f"Breakfast {number}{words}" for number in range(topics))).pack


def dealt(seats=5, *, pack=None, options=None, **fields):
    match, _ = Match.start(GAME, ChameleonOptions(**options or {}), seats, bytes(32), pack or pack_of())
    fields = {"dealer": A, "chameleon": C, "word": TOAST, **fields}
    return Match(GAME, match.secret, replace(match.state, **fields))


def after_clues(match, *clues):
    for clue in clues:
        match, _ = match.play(match.prompt.awaited[0], Clue(clue))
    return match


def voting(seats=5, **setup):
    return after_clues(dealt(seats, **setup), *["tasty"] * seats)


def after_votes(votes, match=None, **setup):
    """Each letter is the next seat's vote, and a dash lets that seat's time run out."""
    match = match or voting(len(votes), **setup)
    for seat, letter in enumerate(votes):
        ballot = Pass() if letter == "-" else Vote(ord(letter) - ord("A"))
        match, _ = match.play(seat, ballot, by_clock=letter == "-")
    return match


def ai_move(match, seat, level, seed=0):
    return GAME.choose(match.view(seat), [], match.ask(seat).moves, Mind(level), Random(seed))


def choices(match, seat, level, times=40):
    """How often an AI in that seat makes each move, once it has had its say."""

    def choice(match, seed):
        move = ai_move(match, seat, level, seed)
        return choice(match.play(seat, move)[0], seed) if isinstance(move, Remark) else move

    return Counter(choice(match, seed) for seed in range(times))
