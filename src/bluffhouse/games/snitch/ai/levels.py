"""How easy and medium size a heist, what they mean to play, and what they say they will."""

from random import Random

import numpy as np

from bluffhouse.games.snitch.ai.odds import Outlook, outlook, plain_plays
from bluffhouse.games.snitch.cards import SPECIALISTS, Crew, Face, Specialist, missing
from bluffhouse.games.snitch.model import View
from bluffhouse.games.snitch.rules import SMALLEST_CONTRACT
from bluffhouse.kit import Seat

WHIM = 0.45  # how often easy snitches, whatever the contract
FAIR_GAIN = {3: 2.5, 4: 2.7, 5: 3.1}  # by seats: about the lead that a snitch gains from a doomed heist
WAVERING = 0.25  # in coins, so that medium's snitches cannot be read off the board
WORD_OF_HONOUR = 0.05  # in coins: what another specialist must gain to be worth a broken promise


def own_seat(view: View) -> Seat:
    assert view.seat is not None
    return view.seat


def sizes(view: View) -> list[int]:
    return list(range(SMALLEST_CONTRACT, view.seats + 1))


def held(view: View) -> list[Specialist]:
    return [face for face in SPECIALISTS if face in view.hand]


def gaps(view: View) -> Crew:
    """The contract's cards that no rival has promised."""
    return missing(view.contract, (face for seat, face in enumerate(view.promises) if seat != view.seat))


def best_specialist(view: View, odds: Outlook) -> Specialist | None:
    def merit(face: Specialist) -> float:
        promised = face == view.promises[own_seat(view)]
        # Between equals, help the heist, and then keep the hand varied for later contracts.
        tie_break = 0.1 * odds.success[face] + 0.01 * (face in gaps(view)) + 0.002 * view.hand.count(face)
        return odds.lead[face] + WORD_OF_HONOUR * promised + tie_break

    return max(held(view), key=merit, default=None)


def cover_story(view: View, rng: Random) -> Specialist:
    """A snitch's promise: it makes the heist look safe, and keeps others from filling the gap."""
    return rng.choice(gaps(view) or view.contract)


# Easy pays no heed to promises or to the odds.


def easy_specialist(view: View, rng: Random) -> Specialist | None:
    useful = [face for face in held(view) if face in view.contract] or held(view)
    return rng.choice(useful) if useful else None


def easy_pick(view: View, rng: Random) -> Face:
    if not held(view) or ("snitch" in view.hand and rng.random() < WHIM):
        return "snitch"
    promise = view.promises[own_seat(view)]
    return promise if promise and promise in view.hand else rng.choice(held(view))


# Medium takes promises at their usual worth, and expects rivals to spread their snitches evenly.


def plain_outlook(view: View) -> Outlook:
    plays = plain_plays(view.contract, view.promises, view.snitches, view.rounds_left)
    return outlook(view, np.delete(plays, own_seat(view), 0))


def medium_size(view: View, rng: Random) -> int:
    """A fragile heist while it has more snitches than its rivals, and a safe one while it has fewer."""
    edge = view.snitches[own_seat(view)] * view.seats - sum(view.snitches)
    return view.seats if edge > 0 else SMALLEST_CONTRACT if edge < 0 else rng.choice(sizes(view))


def medium_pick(view: View, rng: Random) -> Face:
    odds = plain_outlook(view)
    loyal = best_specialist(view, odds)
    if loyal is None or "snitch" not in view.hand:
        return loyal or "snitch"
    # A snitch is worth keeping while there are many rounds in which to find it a better use.
    pace = min(1, view.snitches[own_seat(view)] / view.rounds_left)
    price = (FAIR_GAIN[view.seats] + rng.gauss(0, WAVERING)) * (1 - pace**3)
    return "snitch" if odds.lead["snitch"] - odds.lead[loyal] > price else loyal
