"""Two small neural networks that `scripts/fox_train.py` fits by self-play.

The player sees what the seat on turn knows, and rates its moves. The judge sees both hands, and
estimates by how much that seat will outscore the other in the rest of the round. Both see the suits
turned so that trumps come first.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bluffhouse.games.fox.ai.simulation import (
    ANSWER_WINS,
    BIT,
    CARDS,
    FOLLOW,
    NONE,
    ONE_SUIT,
    RANK,
    SUIT_SIZE,
    SWAP,
    Deals,
    Ints,
)

Floats: TypeAlias = NDArray[np.float32]
Network: TypeAlias = list[Floats]  # each layer's weights, then its biases

PLAYER_SHAPE = (192, 96, 64, 3 * CARDS + 1)  # out: play, swap or bury each card; the wish to win this trick
JUDGE_SHAPE = (256, 64, 32, 1)
JUDGE_UNIT = 6  # points
BARRED = np.float32(-1e4)

_ALL = (1 << CARDS) - 1
_LENGTH = np.array([(1 << min(held.bit_count(), 5)) - 1 for held in range(ONE_SUIT + 1)])
_OUTPUTS = np.array([0, 0, 1, 2])  # which third of the player's outputs rates each task
# By the decree's suit: the real card at each turned position.
_REAL = (np.arange(CARDS) + SUIT_SIZE * np.arange(3)[:, None]) % CARDS


class Sight(NamedTuple):
    """What the player is shown of some deals, with the suits turned."""

    inputs: Floats
    legal: NDArray[np.bool_]
    wins: NDArray[np.bool_]  # which moves would win the trick for the follower
    third: Ints


@cache
def fitted(name: str) -> Network:
    with (files(__package__) / "weights.npz").open("rb") as file, np.load(file) as arrays:
        return [arrays[key].astype(np.float32) for key in sorted(arrays) if key.startswith(name)]


def layers(network: Network, inputs: Floats) -> list[Floats]:
    """The values at every layer, from the inputs to the outputs."""
    values = [inputs]
    for index in range(0, len(network), 2):
        sums = values[-1] @ network[index] + network[index + 1]
        values.append(sums if index == len(network) - 2 else np.maximum(sums, 0, out=sums))
    return values


def _bits(*words: Ints) -> NDArray[np.uint8]:
    return np.unpackbits(np.stack(words, 1).astype("<i8").view(np.uint8), axis=1, bitorder="little")


def _turned(cards: Ints, trump: Ints) -> Ints:
    shift = trump * SUIT_SIZE
    turned: Ints = (cards >> shift | cards << (CARDS - shift)) & _ALL
    return turned


def _with_lengths(hand: Ints) -> Ints:
    trumps, second, third = (_LENGTH[hand >> shift & ONE_SUIT] for shift in range(0, CARDS, SUIT_SIZE))
    lengths: Ints = trumps | second << 5 | third << 10
    return hand | lengths << CARDS


def _known(deals: Deals, at: Ints) -> tuple[Ints, Ints, Ints]:
    """All that the seat on turn knows, as three words of bits."""
    seat, task, decree = deals.turn[at], deals.task[at], deals.decree[at]
    led, answer, trump = deals.led[at], deals.answer[at], decree // SUIT_SIZE
    is_leader = (task != FOLLOW) & (answer == NONE)
    own, rivals = np.where(is_leader, led, answer), np.where(is_leader, NONE, led)
    own_suit = (own != NONE) << (own // SUIT_SIZE - trump) % 3
    won, lost = (1 << deals.tricks[at, seat]) - 1, (1 << deals.tricks[at, 1 - seat]) - 1
    winning = ANSWER_WINS[trump, led, answer] * 1
    return (
        _with_lengths(_turned(deals.hands[at, seat], trump)) | 1 << 48 + task | winning << 52,
        _turned(deals.gone[at, seat], trump) | won << 33 | lost << 46,
        _turned(BIT[rivals], trump) | 1 << 32 + RANK[decree] | 1 << 44 + RANK[own] | own_suit << 56,
    )


def sight(deals: Deals, at: Ints) -> Sight:
    task, led, answer, trump = deals.task[at], deals.led[at], deals.answer[at], deals.decree[at] // SUIT_SIZE
    legal = _bits(_turned(deals.legal(at), trump))[:, :CARDS].view(bool)
    wins = np.zeros_like(legal)
    follows, swaps = task == FOLLOW, task == SWAP
    wins[follows] = ANSWER_WINS[trump[follows, None], led[follows, None], _REAL[trump[follows]]]
    wins[swaps] = ANSWER_WINS[_REAL[trump[swaps]] // SUIT_SIZE, led[swaps, None], answer[swaps, None]]
    return Sight(_bits(*_known(deals, at)).astype(np.float32), legal, wins, _OUTPUTS[task])


def ratings(outputs: Floats, seen: Sight) -> Floats:
    """The log-odds of each turned card."""
    own = outputs[:, :-1].reshape(-1, 3, CARDS)[np.arange(len(outputs)), seen.third]
    return np.where(seen.legal, own + outputs[:, -1:] * seen.wins, BARRED)


def rate(deals: Deals, at: Ints) -> Floats:
    """The fitted player's `ratings`."""
    seen = sight(deals, at)
    return ratings(layers(fitted("player"), seen.inputs)[-1], seen)


def real_cards(deals: Deals, at: Ints, turned: Ints) -> Ints:
    cards: Ints = _REAL[deals.decree[at] // SUIT_SIZE, turned]
    return cards


def turned_cards(deals: Deals, at: Ints, real: Ints) -> Ints:
    return (real - deals.decree[at] // SUIT_SIZE * SUIT_SIZE) % CARDS


def judge_inputs(deals: Deals, at: Ints) -> Floats:
    rival = _turned(deals.hands[at, 1 - deals.turn[at]], deals.decree[at] // SUIT_SIZE)
    return _bits(*_known(deals, at), _with_lengths(rival)).astype(np.float32)
