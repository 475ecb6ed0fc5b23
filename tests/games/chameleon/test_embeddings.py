from dataclasses import replace
from pathlib import Path

import pytest

from bluffhouse.embeddings import ENGLISH
from bluffhouse.games.chameleon import GAME, pack
from bluffhouse.games.chameleon.ai.listener import Listener
from bluffhouse.games.chameleon.model import Clue, Guess, Vote
from bluffhouse.games.chameleon.topics import folded
from bluffhouse.i18n import english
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
    return switched_on(ENGLISH, monkeypatch)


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
