import json
from dataclasses import replace

import pytest

from bluffhouse.games.loveletter.ai import counting
from scripts.tricks import __main__ as command
from scripts.tricks import findings
from scripts.tricks.family import Between, Family, OneOf
from scripts.tricks.search import Search, confirm
from scripts.tricks.table import Table, estimate


def player(trick):
    def play(view, seen, legal, rng):
        if trick["aim"] == "win" and rng.random() < trick["care"]:
            return counting.best(view, counting.counted(view), legal, rng)
        return rng.choice(legal)

    return play


# Only one corner of this box beats easy, and the search begins far from it.
PLANTED = Family({"aim": OneOf("drift", "win"), "care": Between(0, 1.5, 0), "idle": Between(0, 1, 0)}, player)
EASY = Table("loveletter", 2, "tokens=1", "easy")


def confirmed(trick, laps=200):
    return estimate([confirm(PLANTED, EASY, trick, 1, deal) for deal in range(laps)], 2)


def test_the_search_finds_a_planted_weakness():
    search = Search(PLANTED, EASY, seed=1, population=12, deals=5)
    progress = search.begin()
    assert confirmed(progress.survivors[0], 60).high < 0.5
    for _ in range(4):
        search.breed(progress)
    search.final(progress)
    [best] = progress.survivors
    assert confirmed(best).low > 0.5


def test_a_lap_plays_one_deal_from_every_seat():
    records, seats = zip(*replace(EASY, seats=3).lap(PLANTED, {}, "any", 5), strict=True)
    assert sorted(seats) == [0, 1, 2]
    assert records[0].opening == records[1].opening == records[2].opening


def test_the_interval_counts_laps_by_their_spread():
    steady, wild = estimate([0.5] * 90 + [0, 1] * 5, 2), estimate([0, 1] * 50, 2)
    assert (steady.low, steady.high) == pytest.approx((0.469, 0.531), abs=0.002)
    assert (wild.low, wild.high) == pytest.approx((0.403, 0.597), abs=0.002)


@pytest.fixture
def run(monkeypatch, tmp_path):
    monkeypatch.setattr(findings, "DOCS", tmp_path)
    monkeypatch.setattr(command, "UNFINISHED", tmp_path / "unfinished")
    monkeypatch.setattr(command, "family_of", lambda game: PLANTED)

    def run(*flags):
        small = "--set tokens=1 --generations 2 --population 4 --deals 1 --effort 0.1 --matches 6"
        command.Run(command.parser().parse_args(["loveletter", *small.split(), *flags])).go()
        return json.loads((tmp_path / "tricks" / "loveletter-2-tokens-1.json").read_text())

    return run


def test_a_stopped_run_goes_on_to_the_same_record_and_a_record_repeats(run, monkeypatch):
    def stop(search, progress):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Search, "final", stop)
        with pytest.raises(KeyboardInterrupt):
            run()
    with monkeypatch.context() as patch:
        patch.setattr(Search, "breed", stop)
        resumed = run("--resume")
    assert run("--again") == resumed
    assert f"| 6 | {resumed['win_rate']:.1%} |" in findings.page("<!-- tricks --><!-- /tricks -->")
    (findings.DOCS / "tricks" / "loveletter-2-tokens-1.json").unlink()
    assert run() == resumed


def test_a_trial_takes_the_record_only_by_beating_it(run):
    careful = ("--try", '{"aim": "win", "care": 1}', "--record", "--matches", "60")
    run("--generations", "0", "--matches", "60")
    assert run(*careful)["trick"] == {"aim": "win", "care": 1}
    assert run("--try", "{}", "--record", "--matches", "60")["trick"] == {"aim": "win", "care": 1}
