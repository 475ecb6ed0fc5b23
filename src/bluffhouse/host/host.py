"""Opening tables and changing them. Every front end, the clock and the AI come through `submit`."""

import logging
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from bluffhouse.host import guesses, ladder, neighbours, nights, results, seen, variants, welcome
from bluffhouse.host.archive import Archive
from bluffhouse.host.long_jobs import LongJobs
from bluffhouse.host.neighbours import Occupied as Occupied
from bluffhouse.host.packs import PackLibrary
from bluffhouse.host.pool import Pool
from bluffhouse.kit import AnyGame, Refusal, tr
from bluffhouse.kit.packmix import mix_of, parts_of
from bluffhouse.kit.value import replace
from bluffhouse.machine import MACHINE_ERRORS
from bluffhouse.store.records import Chat, LastSetup
from bluffhouse.store.store import MachineFault, Store
from bluffhouse.store.transaction import Transaction
from bluffhouse.table import lobby, party, presence
from bluffhouse.table.advance import Change, advance, revised
from bluffhouse.table.model import Moment, Outcome, Table
from bluffhouse.table.parts import Setup
from bluffhouse.table.players import Actor
from bluffhouse.table.venue import Venue

log = logging.getLogger(__name__)


@dataclass
class Host:
    store: Store
    pace: float = 1.0
    pool: Pool = field(default_factory=Pool)
    packs: PackLibrary = field(default_factory=PackLibrary)
    long_jobs: LongJobs = field(default_factory=LongJobs)

    @cached_property
    def archive(self) -> Archive:
        return Archive(self.store, self.pool)

    async def table(self, tx: Transaction, table_id: str) -> Table:
        table = await tx.tables.get(table_id)
        if table is None:
            raise Refusal(tr("This table no longer exists."))
        if table.phase == "parked":
            raise Refusal(tr("Sorry, something went wrong and this game cannot go on."))
        return table

    async def submit(
        self, tx: Transaction, table_id: str, change: Change, actor: Actor | None = None
    ) -> Outcome:
        """Change a table, or raise a `Refusal` and leave it be. A table whose game throws is parked."""
        before = await self.table(tx, table_id)
        try:
            outcome = advance(before, change, Moment(tx.now, self.pace), actor)
        except Refusal:
            raise
        except MACHINE_ERRORS as error:
            raise MachineFault(type(error).__name__) from error
        except Exception as error:
            parked = await self.park(tx, before, error)
            return Outcome(parked, tr("Sorry, something went wrong and this game cannot go on."))
        if outcome.table is before:
            return outcome
        table = await tx.save(before, revised(before, outcome.table))
        table = await guesses.settle(tx, before, table)
        if before.is_open and not table.is_open and table.match:
            table = await tx.save(table, await results.conclude(tx, table))
            await seen.note(tx, table)
        await self._redraw(tx, table)
        await nights.hear(self, tx, before, table)
        return replace(outcome, table=table)

    async def park(self, tx: Transaction, table: Table, error: Exception) -> Table:
        log.error("Parked a table", exc_info=error, extra={"table": table.id})
        await self._redraw(tx, table)
        parked = await tx.tables.park(table)
        await nights.hear(self, tx, table, parked)
        return parked

    async def _redraw(self, tx: Transaction, table: Table) -> None:
        for chat in table.venue.chats:
            await tx.redraw(chat)

    async def open(
        self,
        tx: Transaction,
        game: AnyGame,
        actor: Actor,
        venue: Venue,
        language: str,
        variant: Mapping[str, str] | None = None,
        *,
        beside: bool = False,
    ) -> Table:
        """Open a lobby, give it its board and seat the actor.

        It has the chat's options with `variant` over those not locked, and the chat's language if it has one.
        An actor with no id (an anonymous admin) is not seated; the first to join becomes the host.
        It is refused where a table is open already, unless it is to stand `beside` a group's others.
        """
        chat = Chat(0) if venue.chat is None else await tx.chat(venue.chat)
        welcome.require_not_banned(chat, actor)
        if game.key in chat.games_off:
            raise Refusal(tr("{game} is switched off in this chat.", game=game.title))
        welcome.require_may_open(chat, actor, venue)
        others = await neighbours.beside(tx, venue)
        if others and not beside:
            raise Occupied(others[0])
        welcome.require_time_to_spare(self.store.strain, tx.now)
        await neighbours.require_room(tx, venue)
        neighbours.require_free(actor.id, others)
        table = await self.new_table(tx, game, venue, language, variant or {})
        if venue.is_alone:
            table = table.with_setup(clock_off=(await tx.person(actor.id)).clock_off)
        await self.put_up(tx, replace(table, host=actor.id, number=await self.number_beside(tx, others)))
        if actor.id:
            return (await self.join(tx, table.id, actor)).table
        return await self.table(tx, table.id)

    async def new_table(
        self, tx: Transaction, game: AnyGame, venue: Venue, language: str, variant: Mapping[str, str]
    ) -> Table:
        """An empty lobby under its chat's house rules, not stored yet."""
        chat = Chat(0) if venue.chat is None else await tx.chat(venue.chat)
        chosen = {name: typed for name, typed in variant.items() if name not in chat.locked.get(game.key, ())}
        usual = variants.of(chat, game, alone=venue.is_alone)
        table = Table(
            id=secrets.token_urlsafe(12),  # also a link, so it must not be guessable
            game_key=game.key,
            host="",
            active_at=tx.now,
            venue=venue,
            language=chat.language or language,
            setup=Setup(game.options_type.parse({**usual, **chosen}).variant()),
        )
        return await self.under_house_rules(tx, table, chat)

    async def put_up(self, tx: Transaction, table: Table) -> Table:
        """Store a new table, and give it its board."""
        if table.venue.chat is not None:
            await tx.ask_for_board(table.venue.chat, table.id)
        return await tx.save(None, table)

    async def number_beside(self, tx: Transaction, others: Sequence[Table]) -> int:
        """The number for one more table. A table that was on its own gets its number now."""
        for other in others:
            if not other.number:
                await self.submit(tx, other.id, lambda t: Outcome(replace(t, number=1)))
        return neighbours.next_number(others)

    async def under_house_rules(self, tx: Transaction, table: Table, chat: Chat) -> Table:
        """A lobby with its chat's locks, packs and rule on AI seats."""
        table = table.with_setup(
            locked=chat.locked.get(table.game_key, ()), allows_ai=chat.allows_ai or table.venue.is_alone
        )
        if not table.setup.allows_ai:
            table = replace(table, players=tuple(player for player in table.players if player.person))
        return await self.packs.supply(tx, table, chat)

    async def join(self, tx: Transaction, table_id: str, actor: Actor) -> Outcome:
        table = await self.table(tx, table_id)
        if table.venue.chat is not None:
            welcome.require_not_banned(await tx.chat(table.venue.chat), actor)
        person = await tx.person(actor.id)
        novice = table.game_key not in person.played
        return await self.seat(tx, table, actor, lambda t: presence.join(t, actor, novice=novice))

    async def seat(self, tx: Transaction, table: Table, actor: Actor, sitting: Change) -> Outcome:
        """Every way to a seat, since a person has one at a time in a chat or topic."""
        others = [other for other in await neighbours.beside(tx, table.venue) if other.id != table.id]
        if table.is_open:
            neighbours.require_free(actor.id, others)
        outcome = await self.submit(tx, table.id, sitting, actor)
        for other in others:
            if other.seat_of(actor.id) is not None:  # knocked out there
                with suppress(Refusal):  # it has ended this moment
                    await self.submit(tx, other.id, lambda t: presence.leave(t, actor))
        return outcome

    async def begin(self, tx: Transaction, table_id: str, actor: Actor) -> Outcome:
        known = await seen.recall(tx, await self.table(tx, table_id))
        record = await ladder.recall(tx, await self.table(tx, table_id))
        begun = await self.submit(
            tx,
            table_id,
            lambda t: lobby.begin(t.with_setup(record=record), actor, secrets.token_bytes(32), known),
            actor,
        )
        if begun.table.venue.is_alone:
            await _note_setup(tx, begun.table)
        return begun

    async def set_option(
        self, tx: Transaction, table_id: str, actor: Actor, name: str, typed: str
    ) -> Outcome:
        if name == "pace":
            return await self.submit(tx, table_id, lambda t: lobby.set_pace(t, actor, typed), actor)
        table = await self.table(tx, table_id)
        pack = None
        if name == "mix" and table.pack:
            name, typed = "pack", mix_of([parts_of(table.options.in_full()["pack"])[0], typed])
        if name == "pack" and table.pack:
            lobby.require_host(table, actor)  # before the work of mixing
            typed = mix_of(parts_of(typed))
            chat = Chat(0) if table.venue.chat is None else await tx.chat(table.venue.chat)
            pack = await self.packs.named(tx, table.game, chat, typed, table.language)
        return await self.submit(tx, table_id, lambda t: lobby.set_option(t, actor, name, typed, pack), actor)

    async def rematch(
        self, tx: Transaction, table_id: str, actor: Actor, cast: Sequence[str] = ()
    ) -> Outcome:
        """The same game and options again, with the same AI seats or a `cast`. Later taps join in."""
        old = await self.table(tx, table_id)
        if old.is_open:
            raise Refusal(tr("This game is not over yet."))
        if (
            old.ending.rematch
            and (following := await tx.tables.get(old.ending.rematch))
            and following.is_open
        ):
            return await self.join(tx, following.id, actor)
        # In full, so that an option left at its default also outranks the chat's.
        variant = {} if old.setup.lesson else old.options.in_full()
        table = await self.open(
            tx, old.game, actor, old.venue.for_next_table(), old.language, variant, beside=True
        )
        await self.submit(tx, old.id, lambda t: Outcome(t.with_ending(rematch=table.id)))
        seated = await self.submit(
            tx, table.id, lambda t: Outcome(lobby.with_cast(t, cast) if cast else party.following(t, old))
        )
        return (
            await self.begin(tx, table.id, actor)
            if old.venue.is_alone
            else replace(seated, reply=tr("You’re in!"))
        )


async def _note_setup(tx: Transaction, table: Table) -> None:
    person = await tx.person(table.host)
    rivals = tuple(player.casting for player in table.players if player.person is None)
    number = person.last_setup.number + 1 if person.last_setup else 1
    last = LastSetup(number, table.game_key, table.setup.variant, rivals)
    tx.people.put(person.id, replace(person, last_setup=last))
