"""Play by rules of thumb, which a temperament bends."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from bluffhouse.games.coup.cards import Hand, Role, copies
from bluffhouse.games.coup.model import (
    COSTS,
    GAINS,
    MOST_STOLEN,
    Act,
    Action,
    Block,
    Blocked,
    Challenge,
    Claim,
    Declared,
    Done,
    Fact,
    Foiled,
    Judge,
    Judged,
    Keep,
    Lose,
    Lost,
    Move,
    Pass,
    Proof,
    Settled,
    Show,
    ShowAll,
    View,
)
from bluffhouse.kit import Seat, without

WORTH: dict[Role, float] = {
    "duke": 5,
    "captain": 4,
    "assassin": 3.5,
    "contessa": 3,
    "inquisitor": 2.5,
    "ambassador": 2,
}


@dataclass(frozen=True)
class Temperament:
    bluff: float = 0  # how often it considers a character that it lacks
    doubt: float = 0  # how often it challenges on a hunch
    whim: float = 0.1  # the noise, in coins, on what it thinks an action is worth
    attentive: bool = True  # counts cards, remembers blocks and fights for its last card
    wary: bool = False  # challenges those who claim more characters than they have cards
    scrupulous: bool = False  # will not lie even to save its last card


def choose(view: View, seen: Sequence[Fact], legal: Sequence[Move], temper: Temperament, rng: Random) -> Move:
    if not view.stack:
        return _act(view, seen, [move for move in legal if isinstance(move, Act)], temper, rng)
    if Pass() in legal:
        return _respond(view, seen, legal, temper, rng)
    return proof(view) or max(legal, key=lambda move: _pick_worth(view, move) + rng.gauss(0, temper.whim))


def proof(view: View) -> Move | None:
    """The move that wins the challenge in progress, if there is one."""
    step = view.stack[-1]
    if isinstance(step, Proof) and step.claim.fits(view.hand):
        return Show(step.claim.role) if step.claim.role else ShowAll()
    return None


def is_lie(view: View, move: Move) -> bool:
    if isinstance(move, Block):
        return move.role not in view.hand
    claim = view.claim_for(move.action) if isinstance(move, Act) else None
    return claim is not None and not claim.fits(view.hand)


def unseen(view: View, role: Role) -> int:
    """How many copies are neither lost nor in this seat's hands."""
    return copies(len(view.lost)) - sum(cards.count(role) for cards in (*view.lost, view.hand, view.drawn))


def _act(view: View, seen: Sequence[Fact], legal: Sequence[Act], temper: Temperament, rng: Random) -> Act:
    walls = _walls(seen) if temper.attentive else set()
    daring = rng.random() < temper.bluff

    def is_open(act: Act) -> bool:
        claim = view.claim_for(act.action)
        if claim and not claim.fits(view.hand) and not (daring and claim.role and unseen(view, claim.role)):
            return False
        return not any((seat, act.action) in walls and view.blocks(act, seat) for seat in view.living)

    return max(filter(is_open, legal), key=lambda act: _act_worth(view, act) + rng.gauss(0, temper.whim))


def _walls(seen: Sequence[Fact]) -> set[tuple[Seat, Action]]:
    """Who has blocked what, and has not changed cards since."""
    walls: set[tuple[Seat, Action]] = set()
    for fact in seen:
        match fact:
            case Foiled(_, act, block):
                walls.add((block.seat, act.action))
            case Done(seat, Act("tax")):
                walls.add((seat, "aid"))
            case Done(seat, Act("exchange")) | Settled(_, Claim(seat)):
                walls = {wall for wall in walls if wall[0] != seat}
    return walls


def _act_worth(view: View, act: Act) -> float:
    """Roughly in coins."""
    target = view.turn if act.target is None else act.target
    threat = 0.5 * view.hidden(target) + 0.1 * view.coins[target]
    match act.action:
        case "coup":
            return 7 + threat
        case "assassinate":
            finishes = len(view.living) == 2 and view.coins[view.turn] >= COSTS["coup"]
            return (4 if finishes else 5) + threat
        case "steal":
            return min(MOST_STOLEN, view.coins[target]) * (1.7 if len(view.living) == 2 else 1.1) + threat / 5
        case "embezzle":
            return view.treasury
        case "exchange":
            return 0.5 if {"duke", "captain"} & set(view.hand) else 2.2
        case "interrogate":
            return 0.6
        case "convert":
            return -1
    return GAINS[act.action]


def _respond(
    view: View, seen: Sequence[Fact], legal: Sequence[Move], temper: Temperament, rng: Random
) -> Move:
    claim = view.open_claim
    if claim and temper.attentive and _is_surely_false(view, claim):
        return Challenge()
    blocks = [move for move in legal if isinstance(move, Block)]
    if honest := [block for block in blocks if block.role in view.hand]:
        return honest[0]
    if claim and temper.wary and _claims_too_much(view, seen, claim) and rng.random() < 0.5:
        return Challenge()
    credible = [block for block in blocks if unseen(view, block.role) and not temper.scrupulous]
    desperate = temper.attentive and is_fatal(view)
    if credible and (desperate or rng.random() < temper.bluff):
        return rng.choice(credible)
    if claim and (desperate or rng.random() < temper.doubt):
        return Challenge()
    return Pass()


def _is_surely_false(view: View, claim: Claim) -> bool:
    held = {peek.role for peek in view.peeks if peek.target == claim.seat}
    if claim.role is None:
        return "duke" in held
    return not unseen(view, claim.role) or (len(held) == view.hidden(claim.seat) and claim.role not in held)


def _claims_too_much(view: View, seen: Sequence[Fact], claim: Claim) -> bool:
    roles: set[Role] = set()
    for fact in reversed(seen):
        match fact:
            case Declared(claim=Claim(seat, role)) | Blocked(Claim(seat, role)) if (
                seat == claim.seat and role
            ):
                roles.add(role)
            case (
                Done(seat, Act("exchange")) | Settled(_, Claim(seat)) | Lost(seat) | Judged(_, seat, True)
            ) if seat == claim.seat:
                break  # its hand has changed since any earlier claim
    return len(roles) > view.hidden(claim.seat)


def is_fatal(view: View) -> bool:
    """Whether letting this pass loses the game, now or to the last rival's next coup."""
    act, seat = view.act, view.seat
    assert act is not None
    assert seat is not None
    if len(view.hand) > 1:
        return False
    if act.action == "assassinate" and act.target == seat:
        return True
    if len(view.living) > 2:
        return False
    [rival] = view.rivals(seat)
    stolen = min(MOST_STOLEN, view.coins[seat]) if act.action == "steal" else 0
    gain = GAINS.get(act.action, stolen) if view.turn == rival and len(view.stack) == 1 else 0
    strikes_first = (
        view.turn == rival and view.hidden(rival) == 1 and view.coins[seat] - stolen >= COSTS["coup"]
    )
    return view.coins[rival] + gain >= COSTS["coup"] and not strikes_first


def _pick_worth(view: View, move: Move) -> float:
    match move:
        case Keep(cards):
            return _hand_worth(cards)
        case Lose(role) | Show(role):
            return _hand_worth(without(view.hand, role))
        case Judge(swap):
            return swap * (WORTH[view.peeks[-1].role] - 3.2)
    return 0


def _hand_worth(cards: Hand) -> float:
    return sum(WORTH[role] for role in dict.fromkeys(cards))
