"""Matches in which A and B fight first, with the marker on A."""

from functools import cache
from itertools import count

from bluffhouse.games.superfight import GAME
from bluffhouse.games.superfight.cards import Card
from bluffhouse.games.superfight.model import Rest, Vote
from bluffhouse.kit import Match

A, B, C, D = range(4)


def listed(word, how_many):
    return "".join(f"{word} {number}\n" for number in range(how_many))


@cache
def plain_pack(characters, attributes):
    return GAME.check_parts([listed("Owl", characters), listed("has hat", attributes)]).pack


def opening(seats=4, pack=None, **options):
    for seed in count():
        match, _ = Match.start(GAME, GAME.options_type(**options), seats, str(seed).encode(), pack)
        if [corner.seat for corner in match.state.corners] == [A, B]:
            return match
    raise AssertionError


def knockout(seats, pack=None, seed=0):
    return Match.start(GAME, GAME.options_type(format="bracket"), seats, bytes([seed]), pack)[0]


def played(match, *moves):
    for seat, move in moves:
        match, _ = match.play(seat, move)
    return match


def built(match):
    while match.prompt.kind in {"build", "swap"}:
        seat = match.prompt.awaited[0]
        match = played(match, (seat, match.ask(seat).moves[0]))
    return match


def fighters(match):
    return {side.seat: side.fighter for side in match.view(None).sides}


def voters(match):
    return [seat for seat in match.prompt.asks if seat not in fighters(match)]


def rested(match):
    """The next fight, with both cases rested."""
    match = built(match)
    return played(match, *((seat, Rest()) for seat in fighters(match) if match.ask(seat).needed))


def won_by(match, winner):
    match = rested(match)
    return played(match, *((seat, Vote(winner)) for seat in voters(match)))


def fighter(*cards):
    """From cards written as "text" or "text|trait trait"."""
    parts = (card.partition("|") for card in cards)
    return tuple(
        Card("attributes" if number else "characters", number, text, tuple(traits.split()))
        for number, (text, _, traits) in enumerate(parts)
    )
