"""Games against AI, for every front end: lessons, the last set-up again, and moving between games."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bluffhouse.games import GAMES
from bluffhouse.host import house, neighbours
from bluffhouse.host.host import Host
from bluffhouse.kit import AnyGame, Refusal, tr
from bluffhouse.store.records import Chat, Person
from bluffhouse.store.transaction import Transaction
from bluffhouse.table import ladder, lessons, lobby, solo
from bluffhouse.table.cast import Character, character
from bluffhouse.table.model import Outcome, Table
from bluffhouse.table.parts import Setup
from bluffhouse.table.players import Actor
from bluffhouse.table.venue import Venue


async def deal(
    host: Host,
    tx: Transaction,
    game: AnyGame,
    actor: Actor,
    venue: Venue,
    language: str,
    setup: Setup,
    secret: bytes,
    *,
    seats: int,
    seat: int = 0,
) -> Table:
    """Begin a game that is the same for everyone, so no chat's rules or packs apply."""
    if venue.chat is not None and not house.options_of(await tx.chat(venue.chat), game).banter:
        setup = replace(setup, variant={**setup.variant, "banter": "off"})
    table = Table(secrets.token_urlsafe(12), game.key, actor.id, tx.now, venue, language, setup=setup)
    await host.put_up(tx, await host.packs.supply(tx, table, Chat(0)))
    novice = game.key not in (await tx.person(actor.id)).played
    dealing = partial(solo.deal, actor=actor, secret=secret, seats=seats, seat=seat, novice=novice)
    return (await host.submit(tx, table.id, dealing, actor)).table


async def learn(
    host: Host, tx: Transaction, game: AnyGame, actor: Actor, venue: Venue, language: str
) -> Table:
    """A new lesson takes the place of any that is open."""
    lesson = lessons.lesson_in(game.key, language)
    if lesson is None:
        raise Refusal(tr("{game} has no guided game.", game=game.title))
    earlier = [t for t in await tx.tables_of(actor.id) if t.setup.lesson and t.venue.chat == venue.chat]
    if not earlier:
        await neighbours.require_room(tx, venue)
    for table in earlier:
        await host.submit(tx, table.id, lambda t: Outcome(t.closed("stopped") if t.is_open else t))
    await offer_lesson(tx, actor.id)  # whoever has found the lessons needs no offer
    setup = Setup({**lesson.options, **solo.no_clocks(game)}, lesson=language)
    return await deal(
        host, tx, game, actor, venue, language, setup, lesson.secret, seats=lesson.seats, seat=lesson.learner
    )


def is_newcomer(person: Person) -> bool:
    return not (person.played or person.last_setup or person.offered_lesson)


async def offer_lesson(tx: Transaction, person_id: str) -> bool:
    """Whether to offer a lesson now. It is true once at most."""
    person = await tx.person(person_id)
    if is_newcomer(person):
        tx.people.put(person.id, replace(person, offered_lesson=True))
    return is_newcomer(person)


async def again(host: Host, tx: Transaction, actor: Actor, venue: Venue, language: str, number: int) -> Table:
    """Begin the set-up of that number again, if it is still their last. So a double tap counts once."""
    last = (await tx.person(actor.id)).last_setup
    if last is None or last.number != number or last.game not in GAMES:
        raise Refusal(tr("That has been dealt with already."))
    table = await host.open(tx, GAMES[last.game], actor, venue, language, last.variant)
    return await _begin_against(host, tx, table, actor, last.rivals)


async def challenge(
    host: Host, tx: Transaction, game: AnyGame, rival: Character, actor: Actor, venue: Venue, language: str
) -> Table:
    """Begin a game against one rung of the ladder."""
    table = await host.open(tx, game, actor, venue, language)
    return await _begin_against(host, tx, table, actor, ladder.line_up(game, rival))


async def _begin_against(
    host: Host, tx: Transaction, table: Table, actor: Actor, cast: Sequence[str]
) -> Table:
    await host.submit(tx, table.id, lambda t: Outcome(lobby.with_cast(t, cast)))
    return (await host.begin(tx, table.id, actor)).table


async def climb(host: Host, tx: Transaction, table_id: str, actor: Actor) -> Outcome:
    table = await host.table(tx, table_id)
    rival = character(table.ending.next_rival or "")
    return await host.rematch(tx, table_id, actor, ladder.line_up(table.game, rival))


async def switch_clock(host: Host, tx: Transaction, table_id: str, actor: Actor, *, on: bool) -> Outcome:
    outcome = await host.submit(tx, table_id, lambda t: solo.switch_clock(t, actor, on=on), actor)
    tx.people.put(actor.id, replace(await tx.person(actor.id), clock_off=outcome.table.setup.clock_off))
    return outcome


async def hold_all(host: Host, tx: Transaction, chat: int, *, but: str = "") -> None:
    """Stop the clocks in a private chat, whose player is reading or playing something else."""
    for table in await tx.open_tables(chat):
        if table.id != but:
            await host.submit(tx, table.id, partial(solo.hold, now=tx.now))
