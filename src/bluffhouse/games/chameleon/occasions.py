"""What is worth a remark in Chameleon."""

from collections.abc import Iterator

from bluffhouse.games.chameleon.model import Counted, Fact, Revealed, View, most_voted
from bluffhouse.kit.occasions import Occasion


def occasions(fact: Fact, view: View) -> Iterator[Occasion]:
    match fact:
        case Counted(votes=votes):
            for accused in most_voted(votes):
                yield Occasion("blow", votes.index(accused), accused)
        case Revealed() if not fact.caught:
            yield Occasion("betrayal", fact.chameleon)
        case Revealed():
            yield Occasion("success" if fact.guessed else "caught", fact.chameleon)
