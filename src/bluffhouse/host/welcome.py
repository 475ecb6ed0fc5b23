"""Whom a chat lets open or join a table or a night."""

from bluffhouse.kit import Refusal, tr
from bluffhouse.store.records import Chat
from bluffhouse.store.strain import Strain
from bluffhouse.table.lobby import NotEntitled
from bluffhouse.table.players import Actor
from bluffhouse.table.venue import Venue


def require_not_banned(chat: Chat, actor: Actor) -> None:
    if actor.id in chat.banned:
        raise Refusal(tr("An admin has barred you from this chat’s tables."))


def require_may_open(chat: Chat, actor: Actor, venue: Venue) -> None:
    require_not_banned(chat, actor)
    if chat.game_topic not in {None, venue.topic or 0}:
        raise Refusal(tr("Games belong in another topic of this group."))
    if chat.only_admins_open and not actor.is_admin:
        raise NotEntitled(tr("Only admins can open a table in this chat."))


def require_time_to_spare(strain: Strain, now: float) -> None:
    """Games under way come first."""
    if strain.is_overloaded(now):
        raise Refusal(
            tr("Sorry, I am too busy to start another game just now. Please try again in a minute.")
        )
