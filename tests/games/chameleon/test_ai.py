import os
import subprocess
import sys
from collections import Counter

import pytest

from bluffhouse.arena import Contest
from bluffhouse.games.chameleon import GAME
from bluffhouse.games.chameleon.model import Clue, Guess, Pass, Revealed, Vote
from bluffhouse.i18n import Voice, english
from bluffhouse.kit import LEVELS
from tests.games.chameleon.positions import (
    PANCAKES,
    PLAIN_WORDS,
    A,
    B,
    C,
    D,
    E,
    after_clues,
    after_votes,
    choices,
    dealt,
    pack_of,
)

RUSSIAN = "\nКот | усы, мурлыкать\nПёс | кость, верность\nКонь | седло, подкова\nГусь | перья, шипеть\n"
CHINESE = "\n貓｜鬍鬚，老鼠\n狗｜骨頭，忠心\n馬｜草原，奔跑\n鵝｜羽毛，池塘\n"


@pytest.fixture(autouse=True)
def without_the_model(monkeypatch):
    monkeypatch.setenv("BLUFFHOUSE_EMBEDDINGS", "off")


@pytest.mark.parametrize("level", LEVELS)
def test_an_ai_gives_varied_clues_for_the_word(level):
    given = {clue.text for clue in choices(dealt(), A, level, 200)}
    assert len(given) > 1
    assert given <= {"crumbs", "golden", "burnt", "soldiers"}


def test_medium_does_not_repeat_a_clue_while_it_has_another():
    assert set(choices(after_clues(dealt(), "crumbs", "golden", "burnt"), D, "medium")) == {Clue("soldiers")}


def test_hard_prefers_a_clue_that_suits_other_words_too():
    given = choices(dealt(), A, "hard", 200)
    assert given[Clue("golden")] + given[Clue("soldiers")] >= 160


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_clue_allows_for_those_before_it(level):
    pack = pack_of("\nToast | hot, warm, brown\nTea | hot, warm\nNut | brown, dry\nRusk | dry\n")
    given = choices(after_clues(dealt(pack=pack), "hot"), B, level, 100)
    assert given[Clue("warm")] > 3 * given[Clue("brown")]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("chameleon", [A, E])
def test_no_clue_is_repeated_even_in_another_form_and_either_role_passes_when_none_is_left(level, chameleon):
    assert Clue("crumbs") not in choices(after_clues(dealt(chameleon=B), "A crumb"), B, level)
    match = after_clues(dealt(chameleon=chameleon), "crumbs", "golden", "burnt", "soldiers")
    assert choices(match, E, level).most_common(1)[0][0] == Pass()


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_chameleon_bluffs_from_the_earlier_clues(level):
    match = after_clues(dealt(word=PANCAKES), "golden", "flip")
    assert set(choices(match, C, level)) == {Clue("stack"), Clue("syrup")}


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_an_ai_suspects_the_clue_that_fits_worst(level):
    match = after_clues(dealt(4), "crumbs", "golden", "bitter", "burnt")
    assert choices(match, A, level)[Vote(C)] >= 38


def test_hard_trusts_a_telling_first_clue_over_those_that_could_follow_from_it():
    match = after_clues(dealt(4), "crumbs", "golden", "soldiers", "burnt")
    assert choices(match, D, "hard")[Vote(A)] <= 1


@pytest.mark.parametrize(("level", "fewest"), [("medium", 70), ("hard", 20)])
def test_nothing_is_held_against_a_clue_that_cannot_be_read(level, fewest):
    match = after_clues(dealt(3), "crumbs", "sourdough", "burnt")
    assert fewest < choices(match, A, level, 200)[Vote(B)] < 130


@pytest.mark.parametrize("level", LEVELS)
def test_a_dealer_never_accuses_itself(level):
    assert set(choices(after_votes("DAABB"), A, level)) == {Vote(B)}


@pytest.mark.parametrize(
    ("words", "clues"),
    [
        (RUSSIAN, ("седло", "подкова")),
        (RUSSIAN, ("Подковы!", "быстрый")),
        (CHINESE, ("草原", "奔跑")),
        (CHINESE, ("大草原", "很快")),
    ],
)
def test_an_ai_guesses_from_a_packs_clues_and_their_variants_in_any_script(words, clues):
    match = after_votes("CCA", after_clues(dealt(3, pack=pack_of(words), word=2), *clues, "?"))
    assert set(choices(match, C, "medium")) == {Guess(2)}


@pytest.mark.parametrize("level", LEVELS)
def test_an_ai_obeys_the_one_word_option(level):
    pack = pack_of(
        "\nToast | burnt bits, on tea\nTea | two sugars, pot\nJam | sticky jar\nEgg | hard shell\n"
    )
    options = {"one_word": True}
    assert set(choices(dealt(pack=pack, options=options), A, level)) == {Clue("burnt")}
    assert set(choices(dealt(pack=pack, options=options, word=1), A, level)) == {Clue("pot")}
    assert not any(
        " " in clue.text for clue in choices(dealt(pack=pack, options=options, dealer=C), C, level)
    )


@pytest.mark.parametrize("dealer", [A, C])
def test_with_no_clues_and_no_model_an_ai_passes_in_either_role_and_the_lobby_says_so(dealer):
    match = dealt(pack=pack_of(PLAIN_WORDS), dealer=dealer)
    assert set(choices(match, dealer, "hard")) == {Pass()}
    assert match.play(dealer, Pass())[0].prompt.awaited == (dealer + 1,)
    assert "cannot play" in english(GAME.ai_caveat(match.state.pack))
    assert GAME.ai_caveat(pack_of(CHINESE)) is None


def test_a_lobby_loads_no_heavy_library():
    script = (
        "import sys; from bluffhouse.games.chameleon import GAME;"
        "assert GAME.ai_caveat(GAME.check_pack('Fruit\\nApple\\nPear\\nPlum\\nLemon').pack);"
        "print(*{'numpy', 'onnxruntime', 'tokenizers', 'huggingface_hub'} & sys.modules.keys())"
    )
    environment = {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, check=True)
    assert done.stdout.strip() == b""


def test_a_hint_names_the_move_and_gives_the_reason():
    def hint(match, seat, move):
        return Voice(names="ABCDE")(GAME.explain(match.view(seat), [], move))

    assert "“golden”: it suits the word and 1 other" in hint(dealt(), A, Clue("golden"))
    match = after_clues(dealt(3), "crumbs", "burnt", "bitter")
    assert "Vote for C. Their clue misses the word" in hint(match, A, Vote(C))


def test_medium_beats_easy():
    medium, *_ = Contest("chameleon", ["medium", "easy", "easy"], seed=1).run(120)
    assert medium.low > 1 / 3


def test_hard_escapes_more_often_than_medium():
    # Who is drawn as the chameleon decides so much that a count of wins would need thousands of games.
    contest, rounds = Contest("chameleon", ["hard", "medium", "medium"], {"target": "20"}, seed=1), Counter()
    for record in map(contest.play, range(25)):
        for fact in (event.fact for turn in record.turns for event in turn.events):
            if isinstance(fact, Revealed):
                rounds[contest.seats[record.order[fact.chameleon]], fact.caught] += 1
    hard, medium = (rounds[level, False] / rounds[level, True] for level in ("hard", "medium"))
    assert hard > 1.3 * medium
