"""What is worth a remark in Love Letter."""

from collections.abc import Iterator

from bluffhouse.games.loveletter.cards import Role
from bluffhouse.games.loveletter.model import Fact, Play, Played, Showdown, View
from bluffhouse.kit.occasions import Occasion


def occasions(fact: Fact, view: View) -> Iterator[Occasion]:
    match fact:
        case Played(seat, loser=int(loser)):
            yield Occasion("bust", seat) if loser == seat else Occasion("blow", seat, loser)
        case Played(seat, Play(Role.KING, int()) | Play(Role.COMTESSE)):
            yield Occasion("bold", seat)
        case Showdown():
            yield from (Occasion("success", seat) for seat in fact.winners)
