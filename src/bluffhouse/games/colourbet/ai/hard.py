"""Hard play: the risk of losing this hand after each move, and a mixed choice among the safest."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

import numpy as np

from bluffhouse.games.colourbet.ai.odds import Floats, at_least
from bluffhouse.games.colourbet.ai.rivals import Rival, backers, counts, read_rivals
from bluffhouse.games.colourbet.ai.styles import Style
from bluffhouse.games.colourbet.cards import COLOURS, matching
from bluffhouse.games.colourbet.model import Bid, Doubt, Fact, Move, View

MIXING = 0.01  # a move that is this much riskier than another is played e times less often
TELL = 0.02  # what an opening is charged for each matching card that it gives away to rivals who read it
# `risks` takes rivals to go by their own cards. Those with guile read this seat's bids too, and among them a
# bid loses about this much more often than it says:
READ = 0.08
READ_AGAIN = 0.08  # more again in a colour that it has bid, since their support may only be an echo
READ_JUMP = 0.07  # more again if it skips a number
READ_OPENING = 0.04  # and this takes the place of TELL, where it comes to more
# A style has to show, but what it costs goes to whoever sits next to it.
BLUFF_PRICE = 0.05  # the risk that a bluffer in the mood accepts, to name a colour that it lacks
JUMP_PRICE = 0.1  # and to skip a number
JUMP_FEAR = 0.2  # the share of its style's caution that counts against skipping one
WARINESS = 0.5  # the share of its style's caution that hard keeps


@dataclass(frozen=True)
class Risks:
    """The chance of losing a slot in this hand."""

    doubt: float
    bids: Floats  # [colour, number]


def risks(view: View, seen: Sequence[Fact]) -> Risks:
    return _risks(view, read_rivals(view, seen))


def guarded_risks(view: View, seen: Sequence[Fact]) -> Risks:
    """With a charge for what each bid gives away."""
    rivals = read_rivals(view, seen)
    risk, guile = _risks(view, rivals), fmean(rival.manner.guile for rival in rivals)
    if not view.standing:
        held = np.array([[matching(view.hand, colour)] for colour in COLOURS])
        return Risks(risk.doubt, risk.bids + max(TELL, guile * READ_OPENING) * held)
    own = {raised.bid.colour for raised in view.bids if raised.seat == view.seat}
    again = np.array([[colour in own] for colour in COLOURS])
    jumps = np.arange(view.total + 1) > view.standing.number + 1
    return Risks(risk.doubt, risk.bids + guile * (READ + READ_AGAIN * again + READ_JUMP * jumps))


def _risks(view: View, rivals: Sequence[Rival]) -> Risks:
    ways = [rival.ways() for rival in rivals]
    joint = counts(view, ways)
    true, holds = at_least(joint), joint.sum(2, keepdims=True)  # by [colour, the next player's matches]

    after, total = rivals[0], view.total
    backed = [backers(view.bids, colour, but=(view.seat, after.seat)) for colour in COLOURS]
    shapes = after.shapes()
    doubts = np.einsum(
        "ckm,ckmn->ckn", shapes / shapes.sum(2, keepdims=True), [after.manner.doubting(n) for n in backed]
    )
    caught, passed = (doubts * (holds - true)).sum(1), ((1 - doubts) * holds).sum(1)

    # If the next player raises, the bidding may come round again. Work that risk out from the top down.
    comes_back = _comes_back(rivals)
    named, believable = _next_bid_faced(view, rivals, ways)
    facing, bids, best_raise = np.zeros(total + 1), np.ones_like(caught), 1.0
    standing = view.standing
    for number in range(total, standing.number if standing else 0, -1):
        facing[number] = named @ np.minimum(believable[:, number], best_raise)
        bids[:, number] = caught[:, number] + passed[:, number] * (comes_back[number] @ facing)
        best_raise = min(best_raise, bids[:, number].min())
    return Risks(true[COLOURS.index(standing.colour), :, standing.number].sum() if standing else 1.0, bids)


def _comes_back(rivals: Sequence[Rival]) -> Floats:
    """[number bid, number faced]: where the bidding stands after a lap, if the next player raises."""
    after, *others = rivals
    lap = after.manner.climbing
    for rival in others:
        doubts = np.einsum("km,kmn->n", rival.shapes().mean(0), rival.manner.doubting(0))
        lap = (lap * (1 - doubts)) @ rival.manner.climbing
    return lap


def _next_bid_faced(view: View, rivals: Sequence[Rival], ways: Sequence[Floats]) -> tuple[Floats, Floats]:
    """Which colour the previous player would name next time, and by [colour, number] the chance that
    such a bid would be true."""
    before = rivals[-1]
    names = before.manner.naming
    named = (before.prior * before.fit) @ names
    return named / named.sum(), at_least(counts(view, [*ways[:-1], before.ways(names)]).sum(1))


def choose(view: View, seen: Sequence[Fact], style: Style, rng: Random) -> Move:
    risk = guarded_risks(view, seen)
    lowest = view.standing.number + 1 if view.standing else 1
    bids = risk.bids[:, lowest:]
    # Doubting is weighed against the best bid alone, or the sheer number of bids would crowd it out.
    if view.standing and risk.doubt - WARINESS * style.caution + rng.gauss(0, MIXING) < bids.min():
        return Doubt()
    if rng.random() < style.bluffs:
        bids[[colour not in view.hand for colour in COLOURS]] -= BLUFF_PRICE
    if view.standing:
        bids[:, 1:] += JUMP_FEAR * style.caution - JUMP_PRICE * (rng.random() < style.jumps)
    return mixed(bids, lowest, rng)


def mixed(bids: Floats, lowest: int, rng: Random, mixing: float = MIXING) -> Bid:
    """One of the safest, from their risks by [colour, number from the lowest]."""
    [drawn] = rng.choices(range(bids.size), np.exp((bids.min() - bids) / mixing).ravel().tolist())
    colour, step = divmod(drawn, bids.shape[1])
    return Bid(lowest + step, COLOURS[colour])
