"""Bold duels with the Baron, sly drops the Comtesse when it need not, and an aim picks the target."""

from collections.abc import Sequence

from bluffhouse.games.loveletter.cards import Role, playable
from bluffhouse.games.loveletter.model import Fact, Play, Played, View
from bluffhouse.kit import Seat, without
from bluffhouse.kit.rivals import Trait


def whims(view: View, legal: Sequence[Play]) -> list[Play]:
    return [play for play in legal if not view.loses_princess(play)]


def shows(view: View, seen: Sequence[Fact], move: Play) -> dict[Trait, bool]:
    traits: dict[Trait, bool] = {}
    if len(cards := playable(view.hand)) > 1:
        if Role.BARON in cards:
            traits["bold"] = move.card == Role.BARON
        if Role.COMTESSE in cards:
            traits["sly"] = move.card == Role.COMTESSE
    open_to = [
        seat for seat, held in enumerate(view.held) if held and seat not in (view.seat, *view.protected)
    ]
    if move.target is not None and move.target in open_to:
        if len(tokens := {view.tokens[seat] for seat in open_to}) > 1:
            traits["leader"] = view.tokens[move.target] == max(tokens)
        if len(open_to) > 1 and (attacker := _last_attacker(view, seen)) in open_to:
            traits["grudge"] = move.target == attacker
    return traits


def _last_attacker(view: View, seen: Sequence[Fact]) -> Seat | None:
    played = (fact for fact in reversed(seen) if isinstance(fact, Played))
    return next((each.seat for each in played if each.play.target == view.seat != each.seat), None)


def second_thoughts(view: View, seen: Sequence[Fact], legal: Sequence[Play], move: Play) -> list[Play]:
    if move.target in view.known:
        return []  # it is acting on a card that it has seen
    unseen = view.unseen

    def is_sensible(play: Play) -> bool:
        if play.card == move.card:
            return play.guess == move.guess and move.target != view.seat
        [kept] = without(view.hand, play.card)
        if play.card == Role.BARON:
            return kept >= Role.HANDMAID
        return play.card == Role.COMTESSE or (move.card == Role.BARON and play.card < Role.KING)

    options = (
        play
        for play in whims(view, legal)
        if is_sensible(play) and play.target != view.seat and play.target not in view.known
    )
    return sorted(options, key=lambda play: (play.card != move.card, -unseen[play.guess or Role.GUARD]))
