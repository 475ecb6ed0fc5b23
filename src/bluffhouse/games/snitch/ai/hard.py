"""Hard play: how often the network makes each move of the kind that is due."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

from bluffhouse.games.snitch.ai import network
from bluffhouse.games.snitch.ai.network import SIZES, Step
from bluffhouse.games.snitch.ai.spots import Spots
from bluffhouse.games.snitch.cards import FACES, SPECIALISTS
from bluffhouse.games.snitch.model import Fact, Pick, Promise, Size, View

MoveT = TypeVar("MoveT")


def size_mix(view: View, seen: Sequence[Fact]) -> dict[Size, float]:
    return _mix(view, seen, Step.SIZE, [Size(int(size)) for size in SIZES])


def promise_mix(view: View, seen: Sequence[Fact]) -> dict[Promise, float]:
    return _mix(view, seen, Step.PROMISE, [Promise(face) for face in SPECIALISTS])


def pick_mix(view: View, seen: Sequence[Fact]) -> dict[Pick, float]:
    return _mix(view, seen, Step.PICK, [Pick(face) for face in FACES])


def drawn(mix: Mapping[MoveT, float], rng: Random) -> MoveT:
    return rng.choices(list(mix), list(mix.values()))[0]


def _mix(view: View, seen: Sequence[Fact], step: Step, options: Sequence[MoveT]) -> dict[MoveT, float]:
    sight = network.sight(Spots.of(view, seen), step)
    [chances] = network.chances(network.layers(network.fitted(), sight.inputs)[-1], sight)
    return {option: float(chances[n]) for n, option in enumerate(options) if sight.legal[0, n]}
