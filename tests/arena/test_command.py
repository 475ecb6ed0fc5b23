import json
import os
import sys
from textwrap import dedent

import pytest

from bluffhouse import cli

OWN = """
    import os

    def first(view, seen, legal, rng):
        return legal[0]

    def cheat(view, seen, legal, rng):
        return "ace"

    def crash(view, seen, legal, rng):
        raise KeyError("lost")

    def single_threaded(view, seen, legal, rng):
        assert os.environ["OPENBLAS_NUM_THREADS"] == "1"
        return legal[0]
"""


@pytest.fixture
def arena(capsys, monkeypatch, tmp_path):
    """Runs the command in a directory that holds `own.py`."""
    (tmp_path / "own.py").write_text(dedent(OWN))
    (tmp_path / "broken.py").write_text("def (")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(os, "environ", os.environ.copy())

    def run(line):
        return cli.main(["arena", *line.split()]), *capsys.readouterr()

    yield run
    sys.modules.pop("own", None)


def test_json_lists_the_seats_in_the_order_given(arena):
    code, out, _ = arena("colourbet --seats random,medium:reader,own:first --games 9 --jobs 1 --json")
    figures = json.loads(out)
    assert (code, figures["games"]) == (0, 9)
    assert [seat["player"] for seat in figures["seats"]] == ["random", "medium:reader", "own:first"]
    assert list(figures["seats"][0]) == ["player", "win_rate", "low", "high", "p99_ms"]
    assert sum(seat["win_rate"] for seat in figures["seats"]) == pytest.approx(1)


def test_results_do_not_depend_on_the_number_of_jobs(arena):
    def rates(jobs):
        _, out, _ = arena(f"colourbet --seats random,random,own:single_threaded --games 40 --json {jobs}")
        return [seat["win_rate"] for seat in json.loads(out)["seats"]]

    assert rates("--jobs 1") == rates("--jobs 2")


def test_the_seed_decides_the_matches(arena):
    line = "colourbet --seats random,random,random --show --seed "
    assert arena(line + "1") == arena(line + "1") != arena(line + "2")


def test_the_table_gives_each_seat_a_row(arena):
    _, out, _ = arena("colourbet --seats medium,random,random --games 6 --jobs 1")
    assert [line.split()[0] for line in out.splitlines()[1:4]] == ["medium", "random", "random"]
    assert "33.3%" in out


def test_show_prints_a_match_from_the_deal_to_the_standings(arena):
    _, out, _ = arena("colourbet --seats medium,random,random --set slots=3 --show")
    assert "to medium[0]: Dealt(hand=[" in out
    assert "   1. " in out
    assert out.splitlines()[-1].startswith("Place 3: ")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("chess --seats easy,easy", "no game 'chess'"),
        ("colourbet", "--seats"),
        ("colourbet --seats easy,easy", "3 to 6 seats, not 2"),
        ("colourbet --seats easy,easy,expert", "'expert' is not a player"),
        ("colourbet --seats easy,easy,", "'' is not a player"),
        ("colourbet --seats easy,easy,hard:shy", "no style 'shy'"),
        ("colourbet --seats easy,easy,easy --games 0", "'0' is not a whole number above 0"),
        ("colourbet --seats easy,easy,easy --jobs x", "--jobs"),
        ("colourbet --seats easy,easy,easy --set slots", "OPTION=VALUE"),
        ("colourbet --seats easy,easy,easy --set slots=9", "Allowed: 5, 3"),
        ("colourbet --seats easy,easy,easy --set jokers=on", "no option “jokers”"),
        ("colourbet --seats easy,easy,easy --show --json", "not allowed with"),
        ("colourbet --seats easy,easy,absent:play", "cannot import 'absent'"),
        ("colourbet --seats easy,easy,broken:play", "SyntaxError"),
        ("colourbet --seats easy,easy,own:missing", "no function 'missing'"),
        ("colourbet --seats easy,easy,own:cheat --jobs 1", "own:cheat played an illegal move: 'ace'"),
        ("colourbet --seats random,random,own:crash --jobs 2", "own:crash raised KeyError: 'lost'"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(arena, line, reason):
    code, out, err = arena(line)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert reason in err
