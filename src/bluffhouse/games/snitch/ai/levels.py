"""How each level sizes a heist, what it means to play, and what it says it will."""

from collections.abc import Sequence
from math import exp
from random import Random

import numpy as np

from bluffhouse.games.snitch.ai import forecast
from bluffhouse.games.snitch.ai.odds import Outlook, outlook, plain_plays, steady_pace
from bluffhouse.games.snitch.ai.reading import USUAL_DOOM, read
from bluffhouse.games.snitch.cards import SPECIALISTS, Crew, Face, Specialist, missing
from bluffhouse.games.snitch.model import Fact, View
from bluffhouse.games.snitch.rules import SMALLEST_CONTRACT
from bluffhouse.kit import Seat

WHIM = 0.45  # how often easy snitches, whatever the contract
FAIR_GAIN = {3: 2.5, 4: 2.7, 5: 3.1}  # by seats: about the lead that a snitch gains from a doomed heist
WAVERING = 0.25  # in coins, so that medium's snitches cannot be read off the board
WORD_OF_HONOUR = 0.05  # in coins: what another specialist must gain to be worth a broken promise
PLAY_OUTS = 800
FEWEST_PLAY_OUTS = 100
# A firmer forecast wins more from medium, but leaves the largest heists to a rival who snitches on them all.
CONVICTION = 20  # how firmly hard follows its forecast, which is surer as the end nears
APPETITE = 8  # how much it favours doomed heists
RESTRAINT = 0.7  # how much it shuns heists that can succeed without it
BRAVADO = 0.3  # how often hard, though loyal, promises a needed card that it lacks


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


# Hard reads each rival from the past heists, and plays for the match rather than for coins.


def search(effort: float, rng: Random) -> tuple[int, np.random.Generator]:
    return max(FEWEST_PLAY_OUTS, round(PLAY_OUTS * effort)), np.random.default_rng(rng.getrandbits(64))


def hard_size(view: View, seen: Sequence[Fact], effort: float, rng: Random) -> int:
    values = forecast.value_of_sizes(view, read(view, seen), sizes(view), *search(effort, rng))
    return sizes(view)[values.index(max(values))]


def hard_pick(view: View, seen: Sequence[Fact], effort: float, rng: Random) -> Face:
    reading = read(view, seen)
    odds = outlook(view, reading.plays)
    loyal = best_specialist(view, odds)
    if loyal is None or "snitch" not in view.hand:
        return loyal or "snitch"
    staying, selling = forecast.value_of_picks(view, reading, [loyal, "snitch"], *search(effort, rng))
    return "snitch" if rng.random() < hard_snitching(view, odds, staying, selling) else loyal


def hard_snitching(view: View, odds: Outlook, staying: float, selling: float) -> float:
    """How often hard snitches, given its chance of winning either way."""
    # Rivals who reason alike would all wait for the same heist, so close calls go by a steady pace.
    pace = steady_pace(view.snitches[own_seat(view)], view.rounds_left)
    edge = (selling - staying) / (selling + staying + 1e-9)
    doom, dispensable = 1 - odds.success["snitch"], len(view.contract) < view.seats
    temptation = APPETITE * (doom - USUAL_DOOM) - RESTRAINT * dispensable
    urge = pace * exp(CONVICTION * edge / view.rounds_left + temptation)
    return urge / (urge + 1 - pace)


def hard_promise(view: View, seen: Sequence[Fact], effort: float, rng: Random) -> Specialist:
    # It is only an intention, to be weighed again once all have spoken, so a rough search will do.
    intent = hard_pick(view, seen, effort / 4, rng)
    if intent == "snitch" or (intent not in view.contract and rng.random() < BRAVADO):
        return cover_story(view, rng)
    return intent
