"""What the rival's choices in a round say about the cards that they hold."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bluffhouse.games.fox.ai import network
from bluffhouse.games.fox.ai.network import Floats
from bluffhouse.games.fox.ai.simulation import FOLLOW, INDEX, LEAD, NONE, SWAP, Deals, Ints
from bluffhouse.games.fox.model import Fact, Kept, Opened, Played, Swapped, Trick
from bluffhouse.kit import Seat

LOOSENESS = 1.7  # the rival is taken to be so many times less sure of a move than the player network is
WHIM = 0.2  # how often they are taken to move for no reason
RECENT = 8  # choices that are studied


class Choice(NamedTuple):
    """One of the rival's moves, and the table as they saw it."""

    card: int
    changes: int  # the cards that had left or joined their hand before it
    gone: int
    decree: int
    led: int
    answer: int
    task: int
    won: int
    lost: int


def choices(rival: Seat, seen: Sequence[Fact]) -> list[Choice]:
    """This round's, with the changes counted from each choice up to now. A Woodcutter's draw is unknown,
    so it is taken to have been buried again."""
    openings = [index for index, fact in enumerate(seen) if isinstance(fact, Opened)]
    made, changes, gone, decree, tricks = [], 0, 0, NONE, [0, 0]
    trick: list[int] = []

    def note(seat: Seat, card: int, task: int, changed: int) -> None:
        nonlocal changes
        if seat == rival:
            led, answer, *_ = *trick, NONE, NONE
            made.append(
                Choice(card, changes, gone, decree, led, answer, task, tricks[seat], tricks[1 - seat])
            )
            changes ^= changed

    for fact in seen[openings[-1] :] if openings else ():
        match fact:
            case Opened():
                decree = INDEX[fact.decree]
            case Played(seat, card):
                note(seat, INDEX[card], FOLLOW if trick else LEAD, 1 << INDEX[card])
                trick.append(INDEX[card])
                gone |= 1 << INDEX[card]
            case Swapped(seat, taken, given):
                note(seat, INDEX[given], SWAP, 1 << INDEX[taken] | 1 << INDEX[given])
                decree = INDEX[given]
            case Kept(seat):
                note(seat, decree, SWAP, 0)
            case Trick():
                tricks[fact.winner] += 1
                trick.clear()
    return [choice._replace(changes=choice.changes ^ changes) for choice in made]


def fit(made: Sequence[Choice], hands: Ints) -> Floats:
    """The log of the chance that a player who now holds each of these hands made those choices."""
    card, changes, gone, decree, led, answer, task, won, lost = np.repeat(made, len(hands), axis=0).T
    zeros, at = np.zeros_like(card), np.arange(len(card))
    held = (np.tile(hands, len(made)) ^ changes)[:, None]
    then = Deals(
        held, gone[:, None], zeros, decree, led, answer, zeros, task, np.stack([won, lost], 1), zeros
    )
    rated = network.rate(then, at)
    odds = np.exp(np.maximum(rated - rated.max(1, keepdims=True), -40) / LOOSENESS)
    chance = odds[at, network.turned_cards(then, at, card)] / odds.sum(1)
    fits: Floats = (
        np.log((1 - WHIM) * chance + WHIM / (rated > network.BARRED).sum(1)).reshape(len(made), -1).sum(0)
    )
    return fits


def likely(made: Sequence[Choice], deals: Deals, count: int, trust: float) -> Ints:
    """So many rows of the deals, each as often as it explains the choices of its seat 1."""
    if not made:
        return np.arange(count)
    running = np.exp(trust * fit(made[-RECENT:], deals.hands[:, 1]), dtype=np.float64).cumsum()
    rows: Ints = running.searchsorted((np.arange(count) + 0.5) / count * running[-1])
    return rows
