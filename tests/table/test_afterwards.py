"""Looking back at every game: what a replay shows to whom, and what a review rests on."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from bluffhouse.games import GAMES
from bluffhouse.i18n import Voice
from bluffhouse.kit import Cards, Scored, Who
from bluffhouse.kit.log import known_to
from bluffhouse.kit.verdicts import Verdict, accuracy, decisions, judge
from bluffhouse.table import afterwards
from bluffhouse.table.afterwards import Recording, best_lines, steps_of, withheld
from bluffhouse.table.frames import Film, positions_before
from bluffhouse.table.history import history
from bluffhouse.table.review import percent, review
from bluffhouse.table.screen import screen
from bluffhouse.table.standings import standings
from bluffhouse.telegram import limits
from bluffhouse.telegram.outgoing.afterwards import Pages
from tests.support.fitting import LONGEST_NAMES, assert_fits
from tests.support.matches import NAMES, NOW, begun, drawn, harness, random_game
from tests.web.wire import SHORT

REVIEWED = [key for key, game in GAMES.items() if game.has_review]
PURPOSES = ("truth", "replay", "review")
say = Voice(names=NAMES)


@cache
def finished(key, seats=None, names=tuple(NAMES)):
    game = GAMES[key]
    *_, table = random_game(begun(game, seats or min(3, game.seats[-1]), SHORT.get(key), names=names))
    return table, Recording(list(steps_of(table, table.log.unsaved)))


def redealt(recording, viewer):
    """The same match to that viewer, with all that they never saw dealt afresh at every step."""
    rng, steps = Random(1), []
    for entry, match in recording.steps:
        unknown = replace(entry, seat=None, move=None, events=())
        state = match.state if match.standings else harness(match.game).redeal(match.state, viewer, rng)
        steps.append((next(known_to(viewer, [entry]), unknown), replace(match, state=state, secret=b"")))
    return Recording(steps)


def shown(film):
    frames = map(film.frame, range(1, len(film) + 1))
    return [(frame.news, frame.scene, frame.hand, frame.others, frame.awaited) for frame in frames]


def hidden(table):
    return table.with_setup(variant={**table.setup.variant, "reveal": "off"})


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("viewer", [0, None])
def test_a_replay_from_a_seat_tells_its_history_and_nothing_that_it_never_saw(key, viewer):
    table, recording = finished(key)
    film = Film(recording, viewer, len(table.players))
    frames = shown(film)

    assert frames == shown(replace(film, recording=redealt(recording, viewer)))
    told = [line for news, *_ in frames for line in news if not say(line.words).startswith("You chose: ")]
    assert told == history(table.game, viewer, [entry for entry, _ in recording.steps])
    assert film.match(len(film)).state == table.match.state
    assert len(table.game.progress(table.match.view(None))) == len(table.players)


def test_the_count_of_frames_betrays_no_change_of_a_secret_pick():
    _, recording = finished("sixtakes")
    at = next(n for n, (entry, _) in enumerate(recording.steps) if entry.seat == 1)
    dithered = Recording([*recording.steps[: at + 1], *recording.steps[at:]])

    assert shown(Film(dithered, 0, 3)) == shown(Film(recording, 0, 3))
    assert len(Film(dithered, 0, 3, face_up=True)) == len(Film(recording, 0, 3, face_up=True)) + 1


def test_face_up_shows_each_hand_under_its_holder_and_says_to_whom_a_private_line_was_told():
    _, recording = finished("coup")
    first, hands = Film(recording, 0, 3, face_up=True).frame(1), recording.steps[0][1].state.hands

    assert [(block.label, tuple(card.art for card in block.cards)) for block in first.others] == [
        (Who(seat), hands[seat]) for seat in (1, 2)
    ]
    assert all(isinstance(block, Cards) for block in first.others)
    assert [say(line.words).partition(":")[0] for line in first.news[1:]] == ["🔒 To Ben", "🔒 To Cat"]


@pytest.mark.parametrize("key", GAMES)
def test_every_kind_of_page_fits_a_panel_at_the_largest_table(key):
    table, recording = finished(key, min(10, GAMES[key].seats[-1]), tuple(LONGEST_NAMES))
    pages = Pages(table, 0, "en", limits.PANEL_TEXT, is_revealed=True)
    contents = [pages.truth(recording, number) for number in (-1, 2, 999)]
    contents += [pages.replay(recording, n, face_up=up) for n in (0, 2, 9, 17, 9999) for up in (False, True)]
    if table.game.has_review:
        made = review(key, decisions(0, recording.steps)[:5])
        film = Film(recording, pages.seat, len(table.players))
        positions = positions_before((each.step for each in made.findings), film)
        contents += [pages.review(made, positions, number) for number in range(6)]
    for content in contents:
        assert_fits(content, limits.PANEL_TEXT)


def test_nothing_is_told_before_the_end_nor_of_a_game_that_was_stopped():
    running = begun(GAMES["coup"], 3)
    for table in (running, running.closed("stopped")):
        assert all(withheld(table, purpose, NOW.now) for purpose in PURPOSES)
        assert best_lines(table, table.log.unsaved, NOW.now) == []


@pytest.mark.parametrize("key", [key for key, game in GAMES.items() if game.has_truth])
def test_with_the_option_off_only_the_truth_is_withheld(key):
    table, recording = finished(key)

    assert [withheld(table, purpose, NOW.now) for purpose in PURPOSES] == [None] * 3
    assert [bool(withheld(hidden(table), purpose, NOW.now)) for purpose in PURPOSES] == [True, False, False]
    assert len(best_lines(table, table.log.unsaved, NOW.now)) == min(3, len(recording.truth.disclosures))
    assert best_lines(hidden(table), table.log.unsaved, NOW.now) == []
    assert any(afterwards.TRUTH in row for row in standings(table).controls)
    assert not any(afterwards.TRUTH in row for row in standings(hidden(table)).controls)
    pages = Pages(hidden(table), 0, "en", limits.TEXT, is_revealed=False)
    for number in range(1, len(Film(recording, 0, len(table.players))), 3):
        page = drawn(pages.replay(recording, number, face_up=False))
        assert not any(say(each.words) in page for each in recording.truth.disclosures)
        assert "Face up" not in page
        assert "Next secret" not in page


def test_the_lobby_says_whether_secrets_will_be_revealed():
    lobby = replace(begun(GAMES["coup"], 3), phase="lobby", match=None)

    assert "Reveal secrets at the end: on" in map(say, screen(lobby, None).notes)
    assert "Reveal secrets at the end: off" in map(say, screen(hidden(lobby), None).notes)


@pytest.mark.parametrize("key", REVIEWED)
def test_a_review_does_not_change_when_cards_that_the_player_never_saw_are_dealt_again(key):
    _, recording = finished(key)
    made, again = (decisions(0, each.steps)[:8] for each in (recording, redealt(recording, 0)))

    assert review(key, made).findings
    assert review(key, again) == review(key, made)


def test_a_review_gives_the_three_costliest_decisions_and_then_the_best():
    _, recording = finished("sixtakes")
    made = decisions(0, recording.steps)
    losses = {each.step: verdict.loss for each in made if (verdict := judge(GAMES["sixtakes"], each))}
    *mistakes, best = review("sixtakes", made).findings

    assert [losses[each.step] for each in mistakes] == sorted(losses.values(), reverse=True)[:3]
    assert (best.is_mistake, losses[best.step]) == (False, 0)


def test_only_the_last_of_a_players_own_picks_counts_and_never_a_promise():
    _, recording = finished("snitch")
    made = decisions(0, recording.steps)
    picks = [each for each in made if each.move.kind == "pick"]
    promises = [each for each in made if each.move.kind == "promise"]

    assert len({each.view.round for each in picks}) == len(picks)
    assert promises
    assert [judge(GAMES["snitch"], each, 0.1) for each in promises] == [None] * len(promises)
    assert decisions(0, [(replace(entry, cause="ai"), match) for entry, match in recording.steps]) == []


def test_a_move_that_a_good_player_would_sometimes_make_is_no_mistake():
    best, bluff, slip, blunder = ranking = [
        Scored(n, worth, "", "", sound=n == 1) for n, worth in enumerate((0.6, 0.5, 0.4, 0.2))
    ]
    judged = [Verdict(1, played, ranking) for played in (best, bluff, slip, blunder)]

    assert [each.loss for each in judged] == pytest.approx([0, 0, 0.2, 0.4])
    assert judged[0].trap == slip
    assert [accuracy([each]) for each in judged] == pytest.approx([1, 1, 0.5, 0])
    assert accuracy([]) is None
    assert (percent(0.999), percent(1)) == ("99%", "100%")
