"""Opening nights and changing them. Every front end, the clock and a night's tables come through `submit`."""

import secrets
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from bluffhouse import steady
from bluffhouse.host import neighbours, welcome
from bluffhouse.host.reports import report_on
from bluffhouse.kit import Command, Refusal, tr
from bluffhouse.night import course, guests, planning, scoring
from bluffhouse.night.calendar import Plan
from bluffhouse.night.model import House, Night, NightChange, NightOutcome
from bluffhouse.store import nights as stored
from bluffhouse.store.transaction import Transaction
from bluffhouse.table.model import Moment, Outcome, Table
from bluffhouse.table.players import Actor
from bluffhouse.table.venue import Venue

if TYPE_CHECKING:
    from bluffhouse.host.host import Host


async def get(tx: Transaction, night_id: str) -> Night:
    night = await tx.nights.get(night_id)
    if night is None:
        raise Refusal(tr("This game night is over."))
    return night


async def at(tx: Transaction, venue: Venue) -> list[Night]:
    """The open nights of a chat and topic: at most one under way, and one with a plan, in that order."""
    nights = [] if venue.chat is None else await stored.open_in(tx, venue.chat)
    return sorted((n for n in nights if n.venue.topic == venue.topic), key=lambda n: not n.is_under_way)


async def submit(
    host: "Host", tx: Transaction, night_id: str, change: NightChange, actor: Actor | None = None
) -> NightOutcome:
    """Change a night, or raise a `Refusal` and leave it be."""
    before = await get(tx, night_id)
    outcome = course.advance(await under_house_rules(tx, before), change, Moment(tx.now, host.pace), actor)
    if outcome.night == before:
        return outcome
    night = replace(outcome.night, revision=before.revision + 1)
    await stored.save_night(tx, before, night)
    if before.is_open and not night.is_open:
        await _wind_up(host, tx, night)
    return replace(outcome, night=night)


async def under_house_rules(tx: Transaction, night: Night) -> Night:
    if night.venue.chat is None or not night.is_open:
        return night
    chat = await tx.chat(night.venue.chat)
    house = House(chat.games_off, chat.allows_ai, await neighbours.free_tables(tx, chat.id))
    night = replace(night, house=house, language=chat.language or night.language)
    return planning.in_zone(night, chat.timezone, steady.to_wall(tx.now))


async def refresh(host: "Host", tx: Transaction, chat: int) -> None:
    """Carry a chat's changed house rules to its nights."""
    for night in await stored.open_in(tx, chat):
        await submit(host, tx, night.id, NightOutcome)


async def open_night(
    host: "Host", tx: Transaction, actor: Actor, venue: Venue, language: str, plan: Plan | None = None
) -> Night:
    """Now, or at the time of a `plan`. An actor with no id leaves the first who joins to be the host."""
    if venue.chat is not None:
        welcome.require_may_open(await tx.chat(venue.chat), actor, venue)
    for other in await at(tx, venue):
        if plan and other.plan:
            return (await submit(host, tx, other.id, lambda n: planning.move(n, actor, plan), actor)).night
        if other.is_under_way and not plan:
            raise Refusal(tr("A game night is on already. Join it with {join}.", join=Command("join")))
    if not plan:
        welcome.require_time_to_spare(host.store.strain, tx.now)
    night = await _create(tx, actor.id, venue, language, plan)
    return (await join(host, tx, night.id, actor)).night if actor.id else night


async def _create(tx: Transaction, host: str, venue: Venue, language: str, plan: Plan | None) -> Night:
    night = Night(secrets.token_urlsafe(12), host, venue, tx.now, language)
    night = await under_house_rules(tx, replace(night, phase="planned", plan=plan) if plan else night)
    await stored.save_night(tx, None, night)
    return night


async def join(host: "Host", tx: Transaction, night_id: str, actor: Actor) -> NightOutcome:
    await require_welcome(tx, await get(tx, night_id), actor)
    return await submit(host, tx, night_id, lambda night: guests.join(night, actor), actor)


async def require_welcome(tx: Transaction, night: Night, actor: Actor) -> None:
    if night.venue.chat is not None:
        welcome.require_not_banned(await tx.chat(night.venue.chat), actor)


async def dismiss(host: "Host", tx: Transaction, chat: int, person: str) -> None:
    """For someone who has left a chat, or has been barred from its tables."""
    for night in await stored.open_in(tx, chat):
        await submit(host, tx, night.id, lambda n: NightOutcome(guests.without(n, person)))


async def hear(host: "Host", tx: Transaction, before: Table, table: Table) -> None:
    """A night follows who gives up a seat at its tables, or takes one, and hears how each ends."""
    if not before.is_open or (table.is_open and table.people == before.people):
        return
    night = await tx.nights.get(table.venue.night) if table.venue.night else None
    if night is None or not night.is_open or table.id not in night.running_tables:
        return
    seated = {person for each in await neighbours.beside(tx, table.venue) for person in each.people}
    await submit(host, tx, night.id, partial(guests.follow, before=before, table=table, seated=seated))
    if not table.is_open:
        await submit(host, tx, night.id, partial(course.hear, report=await report_on(tx, night, table)))


def stopped(table: Table) -> Outcome:
    return Outcome(table.closed("stopped"))


async def _wind_up(host: "Host", tx: Transaction, night: Night) -> None:
    for table_id in night.running_tables:
        if (table := await tx.tables.get(table_id)) and table.is_open:
            await host.submit(tx, table_id, stopped)
    places = scoring.ranking(night)
    await stored.add_results(
        tx,
        [
            stored.NightResult(
                guest.person,
                night.id,
                night.venue.chat,
                tx.now,
                guest.name,
                place,
                guest.tally.points,
                len(places),
            )
            for number, place in places.items()
            if (guest := night.guests[number]).person
        ],
    )
    if plan := planning.next_plan(night, steady.to_wall(tx.now)):
        await _create(tx, night.host, night.venue, night.language, plan)


async def move_chat(host: "Host", tx: Transaction, old: int, new: int) -> None:
    """A night that meets one of its own kind in the new chat gives way."""
    await stored.move_results(tx, old, new)
    for night in await stored.open_in(tx, old):
        venue = replace(night.venue, chat=new)
        there = await at(tx, venue)
        await submit(host, tx, night.id, partial(planning.relocate, venue=venue, there=there))
