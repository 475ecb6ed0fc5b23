from dataclasses import replace
from random import Random

import pytest

from bluffhouse.games.superfight import GAME
from bluffhouse.games.superfight.ai.boasting import boast, is_speakable
from bluffhouse.games.superfight.boasts import LINES, is_sound, say, sentences
from bluffhouse.games.superfight.cards import card_at, decks
from bluffhouse.games.superfight.model import Argued, Boast
from bluffhouse.games.superfight.patter import PLAIN_PRIDE, PLAIN_SCORN, PRIDE, SCORN
from bluffhouse.games.superfight.traits import TRAITS
from bluffhouse.i18n import LANGUAGES, Voice, english
from tests.games.superfight.positions import A, fighter

SOUND = fighter("A goose|fierce", "has a trumpet|loud", "Can lift a bus.|strong")
FLAWED = fighter("A yeti|icy", "is held together with sticky tape|fragile", "juggles")


def said(own, other, seed=0):
    return english(say(boast(own, other, [], Random(seed)), own, other))


def test_a_card_is_part_of_a_sentence():
    assert english(say(Boast("flaw", 0, 1, 1, opening=0), SOUND, FLAWED)) == (
        "Come on, your fighter is held together with sticky tape! One good sneeze and you’re in pieces."
    )
    assert english(say(Boast("power", 0, 2, 1, opening=1), SOUND, FLAWED)).startswith(
        "Did I mention that my fighter can lift a bus? "
    )


def test_a_fighter_attacks_a_flaw_or_talks_up_its_own():
    attack, defence = boast(SOUND, FLAWED, [], Random(0)), boast(FLAWED, SOUND, [], Random(0))
    assert (attack.angle, attack.other, attack.theirs) == ("flaw", 1, "fragile")
    assert (defence.angle, defence.own, defence.mine) == ("spin", 1, "fragile")


@pytest.mark.parametrize("text", ["3 heads", "a big hat", "Armed with a rake", "火焰槍", "has " + "x" * 90])
def test_an_attribute_that_fits_no_sentence_is_left_out_of_it(text):
    own = fighter("A goose", f"{text}|armed", f"{text}|armed")
    assert all(text[1:] not in said(own, own, seed) for seed in range(10))


def test_in_a_decider_the_other_character_is_mocked_by_name():
    assert said(SOUND[:1], FLAWED[:1]).startswith("A yeti")


def test_every_trait_has_its_lines_and_each_can_be_chosen():
    assert PRIDE.keys() == SCORN.keys() == TRAITS.keys()
    assert max(map(len, (*PRIDE.values(), *SCORN.values(), PLAIN_PRIDE, PLAIN_SCORN))) == LINES


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_included_attribute_can_be_spoken_and_none_is_quoted(language):
    for pack in (GAME.shipped_pack(language), *GAME.themes(language).values()):
        cards = [card_at(pack, "attributes", number) for number in range(len(decks(pack)["attributes"]))]
        assert [card.text for card in cards if not is_speakable(card)] == []
        for card in cards[::10]:
            own = (card_at(pack, "characters", 0), card, card)
            move = boast(own, own, [], Random(card.number))
            before, spoken, _ = Voice(language)(say(move, own, own)).partition(card.text.rstrip(".!?。！？"))
            assert is_sound(move, 3)
            assert spoken
            assert not set(before) & set("“«「")


@pytest.mark.parametrize("own", [SOUND, fighter("A goose", "3 heads", "1 leg")], ids=["traits", "none"])
def test_a_champion_does_not_repeat_a_sentence_in_four_fights(own):
    seen, other = [], tuple(replace(card, traits=card.traits if own is SOUND else ()) for card in FLAWED)
    for seed in range(4):
        seen.append(Argued(A, boast(own, other, seen, Random(seed)), (own, other)))
    heard = [sentence.message for fact in seen for sentence in sentences(fact.argument, own, other)]
    assert len(set(heard)) == len(heard)


def test_a_boast_as_the_first_release_stored_it_is_spoken_by_its_traits():
    stored = GAME.move_codec.validate_python(
        {"angle": "power", "line": 5, "own": 2, "other": 1, "kind": "boast"}
    )
    assert english(say(stored, SOUND, FLAWED)) == (
        "We could lift the whole ring, with you in it. They’ll be taking you home in a dustpan."
    )
