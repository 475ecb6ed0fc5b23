"""Playing a card: which one, on whom, and with what guess."""

from collections.abc import Sequence

from bluffhouse.games.loveletter.cards import AIMED, Role, playable
from bluffhouse.games.loveletter.faces import named
from bluffhouse.games.loveletter.model import Play, View
from bluffhouse.kit import Choice, Menu, Seat, Who, Words, join, rows, spaced, tr
from bluffhouse.kit.value import replace

DEEDS = {
    Role.GUARD: tr("guess a card"),
    Role.SPY: tr("see a card"),
    Role.BARON: tr("compare cards"),
    Role.HANDMAID: tr("be safe"),
    Role.PRINCE: tr("force a discard"),
    Role.KING: tr("swap cards"),
    Role.COMTESSE: tr("no effect"),
    Role.PRINCESS: tr("lose the round"),
}
WHOM = {
    Role.GUARD: tr("Whose card will you guess?"),
    Role.SPY: tr("Whose card will you look at?"),
    Role.BARON: tr("Who will you compare cards with? The lower card is out."),
    Role.PRINCE: tr("Who must discard their card and draw another?"),
    Role.KING: tr("Who will you swap cards with?"),
}


def menu(view: View, moves: Sequence[Play]) -> Menu[Play]:
    roles = dict.fromkeys(view.hand)
    return Menu(tuple((_card(view, role, [move for move in moves if move.card == role]),) for role in roles))


def _card(view: View, role: Role, moves: Sequence[Play]) -> Choice[Play]:
    targets = list(dict.fromkeys(move.target for move in moves))
    deed = DEEDS[role]
    if not moves:
        deed = tr("🚫 not now")
    elif targets == [None] and role in AIMED:
        deed = tr("no effect")
    elif targets == [view.seat]:
        deed = tr("on yourself")
    choice: Choice[Play] = Choice(role.key, join([named(role), deed], ": "), card=role.key)
    if len(targets) > 1:
        aims = (_target(view, seat, moves) for seat in targets if seat is not None)
        return replace(choice, then=Menu(rows(aims, 2), WHOM[role]))
    return _finish(view, choice, moves) if moves else choice


def _target(view: View, seat: Seat, moves: Sequence[Play]) -> Choice[Play]:
    choice: Choice[Play] = Choice(str(seat), tr("Myself") if seat == view.seat else Who(seat))
    return _finish(view, choice, [move for move in moves if move.target == seat])


def _finish(view: View, choice: Choice[Play], moves: Sequence[Play]) -> Choice[Play]:
    """Lead a choice that has settled the card and the target on to its move."""
    move = moves[0]
    if move.guess and move.target is not None:
        unseen = view.unseen
        guesses = (
            Choice(each.guess.key, spaced(named(each.guess), f"×{unseen[each.guess]}"), each)
            for each in moves
            if each.guess
        )
        question = tr(
            "Which card does {who} hold? The numbers count the copies still hidden.", who=Who(move.target)
        )
        return replace(choice, then=Menu(rows(guesses, 2), question))
    if view.loses_princess(move):
        sure = Choice("sure", tr("Yes, knock me out"), move, tone="danger")
        question = tr("This throws the Princess away and puts you out of the round. Are you sure?")
        return replace(choice, then=Menu(((sure,),), question))
    return replace(choice, move=move)


def why_not(view: View, keys: Sequence[str]) -> Words | None:
    role = next((role for role in view.hand if role.key == keys[0]), None)
    if role is None:
        return tr("You do not hold that card.")
    if role not in playable(view.hand):
        return tr("With the King or a Prince in your hand, you must play the Comtesse.")
    if role == Role.GUARD and Role.GUARD.key in keys[1:]:
        return tr("A Guard may guess any card but Guard.")
    for seat, held in enumerate(view.held):
        if str(seat) in keys[1:] and not held:
            return tr("{who} is out of this round.", who=Who(seat))
        if str(seat) in keys[1:] and seat in view.protected:
            return tr("The Handmaid protects {who} until their next turn.", who=Who(seat))
    return None
