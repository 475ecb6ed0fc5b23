from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from bluffhouse.embeddings import ENGLISH, MULTILINGUAL
from bluffhouse.games.chameleon import GAME, pack
from bluffhouse.games.chameleon.ai import meaning
from bluffhouse.games.chameleon.ai.listener import Listener
from bluffhouse.games.chameleon.ai.meaning import Reader
from bluffhouse.games.chameleon.model import Clue, Guess, Vote
from bluffhouse.games.chameleon.topics import folded
from bluffhouse.i18n import english
from scripts import chameleon_figures, chameleon_vectors
from tests.games.chameleon.positions import (
    COFFEE,
    PLAIN_WORDS,
    A,
    C,
    after_clues,
    after_votes,
    choices,
    dealt,
    pack_of,
)
from tests.support.models import switched_on

SPANISH = "\nCaballo | silla\nPerro | hueso\nGato | bigotes\nOveja | lana\n"


@pytest.fixture
def model(monkeypatch):
    switched_on(ENGLISH, monkeypatch)
    return Reader.ready(in_english=True)


def triples(name):
    topics = {topic.title: topic for topic in pack.topics_of(GAME.shipped_pack())}
    for line in Path(__file__).with_name(name).read_text("utf-8").splitlines():
        if not line.startswith("#"):
            title, word, clues = line.split(" | ")
            yield topics[title], topics[title].words.index(word), clues.split(", ")


def share_found(model, cases):
    beliefs = [(Listener(topic, model).belief(clues), word) for topic, word, clues in cases]
    return sum(belief.index(max(belief)) == word for belief, word in beliefs) / len(beliefs)


@pytest.mark.parametrize(
    ("name", "fewest", "floor"), [("clues_held_out.txt", 100, 0.85), ("clues_for_tuning.txt", 50, 0.7)]
)
def test_the_ai_finds_the_word_from_three_clues_that_are_not_in_the_pack(model, name, fewest, floor):
    cases = list(triples(name))
    assert len(cases) >= fewest
    for topic, _, clues in cases:
        on_the_card = {folded(text) for part in (topic.words, *topic.clues) for text in part}
        assert on_the_card.isdisjoint(map(folded, clues)), topic.title
    found = share_found(model, cases)
    print(f"{name}: {found:.1%} of {len(cases)}")
    assert found >= floor


def test_an_ai_votes_and_guesses_by_the_meaning_of_peoples_own_clues(model):
    match = after_clues(dealt(3, word=COFFEE), "caffeine", "espresso", "chicken")
    assert choices(match, A, "medium")[Vote(C)] >= 38
    assert set(choices(after_votes("CCA", match), C, "medium")) == {Guess(COFFEE)}


def test_with_the_model_an_ai_finds_clues_for_a_plain_english_pack(model):
    match = dealt(pack=pack_of(PLAIN_WORDS), word=1)
    assert set(choices(match, A, "medium")) & {Clue("teeth"), Clue("tooth")}
    assert "rough" in english(GAME.ai_caveat(match.state.pack))
    view = match.view(A)
    listener = Listener.at(replace(view, topic=replace(view.topic, clues=(("moo",), (), (), (), ()))))
    assert listener.topic.has_clues
    assert listener.topic.clues[0] == ("moo",)


@pytest.mark.parametrize("tuning", [meaning.IN_ENGLISH, meaning.IN_OTHERS], ids=lambda tuning: tuning.file)
def test_every_shipped_word_has_its_vector_stored(tuning):
    wanted = chameleon_vectors.descriptions(chameleon_vectors.topics_read_by(tuning))
    assert meaning.stored(tuning)[0].keys() == wanted.keys(), "run python -m scripts.chameleon_vectors"


def test_a_groups_own_pack_is_read_by_meaning_in_another_language(monkeypatch):
    switched_on(MULTILINGUAL, monkeypatch)
    words = "\nКофе | утро, чашка\nСобака | лай, кость\nПоезд | вагон, рельсы\nСнег | зима, белый\n"
    match = after_clues(dealt(3, pack=pack_of(words), word=2), "локомотив", "вокзал", "щенок")
    assert choices(match, A, "hard")[Vote(C)] >= 38
    assert set(choices(after_votes("CCA", match), C, "hard")) == {Guess(2)}


def test_a_bluff_draws_far_more_votes_than_an_honest_clue_in_russian(monkeypatch):
    switched_on(MULTILINGUAL, monkeypatch)
    cases = [case for case in chameleon_figures.cases("tuning")["ru"] if not case.is_on_the_card]
    rng = Random(0)
    honest, bluffing = (
        fmean(chameleon_figures.votes_against(case, rng, bluffing=each, rounds=4) for case in cases[::4])
        for each in (False, True)
    )
    assert honest + 0.15 < bluffing


def test_three_ai_clues_leave_a_caught_chameleon_an_even_chance():
    rounds = chameleon_figures.all_ai(GAME.shipped_pack("fr"), "hard", 180)
    assert 0.35 <= fmean(chameleon_figures.guessed(rounds)) <= 0.65
