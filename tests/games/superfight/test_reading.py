"""Arguments and cards, read by the real model and without it."""

import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from bluffhouse.embeddings import MULTILINGUAL
from bluffhouse.games.superfight import GAME
from bluffhouse.games.superfight.ai.arguments import UNREAD_SWAY, sway
from bluffhouse.games.superfight.ai.reading import with_traits
from bluffhouse.games.superfight.ai.voting import TELLING
from bluffhouse.games.superfight.ai.wording import own_words
from bluffhouse.games.superfight.model import Argue, Pick, Side
from bluffhouse.i18n import english
from bluffhouse.kit import Mind
from scripts.superfight_cases import ELSEWHERE, SOUND, cases
from scripts.superfight_figures import swayed_by
from tests.games.superfight.positions import A, B, C, built, fighter, opening, plain_pack
from tests.support.models import switched_on

DRAGON = fighter("A retired dragon|huge fiery", "breathes fire when laughing|fiery", "never blinks|scary")
SNOWMAN = fighter("A nervous snowman|icy timid", "is made of meringue|fragile", "cannot turn left|clumsy")
APT = "One blast from my dragon and you melt into a puddle before you can run away"
PASTED = " ".join(card.text for card in (*DRAGON, *SNOWMAN))
POOR = [
    PASTED,
    "“breathes fire when laughing” beats “is made of meringue” any day!",
    f"{PASTED}, so please vote for me, my friends",
    "dragon fire huge scary beats snowman meringue fragile timid",
    "Vote for me, it has to be!",
    "…",
]


@pytest.fixture
def model(monkeypatch):
    return switched_on(MULTILINGUAL, monkeypatch)


def sway_of(text):
    return sway(Side(A, DRAGON, Argue(text)), Side(B, SNOWMAN))


def test_phrases_from_the_cards_are_struck_out_but_names_stay():
    assert own_words("Your snowman IS made of meringue, so it burns", SNOWMAN) == "Your snowman , so it burns"
    assert own_words("我的阿嬤拿著藍白拖打你", fighter("拿著藍白拖的阿嬤")) == "我的阿嬤 打你"
    assert own_words("Mine never blinks 🦄", fighter("🦄", "never blinks", "🦄")) == "Mine 🦄"


def test_without_the_model_a_sentence_about_a_card_counts_a_little_and_pasting_not_at_all():
    assert sway_of(APT) == UNREAD_SWAY < TELLING
    assert [text for text in POOR if sway_of(text)] == []


def test_an_apt_argument_sways_in_any_language_and_a_poor_one_does_not(model):
    assert sway_of(APT) > TELLING
    assert sway_of("Один мой огненный выдох, и твой трусливый снеговик растает") > TELLING
    others = [
        "The snowman of Tuesday knits purple dragons",
        "My lawyer will sue your boat before it can sail",
    ]
    assert [text for text in (*POOR, *others) if sway_of(text) >= TELLING] == []


def test_held_out_arguments_sway_more_in_their_own_fight_than_in_another(model):
    sample = [case for case in cases("held_out") if case.fight == 0]
    sound, elsewhere = (
        sum(swayed_by(case) for case in sample if case.kind == kind) for kind in (SOUND, ELSEWHERE)
    )
    assert sound > 2 * elsewhere


def test_an_argument_turns_an_even_vote_and_is_given_as_the_reason(model):
    match = built(opening())
    even = fighter("A nervous snowman|icy huge", "is made of meringue|magic", "cannot turn left|tough wet")

    def votes(argument):
        view = replace(match.view(C), sides=(Side(A, DRAGON, argument), Side(B, even)))
        cast = (
            GAME.choose(view, [], match.ask(C).moves, Mind("medium"), Random(seed)) for seed in range(100)
        )
        return [vote.reason.ground for vote in cast if vote.seat == A]

    assert len(votes(Argue(APT))) > len(votes(Argue(PASTED))) + 20
    assert set(votes(Argue(APT))) == {"argument"}
    assert "argument" not in votes(Argue(PASTED))


def test_traits_are_guessed_only_for_cards_that_have_none(model):
    cards = fighter("A burning torch", "Огромный великан", "怕得發抖的膽小鬼", "is on fire|wet")
    [guessed] = with_traits(cards)
    assert all(trait in card.traits for trait, card in zip(("fiery", "huge", "timid"), guessed, strict=False))
    assert guessed[3] == cards[3]


def test_without_the_model_none_are_guessed():
    assert with_traits(fighter("A burning torch")) == [fighter("A burning torch")]


def test_a_builder_picks_by_guessed_traits_and_the_hint_names_one(model):
    character, *offer = fighter(
        "A goose", "Afraid of everything", "Armed with a sword and a gun", "Very slow"
    )
    view = replace(opening().view(A), offer=(character, *offer), built=(character,))
    move = GAME.choose(view, [], [Pick(card.deck, card.number) for card in offer], Mind("hard"), Random(0))
    assert (
        english(GAME.explain(view, [], move))
        == "Pick “Armed with a sword and a gun”: weaponry counts in any fight."
    )


def test_the_lobby_says_whether_traits_will_be_guessed(monkeypatch):
    assert "by chance" in english(GAME.ai_caveat(plain_pack(6, 8)))
    switched_on(MULTILINGUAL, monkeypatch)
    assert "will guess" in english(GAME.ai_caveat(plain_pack(6, 8)))


def test_the_main_process_loads_no_model_for_a_pack_without_traits(model):
    script = """
import sys
from tests.games.superfight.positions import GAME, built, opening, plain_pack
pack = plain_pack(6, 8)
GAME.ai_caveat(pack), GAME.scene(built(opening(4, pack)).view(None)), GAME.lesson("en")
sys.exit(any(name in sys.modules for name in ("bluffhouse.embeddings.model", "sentencepiece")))
"""
    path = f"import sys; sys.path[:0] = {sys.path!r}"
    subprocess.run([sys.executable, "-c", path + script], check=True)
