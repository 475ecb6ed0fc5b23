"""The daily challenge's rivals play alike for everyone."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from bluffhouse.games import GAMES
from bluffhouse.host import pool as pools
from bluffhouse.host.question import Question
from bluffhouse.kit import Mind
from tests.support.matches import begun


async def no_log(*_):
    return []


def question(table, seat):
    return Question.of(SimpleNamespace(log_rows=no_log), table, seat, Mind())


@pytest.mark.parametrize(("day", "is_full"), [(None, False), (5, True)])
async def test_a_busy_pool_gives_them_their_full_effort(monkeypatch, day, is_full):
    async def effort_of(lane, job, seconds):
        return job.args[-1].mind.effort

    monkeypatch.setattr(pools._Lane, "run", effort_of)
    monkeypatch.setattr(pools.Pool, "backlog", 100)
    table = begun(GAMES["sixtakes"], 3).with_setup(daily=day)
    assert (await pools.Pool(1).choose(await question(table, 0)) == 1) is is_full


async def test_their_choice_does_not_depend_on_who_answers_first():
    table = begun(GAMES["sixtakes"], 3).with_setup(daily=5)
    match, _ = table.match.play(0, table.match.ask(0).moves[0])
    assert (await question(table, 1)).seed == (await question(replace(table, match=match), 1)).seed
