"""What an AI seat is asked, and how one of the pool's processes answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Self

from bluffhouse.games import GAMES
from bluffhouse.host import acquaintance
from bluffhouse.kit import Mind, Seat, Words, generator
from bluffhouse.kit.log import facts_seen
from bluffhouse.kit.tells import Acquainted, Tells
from bluffhouse.kit.verdicts import Decision, judge
from bluffhouse.store.log import LogRow, decode
from bluffhouse.store.transaction import Transaction
from bluffhouse.table.model import Table

ENTRIES_REMEMBERED = 600


@dataclass(frozen=True, repr=False)
class Question:
    """All that goes to the pool. The log is cut down to the seat's own share there, where the
    parsing delays nobody, and before the AI sees any of it."""

    table: str
    game: str
    seat: Seat
    progress: int
    view: Any
    log: Sequence[LogRow]
    legal: Sequence[Any]
    mind: Mind
    seed: int
    is_steady: bool = False  # its effort must not shrink when the pool is behind
    tells: Mapping[Seat, Tells] = field(default_factory=dict)  # what a rival knows of the people here

    @classmethod
    async def of(cls, tx: Transaction, table: Table, seat: Seat, mind: Mind) -> Self:
        match = table.running_match()
        ask = match.ask(seat)
        assert ask
        log = await tx.log_rows(table, table.log.length - ENTRIES_REMEMBERED)
        rng, is_steady = match.rng(f"ai:{seat}"), table.setup.daily is not None
        if is_steady:  # the match's step would depend on who answers a prompt first
            moves_made = sum(row.seat == seat for row in log)
            rng = generator(match.secret, match.prompt_number, f"ai:{seat}:{moves_made}")
        seed = rng.getrandbits(128)
        return cls(
            table.id,
            table.game_key,
            seat,
            table.progress,
            match.view(seat),
            log,
            ask.moves,
            mind,
            seed,
            is_steady,
            await acquaintance.recall(tx, table, mind),
        )


def _decide(question: Question) -> tuple[Any, list[Any]]:
    game = GAMES[question.game]
    seen = Acquainted(facts_seen(question.seat, decode(game, question.log)), question.tells)
    return game.choose(question.view, seen, question.legal, question.mind, Random(question.seed)), seen


def choose(question: Question) -> Any:
    return _decide(question)[0]


def advise(question: Question) -> Words:
    """The AI's move, unless a review would call that a mistake."""
    game, (move, seen) = GAMES[question.game], _decide(question)
    verdict = judge(game, Decision(0, question.view, seen, question.legal, move), question.mind.effort)
    return game.explain(question.view, seen, verdict.best.move if verdict and verdict.loss else move)
