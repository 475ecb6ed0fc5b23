"""Hard's choice: deal the hidden cards as its reading suggests, and play each option out."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

from bluffhouse.games.loveletter.ai.habits import WIDTH
from bluffhouse.games.loveletter.ai.playout import play_out
from bluffhouse.games.loveletter.ai.reading import EXACTLY, VALUES, Reading
from bluffhouse.games.loveletter.ai.simulation import NOBODY, Flags, Rounds
from bluffhouse.games.loveletter.model import Play
from bluffhouse.kit import without

PLAYOUTS = 5000  # shared among the options
FEWEST_DEALS = 40
GUESS_NOISE = 1.1
SPITE = 0.3  # what it costs when a rival takes the last token they need, where winning the round is 1


def best(reading: Reading, legal: Sequence[Play], effort: float, rng: Random) -> Play:
    worths = weigh(reading, legal, effort, rng)
    return max(worths, key=worths.__getitem__)


def weigh(reading: Reading, legal: Sequence[Play], effort: float, rng: Random) -> dict[Play, float]:
    """The plays worth trying, each with its worth."""
    options = _worth_trying(reading, legal, rng)
    if len(options) == 1:
        return {options[0]: 0.0}
    view, chance = reading.view, np.random.default_rng(rng.getrandbits(64))
    deals = max(FEWEST_DEALS, round(effort * PLAYOUTS / len(options)))
    stakes = -SPITE * ((np.array(view.tokens) + 1) / view.goal) ** 2
    stakes[reading.me] = 1
    wins = round_winners(reading, options, deals, chance).sum(2)
    return dict(zip(options, (stakes @ wins / deals).tolist(), strict=True))


def round_winners(reading: Reading, options: Sequence[Play], deals: int, chance: Generator) -> Flags:
    """Whether the round is won, by seat, option and deal."""
    rounds = deal(reading, deals, len(options), chance)
    moves = [
        (p.card, *without(reading.view.hand, p.card), NOBODY if p.target is None else p.target, p.guess or 0)
        for p in options
    ]
    rounds.play(reading.me, *np.array(moves, np.int8).T.repeat(deals, axis=1))
    play_out(rounds, reading.me + 1, deals, chance)
    return rounds.winners().reshape(-1, len(options), deals)


def _worth_trying(reading: Reading, legal: Sequence[Play], rng: Random) -> list[Play]:
    """Only the likeliest guess for each rival, and nothing that throws the Princess away."""
    options = [play for play in legal if not play.guess and not reading.view.loses_princess(play)]
    for seat, chances in reading.odds().items():
        # A little noise, so that the guess says less about the card that is kept.
        guesses = {
            p: chances[p.guess] * rng.uniform(1, GUESS_NOISE) for p in legal if p.guess and p.target == seat
        }
        options += [max(guesses, key=guesses.__getitem__)] if guesses else []
    rng.shuffle(options)
    return options or [legal[0]]


def deal(reading: Reading, deals: int, options: int, chance: Generator) -> Rounds:
    """Every option meets the same deals, so that luck cancels out between them."""
    view, seats = reading.view, len(reading.view.held)
    spaced = (np.arange(deals) + 0.5) / deals
    held = np.array(np.unravel_index(reading.joint.cumsum().searchsorted(spaced), reading.joint.shape))
    hands = np.zeros((seats, deals), np.int8)
    hands[reading.rivals], hands[reading.me] = held, view.hand[0]
    rest = reading.unseen - EXACTLY[held].sum(0).astype(np.intp)
    deck = chance.permuted(np.repeat(np.tile(VALUES, deals), rest.ravel()).reshape(deals, -1), axis=1)

    def in_every_copy(values: ArrayLike, kind: type = np.int8) -> NDArray[Any]:
        return np.repeat(np.asarray(values, kind)[..., None], deals * options, axis=-1)

    return Rounds(
        np.tile(hands, options),
        in_every_copy([sum(pile) for pile in view.discards]),
        in_every_copy([seat in view.protected for seat in range(seats)], bool),
        in_every_copy(reading.watches, bool),
        in_every_copy(reading.unseen + np.bincount(view.hand, minlength=WIDTH)),
        np.tile(np.ascontiguousarray(deck.T, np.int8), options),
        in_every_copy(0),
    )
