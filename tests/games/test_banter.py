"""The AI seats' talk in every game: how often it comes, and that it betrays nothing."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from bluffhouse.games import GAMES
from bluffhouse.kit import Event, Match
from bluffhouse.kit.replay import replay
from bluffhouse.table import banter, lobby
from bluffhouse.table.cast import LINES
from bluffhouse.table.history import history
from bluffhouse.table.notices import Notice
from bluffhouse.table.parts import Banter, LogEnd
from bluffhouse.telegram.outgoing import render
from bluffhouse.telegram.outgoing.gist import gist
from tests.support.matches import LINKS, NOW, begun, harness, plain, random_game, random_turn
from tests.support.twins import twin_moves

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
CAST = ["vanto", "medium", "mimo", "hard"]


def with_cast(table):
    """The same table, with AI in every seat but the first."""
    return lobby.with_cast(replace(table, players=table.players[:1]), CAST[: len(table.players) - 1])


@cache
def talkative(game):
    """Each move of a random game as (table before, match before, entry, table after), with the talk that
    AI seats would have made."""
    *_, last = random_game(begun(game, game.usual_seats))
    steps = list(replay(game, last.options, game.usual_seats, last.match.secret, last.log.unsaved))
    table, moves = replace(with_cast(last), phase="playing", log=LogEnd(), match=steps[0][1]), []
    for (_, before), (entry, after) in pairwise(steps):
        moves.append((table, before, entry, table := heard(table, after, entry)))
    return moves


def heard(table, after, entry):
    moved = replace(table, match=after).logged(entry.cause, entry.events, entry.seat, entry.move)
    return banter.react(moved, entry.events) if after.prompt_number != table.prompt_number else moved


def said(table):
    facts = (event.fact for entry in table.log.unsaved for event in entry.events)
    return [fact for fact in facts if isinstance(fact, Notice) and fact.kind == "said"]


@each_game
def test_a_line_comes_every_few_turns_is_never_repeated_and_is_on_the_board(game):
    last = talkative(game)[-1][-1]
    lines = [LINES[notice.line].message for notice in said(last)]
    assert len(set(lines)) == len(lines)
    assert 1.5 < last.prompt_number / len(lines) < 12
    assert all(notice.seats[0] != 0 for notice in said(last)), "nobody speaks for a person"
    for before, _, _, after in talkative(game):
        if after.banter.said != before.banter.said and after.prompt:
            assert LINES[after.banter.said[-1]].message in plain(render.board(after, LINKS, NOW.now))


@each_game
def test_no_line_nor_its_timing_depends_on_anything_hidden(game):
    """Each move is heard again with other hidden cards, private facts, secret moves and future luck. It is
    also heard as if nobody had spoken yet, so that no pause can hide a leak."""
    spoke = differed = False
    for table, before, entry, moved in talkative(game)[:80]:
        after = moved.match
        twins = [(harness(game).redeal(after.state, None, Random(0)), entry)]
        twins += twin_moves(before, entry, after, None)[-4:]
        for start in table, replace(table, banter=Banter(last_prompt=-99)):
            real = heard(start, after, entry)
            spoke |= real.banter.said != start.banter.said
            for state, twin in twins:
                other = heard(start, Match(game, b"other", state, after.step + 7, after.prompt_number), twin)
                assert (other.banter, said(other)) == (real.banter, said(real))
                differed |= state != after.state
    assert spoke
    assert differed or not game.has_hand, "the twins must really differ in what is hidden"


@each_game
def test_a_fact_that_is_not_public_is_never_remarked_on(game):
    for table, _, entry, moved in talkative(game)[:-1]:
        whispered = replace(entry, events=tuple(Event(event.fact, (0, 1)) for event in entry.events))
        assert heard(table, moved.match, whispered).banter == table.banter


def random_moves(table, count=150):
    """As (before, after). The AI seats have names only for as long as it takes to tap for them."""
    rng, cast = Random(0), with_cast(table).players
    react = banter.react
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            banter,
            "react",
            lambda t, events: replace(react(replace(t, players=cast), events), players=t.players),
        )
        for _ in range(count):
            if table.is_open:
                yield table, (table := random_turn(table, rng).table)


@pytest.mark.parametrize("key", ["coup", "snitch", "sixtakes"])
def test_a_line_comes_only_when_the_board_has_to_be_drawn_anyway(key):
    moves = list(random_moves(begun(GAMES[key], 4)))
    spoken = [(before, after) for before, after in moves if said(after) != said(before)]
    assert spoken
    assert all(after.prompt_number != before.prompt_number for before, after in spoken)
    assert any(gist(before) == gist(after) for before, after in moves)


def test_with_banter_off_or_no_ai_nothing_is_said():
    game = GAMES["zombie"]
    assert said(list(random_moves(begun(game, 3)))[-1][1])
    assert not said(list(random_moves(begun(game, 3, {"banter": "off"})))[-1][1])
    assert list(random_game(begun(game, 3)))[-1].banter == Banter()


def test_a_line_that_an_earlier_release_stored_is_still_told():
    table = begun(GAMES["zombie"], 2).noting(Notice("banter", (1,), 1))
    assert (
        dict(history(table.game, None, table.log.unsaved)[-1].words.values)["line"].message
        == "This is my honest face."
    )
