import pytest

from bluffhouse.arena import ArenaError, Contest, referee
from bluffhouse.arena.commentary import commentary
from bluffhouse.arena.scores import score
from bluffhouse.games import GAMES
from bluffhouse.games.colourbet import GAME
from bluffhouse.games.colourbet.rules import Dealt
from bluffhouse.games.snitch.model import Pick


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_random_players_finish_every_game_and_share_each_win(game):
    contest = Contest(game.key, ["random"] * game.usual_seats)
    assert sum(seat.win_rate for seat in contest.run(3)) == pytest.approx(1)
    assert list(commentary(contest, 0))[-1].startswith("Place ")


def test_every_player_takes_every_seat_in_turn():
    contest = Contest("colourbet", ["random"] * 3)
    assert [contest.play(number).order for number in range(3)] == [(0, 1, 2), (2, 0, 1), (1, 2, 0)]


def test_a_win_goes_to_the_player_wherever_it_sat():
    def hopeless(view, seen, legal, rng):
        return legal[-1]

    scores = Contest("colourbet", [hopeless, "medium", hopeless]).run(6)
    assert [(s.player, s.win_rate) for s in scores] == [("hopeless", 0), ("medium", 1), ("hopeless", 0)]


def test_a_player_is_told_only_its_own_secrets():
    told = []

    def spy(view, seen, legal, rng):
        told.append((view, seen))
        return legal[0]

    record = Contest("colourbet", ["random", spy, "random"]).play(0)
    assert [view for view, _ in told] == [turn.before.view(1) for turn in record.turns if turn.seat == 1]
    for view, seen in told:
        hands = [fact.hand for fact in seen if isinstance(fact, Dealt)]
        assert (hands[-1], len(hands)) == (view.hand, 16 - view.total)


def test_plain_levels_are_dealt_the_styles_in_rotation(monkeypatch):
    def styles(number):
        dealt = {}

        def choose(self, view, seen, legal, mind, rng):
            dealt[view.seat] = mind.style
            return legal[0]

        monkeypatch.setattr(type(GAME), "choose", choose)
        Contest("colourbet", ["easy", "easy:reader", "hard", "medium"]).play(number)
        return [dealt[seat] for seat in range(4)]

    assert styles(0) == ["bluffer", "reader", "cautious", "reader"]
    assert styles(4) == ["cautious", "reader", "reader", "bluffer"]


def test_patient_seats_wait_for_the_others():
    # In Snitch a seat is patient once it has promised, so that every pick follows all the promises.
    picks = [turn for turn in Contest("snitch", ["easy"] * 4).play(0).turns if isinstance(turn.move, Pick)]
    assert len(picks) == 32
    assert all(None not in turn.before.state.promises for turn in picks)


def test_a_match_that_will_not_end_is_stopped(monkeypatch):
    monkeypatch.setattr(referee, "LONGEST_MATCH", 5)
    with pytest.raises(ArenaError, match="after 5 moves"):
        Contest("colourbet", ["random"] * 3).play(0)


def test_the_interval_is_wilsons():
    half, none = score("a", 50, 100, []), score("b", 0, 10, [])
    assert (half.low, half.high, none.low, none.high) == pytest.approx((0.4038, 0.5962, 0, 0.2775), abs=1e-4)


def test_thinking_time_leaves_out_the_slowest_hundredth():
    assert score("a", 1, 1, [n / 1000 for n in range(200, 0, -1)]).p99_ms == 198
