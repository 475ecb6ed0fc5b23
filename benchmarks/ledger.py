"""What the stored logs say of a run: who moved when, how late the boards were, and which tables starved."""

import time
from bisect import bisect
from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

import sqlalchemy as sa

from benchmarks.party import PERIOD
from benchmarks.stage import LATENCY
from bluffhouse.store import schema
from bluffhouse.store.engine import create_engine, parse_url

STARVED = 6 * PERIOD  # seconds without a move


class Step(NamedTuple):
    at: float  # as `time.monotonic` gives it
    cause: str
    opens_prompt: bool


class Ledger:
    """Each chat's steps in one window."""

    def __init__(self, steps, start, end):
        self._all, self.start, self.end = steps, start, end

    @classmethod
    async def read(cls, database, start, end):
        engine, log, tables = (
            create_engine(parse_url(database), read_only=True),
            schema.log.c,
            schema.tables.c,
        )
        ahead = time.time() - time.monotonic()
        query = (
            sa.select(tables.chat, log.table_id, log.at, log.cause, log.prompt_number)
            .join_from(schema.log, schema.tables, log.table_id == tables.id)
            .where(log.at > start + ahead - 600)  # with the steps that led up to it
            .order_by(log.at, log.number)
        )
        async with engine.connect() as connection:
            rows = (await connection.execute(query)).all()
        await engine.dispose()
        steps, prompts = defaultdict(list), {}
        for chat, table, at, cause, prompt in rows:
            steps[chat].append(Step(at - ahead, cause, prompt != prompts.get(table)))
            prompts[table] = prompt
        return cls(steps, start, end)

    def until(self, end):
        return Ledger(self._all, self.start, end)

    def steps(self, chat):
        return [step for step in self._all.get(chat, ()) if self.start <= step.at <= self.end]

    def causes(self):
        return Counter(step.cause for chat in self._all for step in self.steps(chat))

    def moves(self):
        causes = self.causes()
        return causes.total() - causes["start"]

    def moves_by_people(self, party):
        return sum(step.cause == "person" for step in self.steps(party.chat.id))

    def is_starved(self, party):
        """The time in which it was refused a new table does not count."""
        moved = [step.at for step in self.steps(party.chat.id) if step.cause != "clock"]
        gaps = pairwise([self.start, *moved, self.end])
        return any(end - start - party.seconds_turned_away(start, end) > STARVED for start, end in gaps)

    def board_lags(self, api, parties):
        """For each step that opened a prompt: from its update, or from when the quota allowed a write if
        that is later, to the next board. Other steps owe no board, since the courier may skip theirs."""
        lags = []
        for chat in (party.chat for party in parties):
            heard = api.heard_at[chat.id]
            for step in (step for step in self.steps(chat.id) if step.opens_prompt):
                since = heard[max(0, bisect(heard, step.at) - 1)] if step.cause == "person" else step.at
                at, allowed_at = _next_board(api, chat.id, step.at) or (self.end, chat.writable_at)
                lags.append(max(0, at - max(since, allowed_at)))
        return lags

    def clocks_without_a_board(self, api):
        """How many of the clock's moves answered a prompt that its chat had not been shown."""
        unseen = 0
        for chat, steps in self._all.items():
            opened_at = 0
            for step in steps:
                if step.cause == "clock" and self.start <= step.at <= self.end and step.at - opened_at > 1:
                    shown = _next_board(api, chat, opened_at)
                    unseen += shown is None or shown.at > step.at
                opened_at = step.at if step.opens_prompt else opened_at
        return unseen


def _next_board(api, chat, at):
    """One that arrives sooner than the network allows was drawn before."""
    writes = api.board_writes[chat]
    index = bisect(writes, at + LATENCY / 2, key=lambda write: write.at)
    return writes[index] if index < len(writes) else None
