"""Friends in a group, with the bot between them: the setting of most tests of the chat."""

import asyncio
import json
import time

import sqlalchemy as sa

from bluffhouse.store import schema
from tests.support.people import board_of, friends, move_buttons, play_out

PATIENCE = 60
CLOCK = 600  # long enough that only `wait` runs it down


class Party:
    """Ann is the admin. Each action returns once the bot has done all that follows from it at once."""

    def __init__(self, api, bot, count=4, **group):
        self.api, self.bot = api, bot
        self.group, self.people = friends(api, count, **group)
        self.ann, self.ben, self.cat, self.dev = self.people[:4]

    def until(self, predicate):
        return self.api.until(predicate, PATIENCE)

    async def quiet(self):
        boxes, tables = schema.outboxes.c, schema.tables.c

        async def busy(tx):
            soon = time.time() + 0.3
            chores = (
                sa.select(schema.inbox).where(schema.inbox.c.payload.is_not(None)),
                sa.select(schema.outboxes).where((boxes.due_at < soon) | (boxes.leased_until > 0)),
                sa.select(schema.tables).where(tables.wake_at < soon),
            )
            return (await tx.execute(sa.select(sa.or_(*(chore.exists() for chore in chores))))).scalar()

        async with asyncio.timeout(PATIENCE):
            while self.api.updates.pending or await self.bot.store.run(busy):  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    async def say(self, person, text, chat=None, **how):
        """What the bot posts in answer, if anything."""
        chat = chat or self.group
        seen = len(chat.writes)
        person.say(chat, text, **how)
        await self.quiet()
        return "\n".join(write.message.text for write in chat.writes[seen:] if write.kind == "send")

    async def tap(self, person, message, button):
        answer = await person.tap(message, button)
        await self.quiet()
        return answer

    async def press(self, person, message, data):
        answer = await person.press(message, data)
        await self.quiet()
        return answer

    async def follow(self, person, url):
        person.follow(url)
        await self.quiet()
        return person.private.bot_messages[-1]

    async def exported_games(self, person):
        await self.say(person, "/export", person.private)
        sent = await self.until(lambda: next((m for m in person.private.bot_messages if m.document), None))
        return json.loads(sent.document.data)["games"]

    async def start(self, game="colourbet", *commands, people=None, topic=None):
        host, *guests = people or self.people[:3]
        host.say(self.group, f"/play {game}", topic=topic)
        for guest in guests:
            guest.say(self.group, "/join", topic=topic)
        for command in (f"/set timer {CLOCK}", *commands, "/begin"):
            host.say(self.group, command, topic=topic)
        await self.quiet()
        return await self.bot.table(self.group, topic and topic.id)

    async def finish(self, people=None):
        """Play on at random to the standings."""
        earlier = set(self.group.bot_messages)

        def standings(chat):
            return next((m for m in chat.bot_messages if m.text[:1] == "🏁" and m not in earlier), None)

        result = await play_out(self.group, people or self.people, until=standings, patience=240)
        await self.quiet()
        return result

    @property
    def board(self):
        return board_of(self.group)

    def table(self):
        return self.bot.table(self.group)

    def settings(self):
        return self.bot.store.run(lambda tx: tx.chat(self.group.id))

    def at(self, table, seat):
        return self.api.users[int(table.players[seat].person.removeprefix("tg:"))]

    async def mover(self):
        table = await self.table()
        return self.at(table, table.people_awaited[0])

    async def move(self):
        """Whoever is awaited taps the first move on the board."""
        mover = await self.mover()
        await self.tap(mover, self.board, move_buttons(self.board)[0])
        return mover

    async def wait(self, seconds, table=None):
        await self.bot.let_pass((table or await self.table()).id, seconds)
        await self.quiet()

    async def hidden(self, person, text):
        """The answer to a command that only its sender sees."""
        earlier = self.group.panels(person)
        person.say(self.group, text)

        def fresh():
            return [m for m in self.group.panels(person) if m not in earlier and m.edits]

        return (await self.until(fresh))[-1]
