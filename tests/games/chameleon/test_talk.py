from dataclasses import replace
from itertools import product
from typing import get_args

import pytest

from bluffhouse.games.chameleon import GAME
from bluffhouse.games.chameleon.model import Point, Remark, Remarked, Vote
from bluffhouse.games.chameleon.remarks import WORDINGS
from bluffhouse.i18n import Voice
from bluffhouse.kit import LEVELS, Line, Refusal
from bluffhouse.kit.game import REDACTED
from bluffhouse.telegram.outgoing import render
from tests.games.chameleon.harness import longest_pack
from tests.games.chameleon.positions import A, B, C, D, after_clues, ai_move, dealt, voting
from tests.support.fitting import LONGEST_NAMES, assert_fits
from tests.support.matches import LINKS, NOW, begun, plain, with_state

SAY = Voice(names="ABCDE")
STRAY = ("crumbs", "golden", "bitter", "burnt")


@pytest.fixture(autouse=True)
def without_the_model(monkeypatch):
    monkeypatch.setenv("BLUFFHOUSE_EMBEDDINGS", "off")


def talked_out(match, level="hard", seed=0):
    """The match once no AI has more to say, and each step's prompt and events."""
    steps = []
    while eager := [seat for seat, ask in match.prompt.asks.items() if not ask.patient]:
        match, events = match.play(eager[0], ai_move(match, eager[0], level, seed))
        steps.append((match.prompt, match.rng("delay").random(), events))
    return match, steps


def test_an_ai_doubts_the_clue_that_stands_apart_and_its_author_answers():
    match, _ = talked_out(after_clues(dealt(4), *STRAY))
    doubts = {said.seat: said.remark for said in match.state.remarks if not said.is_defence}
    assert [(doubts[seat].about, doubts[seat].point) for seat in (A, B, D)] == [(C, "stray")] * 3
    assert {said.seat for said in match.state.remarks if said.is_defence} == {C, doubts[C].about}
    assert ai_move(match, A, "hard") == Vote(C)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("clues", [STRAY, ("warm", "sourdough", "golden", "warm")])
def test_neither_the_words_nor_the_timing_depend_on_the_chameleon_or_the_word(level, clues):
    for seed in range(2):
        first, *others = (
            talked_out(after_clues(dealt(4, chameleon=chameleon, word=word), *clues), level, seed)[1]
            for chameleon, word in product(range(4), range(5))
        )
        assert len(first) > 4
        assert all(other == first for other in others)


def test_a_seat_has_one_doubt_and_a_defence_only_once_doubted_and_the_clock_runs_on():
    before = voting(3)
    match, _ = before.play(A, Remark(B, "hunch"))
    match, _ = match.play(B, Remark(B, "firm"))
    for seat, about in ((A, C), (A, A), (B, B), (C, 7)):
        with pytest.raises(Refusal):
            match.play(seat, Remark(about, "hunch"))
    assert match.prompt_number == before.prompt_number


def test_a_remark_is_on_the_board_and_the_page_and_in_the_history_but_is_no_news():
    match, [event] = after_clues(dealt(4), *STRAY).play(A, Remark(C, "stray", B))
    told = "💬 A: I suspect C. “bitter” does not go with “golden”."
    assert SAY(GAME.narrate(event.fact)) == told
    assert not GAME.is_news(event.fact)
    for blocks in (GAME.scene(match.view(None)), GAME.felt(match.view(None))):
        assert told in [SAY(block.words) for block in blocks if isinstance(block, Line)]


def test_every_wording_of_a_point_differs():
    remarks = (Remark(B, point, A, wording) for point in get_args(Point) for wording in range(WORDINGS))
    lines = [SAY(GAME.narrate(Remarked(A, each, "tea", "jam"))) for each in remarks if each.point != "silent"]
    assert len(set(lines)) == len(lines)


@pytest.mark.parametrize(("forgotten", "left"), [(C, (REDACTED, "golden")), (B, ("bitter", REDACTED))])
def test_a_forgotten_players_clue_leaves_the_remarks_about_it(forgotten, left):
    match, [event] = after_clues(dealt(4), *STRAY).play(A, Remark(C, "stray", B))
    expected = replace(event.fact, clue=left[0], other=left[1])
    assert GAME.redact(event.fact, forgotten) == expected
    assert GAME.redact(match.state, forgotten).remarks == (expected,)


def test_a_persons_hint_is_a_vote_and_not_a_remark():
    match = after_clues(dealt(4), *STRAY)
    assert SAY(GAME.explain(match.view(A), [], ai_move(match, A, "hard"))).startswith("Vote for C.")


def test_a_board_full_of_talk_fits_with_the_longest_pack_and_names():
    pack = longest_pack()
    match = after_clues(dealt(8, pack=pack), *(f"{letter}{'🦎' * 39}" for letter in "abcdefgh"))
    for seat in range(7):
        match, _ = match.play(seat, Remark(7, "stray", seat))
    table = with_state(begun(GAME, 8, names=LONGEST_NAMES, pack=pack), match.state)
    board = render.board(table, LINKS, NOW.now)
    assert_fits(board)
    assert "Whose clue is a bluff?" in plain(board)
