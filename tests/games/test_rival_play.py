"""How the named rivals play, in every game."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bluffhouse.arena.contest import Contest
from bluffhouse.games import GAMES
from bluffhouse.kit import RIVALS, Mind, Rival, Temper
from bluffhouse.kit.log import facts_seen
from bluffhouse.kit.rival_play import drawn_level
from bluffhouse.kit.tells import Acquainted, tallied
from bluffhouse.table.players import AI_NAMES
from scripts.rival_contests import leaning, positions
from tests.support.matches import begun, harness, random_game, with_state

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
TRAITS = {
    "colourbet": ("bold", "sly", "wary"),
    "coup": ("bold", "sly", "wary", "leader", "grudge"),
    "loveletter": ("bold", "sly", "leader", "grudge"),
    "sixtakes": ("bold",),
    "fox": ("bold",),
    "zombie": ("bold",),
    "chameleon": ("leader", "grudge"),
    "snitch": ("bold", "sly", "grudge"),
    "superfight": ("leader", "grudge"),
}


def test_no_rival_is_taken_for_another_or_for_a_plain_seat():
    names = [rival.name for rival in RIVALS.values()]
    assert len({*names, *AI_NAMES}) == len(names) + len(AI_NAMES)


@each_game
def test_a_ladder_rises_from_the_beginner_to_the_hardest(game):
    skills = [rival.skill for rival in game.ladder]
    assert skills == sorted(set(skills))
    assert (game.ladder[0].key, game.ladder[-1].key) == ("mimo", "ardea")


def test_a_skill_between_two_levels_mixes_them():
    rng = Random(0)
    drawn = Counter(drawn_level(2.25, rng) for _ in range(2000))
    assert set(drawn) == {"medium", "hard"}
    assert drawn["hard"] / 2000 == pytest.approx(0.25, abs=0.03)
    assert {drawn_level(0.5, rng) for _ in range(50)} == {None, "easy"}


@each_game
def test_the_hardest_rival_is_hard(game):
    for view, seen, legal in list(positions(game, 1))[2:30:9]:
        rng = Random(1)
        rng.random()  # the draw of its level
        as_hard = game.choose(view, seen, legal, Mind("hard", effort=0.1), rng)
        mind = replace(Mind.of(RIVALS["ardea"]), effort=0.1)
        assert game.choose(view, seen, legal, mind, Random(1)) == as_hard


@each_game
def test_the_lower_rivals_play_whole_matches_legally_in_the_arena(game):
    keys = [key for key, rival in RIVALS.items() if rival.skill <= 2]
    for seats, first in (game.seats[0], 0), (game.seats[-1], 3):
        seated = [keys[(first + seat) % len(keys)] for seat in range(seats)]
        assert Contest(game.key, seated, game.short_variant).play(0).standings.winners


@each_game
def test_no_rivals_move_depends_on_what_it_cannot_see(game):
    tables = [table for table in random_game(begun(game, game.usual_seats)) if table.prompt]
    tables = [table for table in tables if table.prompt.awaited]
    known = tallied(game.sightings(facts_seen(None, tables[-1].log.unsaved)))

    def move(table, seat, rival):
        seen = Acquainted(facts_seen(seat, table.log.unsaved), known)
        mind, ask = replace(Mind.of(rival), effort=0.1), table.match.ask(seat)
        chosen = game.choose(table.match.view(seat), seen, ask.moves, mind, Random(table.match.step))
        assert game.permits(table.match.state, seat, ask, chosen)
        return chosen

    rng = Random(0)
    for rival in RIVALS.values():
        for table in rng.choices(tables, k=3):
            seat = table.prompt.awaited[0]
            other = with_state(table, harness(game).redeal(table.match.state, seat, rng))
            assert move(other, seat, rival) == move(table, seat, rival)


@pytest.mark.parametrize(("key", "trait"), [(key, trait) for key in TRAITS for trait in TRAITS[key]])
def test_a_leaning_shows_in_the_moves(key, trait):
    def shift(temper):
        found, made, _ = leaning(GAMES[key], Rival("", "", 1.5, temper), trait, matches=4, most=60)
        return made - found

    if trait in ("leader", "grudge"):
        assert shift(Temper(aim=trait)) > 0
    else:
        assert shift(Temper(**{trait: -1})) <= 0 < shift(Temper(**{trait: 1}))
    assert shift(Temper()) == 0
