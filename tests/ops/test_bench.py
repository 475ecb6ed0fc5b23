"""What `make bench` rests on: a floor that does the same work, and figures that can show a fault."""

import asyncio
from collections import Counter
from types import SimpleNamespace

import pytest

from benchmarks import capacity
from benchmarks.floor import running_floor
from benchmarks.ledger import Ledger, Step
from benchmarks.party import Party
from benchmarks.stage import BoardWrite, Stage
from benchmarks.tape import Tape
from bluffhouse.games import GAMES
from tests.standin import Message
from tests.support.service import running


async def test_the_floor_makes_the_calls_that_our_bot_made_and_opens_a_hand_before_it_answers(
    sqlite, pool, tmp_path
):
    async with Stage(flood_limits=False) as api, running(api, sqlite, pool):
        party = Party(api, GAMES["sixtakes"])
        await party.open_lobby()
        await party.begin()
        tape, earlier = Tape(60), api.call_counts.copy()
        api.tape = tape
        playing = asyncio.create_task(party.keep_playing(0.01))
        await api.until(lambda: len(api.taps) >= 6, 60)
        playing.cancel()
    [cues] = tape.chats.values()
    assert [[method for method, _ in cue.before] for cue in cues[:2]] == [
        ["sendMessage", "editEphemeralMessageText"],
        [],
    ]
    taped = Counter(method for cue in cues for method, _ in cue.before + cue.after)
    assert 0 < taped["editEphemeralMessageText"] <= (api.call_counts - earlier)["editEphemeralMessageText"]

    async with running_floor(tape, tmp_path) as (replay, _):
        for number, cue in enumerate(cues):
            replay.send(number, cue.update)
        wanted = taped + Counter(answerCallbackQuery=len(cues))
        await replay.until(lambda: replay.call_counts >= wanted and len(replay.taps) == len(cues), 60)
        assert (replay.call_counts - wanted).keys() == {"getUpdates"}


async def test_a_group_that_is_told_the_bot_is_busy_counts_as_turned_away_and_not_as_starved():
    async with Stage() as api:
        party = Party(api, GAMES["coup"])
        asking = asyncio.create_task(party.ask_for_table())
        await party.chat.until(lambda: party.chat.messages)
        party.chat.post(Message(party.chat, api.bot, "I am busy."))
        assert not await asking
        [(since, _)] = party.turned_away
        assert not Ledger({}, since, since + 60).is_starved(party)
        assert Ledger({}, since - 40, since + 60).is_starved(party)


def test_only_a_step_that_opens_a_prompt_is_owed_a_board_and_only_once_the_quota_allows():
    party = SimpleNamespace(chat=SimpleNamespace(id=1, writable_at=0))
    steps = [
        (10, "person", False),
        (20, "person", True),
        (30, "ai", True),
        (40, "ai", True),
        (45, "clock", False),
    ]
    api = SimpleNamespace(heard_at={1: [9, 19]}, board_writes={1: [BoardWrite(21, 0), BoardWrite(36, 35)]})
    ledger = Ledger({1: [Step(*step) for step in steps]}, 0, 50)

    assert ledger.board_lags(api, [party]) == [2, 1, 10]
    assert ledger.clocks_without_a_board(api) == 1
    api.board_writes[1].append(BoardWrite(41, 0))
    assert ledger.clocks_without_a_board(api) == 0


@pytest.mark.parametrize("tables_a_core", [1000, 4000])  # at 4000, a leap goes far past the limit
async def test_the_climb_ends_within_a_step_of_the_most_tables_that_hold(tables_a_core):
    sizes = []

    async def resize(tables):
        sizes.append(tables)

    async def sample():
        facts = {"tap_p99": 0, "standin": "", "standin_cores": 0, "standin_was_limit": False}
        return SimpleNamespace(meets_target=sizes[-1] <= 1000, cores=sizes[-1] / tables_a_core, **facts), None

    found = await capacity.climb("made up", resize, sample, least=100, most=5000)
    assert 1000 / capacity.GROWTH < found.tables <= 1000
    assert found.limit == "late taps"
