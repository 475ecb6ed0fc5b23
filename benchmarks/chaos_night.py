"""A game night in `make chaos`: two games, with a latecomer and a leaver, and what its records must say."""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random

from benchmarks.chaos_audit import replay
from benchmarks.chaos_party import PATIENCE, SHORT, Party
from bluffhouse.night.scoring import points
from bluffhouse.store import gatherings, schema
from bluffhouse.store.engine import create_engine, parse_url
from tests.support.matches import NAMES
from tests.support.nights import Corner, champion_of, night_message, table_of
from tests.support.people import move_buttons

PEOPLE = 6
GAMES = ("loveletter", "zombie")  # the first needs two tables


class OwnScreens(Corner):
    """Where tables share a chat's quota, a hand may open in private instead of in a panel."""

    def panels(self, person):
        return [
            m for m in Corner(person.private, self.table).bot_messages if move_buttons(m)
        ] or super().panels(person)


class Sitting(Party):
    """The people of one of a night's tables, who look only at its messages."""

    def __init__(self, night, table):
        self.rng, self.chat, self.presses, self.lines = (
            night.rng,
            OwnScreens(night.chat, table),
            [],
            Counter(),
        )

    async def _press(self, person, screen, data):
        answer = await super()._press(person, screen, data)
        if answer and answer.url:
            person.follow(answer.url)
        return answer


class NightParty:
    def __init__(self, api, seed):
        self.rng = Random(seed)
        self.people = [api.user(name) for name in NAMES[:PEOPLE]]
        self.chat = api.group("night", members=self.people[1:], admins=self.people[:1])
        self.tables = set()

    async def play(self):
        host, *guests, leaver, latecomer = self.people
        for key in GAMES:
            host.say(self.chat, f"/set {key} {SHORT[key]}")
        host.say(self.chat, "/night")
        for person in (*guests, leaver):
            person.say(self.chat, "/join")
        host.say(self.chat, f"/next {GAMES[0]}")
        latecomer.say(self.chat, "/join")
        await self._play_game()
        leaver.say(self.chat, "/leave")
        host.say(self.chat, f"/next {GAMES[1]}")
        await self._play_game()
        host.say(self.chat, "/night end")
        await self._until(lambda: champion_of(self.chat))

    async def _play_game(self):
        def is_over():
            message = night_message(self.chat)
            return (
                len(self.tables) > earlier
                and message
                and "vote for" in message.text
                and all(t.done() for t in seats)
            )

        earlier, seats = len(self.tables), []
        async with asyncio.TaskGroup() as tasks:
            while not is_over():
                for table in {table_of(message) for message in self.chat.bot_messages} - self.tables - {None}:
                    self.tables.add(table)
                    seats += [tasks.create_task(Sitting(self, table).sit(person)) for person in self.people]
                await self._pause()

    async def _until(self, condition):
        while not condition():
            await self._pause()

    async def _pause(self):
        with suppress(TimeoutError):
            await asyncio.wait_for(self.chat.changed(), PATIENCE)


async def read_nights(database):
    """Each chat's night, and its stored results as points by person."""
    engine = create_engine(parse_url(database), read_only=True)
    try:
        async with engine.begin() as connection:
            nights = map(gatherings.NIGHTS.read, await connection.execute(schema.nights.select()))
            results = (await connection.execute(schema.night_results.select())).all()
            return {
                night.venue.chat: (
                    night,
                    {row.person: row.points for row in results if row.night == night.id},
                )
                for night in nights
            }
    finally:
        await engine.dispose()


def audit(party, stored, records):
    """Everything that is wrong with one night. Its score is worked out afresh from its tables."""
    if stored is None:
        return ["the night was never opened"]
    night, results = stored
    own = [record for record in records if record.table.venue.night == night.id]
    earned = Counter()
    for table in (record.table for record in own if record.table.phase == "finished"):
        for seat, player in enumerate(table.players):
            earned[player.person] += 0 if player.has_quit else points(table.places, seat)
    last = party.chat.bot_messages[-1]
    checks = {
        "the night did not end after its games": (night.phase, night.games) == ("ended", GAMES),
        "it did not have three tables, all finished": [r.table.phase for r in own] == ["finished"] * 3,
        "its results are not the sum of its tables": results == dict(earned) and len(results) == PEOPLE,
        f"the chat does not end with the champion, but with {last.text!r}": champion_of(party.chat) is last,
    }
    return [*(fault for fault, holds in checks.items() if not holds), *(f for r in own for f in replay(r)[0])]
