"""Options, menus and matches."""

import pytest

from bluffhouse.games import GAMES
from bluffhouse.kit import Choice, Match, Menu, Refusal, rows

GAME = GAMES["colourbet"]
OPTIONS = GAME.options_type


def test_options_are_read_as_people_type_them_and_keep_only_what_differs():
    options = OPTIONS.parse({"timer": " 45S ", "counter": "No", "slots": "5"})
    assert options.variant() == {"timer": "45", "counter": "off"}
    assert OPTIONS.parse({"timer": "none"}).timer is None
    assert [OPTIONS.parse({"timer": typed}).timer for typed in ("5m", "2 min", "1H")] == [300, 120, 3600]


@pytest.mark.parametrize("typed", ["4", "86401", "-5", "²", "9" * 5000, "on", "", "25h", "5 days"])
def test_a_value_outside_an_option_is_refused(typed):
    with pytest.raises(Refusal):
        OPTIONS.parse({"timer": typed})


def test_a_trail_follows_keys_through_further_menus_or_leads_nowhere():
    leaf = Choice("b", "B", move=1)
    branch = Choice("a", "A", then=Menu(((leaf,),)))
    menu = Menu(((branch,),))
    assert menu.trail(["a", "b"]) == (branch, leaf)
    assert [menu.trail(keys) for keys in (["b"], ["a", "b", "b"])] == [None, None]


def test_rows_are_evened_out():
    assert [len(row) for row in rows(range(9), 8)] == [5, 4]
    assert rows((), 8) == ()


def test_a_match_refuses_a_seat_that_is_not_asked_and_draws_each_purpose_apart():
    match, _ = Match.start(GAME, OPTIONS(), 3, bytes(32))
    [seat] = match.prompt.awaited
    with pytest.raises(Refusal):
        match.play((seat + 1) % 3, match.timeout_move(seat))
    assert match.rng("ai").random() == match.rng("ai").random() != match.rng("rules").random()
