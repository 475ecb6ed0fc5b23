import pytest

from bluffhouse.games.packs import PACK_GAMES, judge
from bluffhouse.i18n import english
from bluffhouse.kit import Refusal

TOPICS = "Characters\nHero\nVillain\nMentor\nSidekick\n\nWeather\nRain\nFog\nSnow\nHail\n"
DECK = "".join(f"Owl {number}\n" for number in range(40))


def refusal(*texts, game=None):
    with pytest.raises(Refusal) as caught:
        judge(texts, game and PACK_GAMES[game])
    return english(caught.value.reason)


@pytest.mark.parametrize("game", PACK_GAMES.values(), ids=PACK_GAMES)
def test_each_shipped_pack_is_told_from_its_text(game):
    verdict = judge([game.shipped_pack().text])
    assert (verdict.game, verdict.checked.pack) == (game, game.shipped_pack())


def test_one_topic_named_like_a_deck_is_still_a_topic():
    assert judge([TOPICS]).game.key == "chameleon"


def test_two_texts_are_two_decks():
    assert judge([DECK, DECK]).game.key == "superfight"
    assert refusal(TOPICS, TOPICS, game="chameleon") == "A pack for Chameleon is 1 file."


def test_a_lone_list_is_refused_with_both_readings():
    reason = refusal(DECK)
    assert reason.startswith("Read as a pack for Chameleon:")
    assert reason.endswith("the other deck is needed too.")


def test_faulty_topics_are_not_taken_for_a_deck():
    assert "Superfight" not in refusal(TOPICS + "\nPets\nCat\nDog\n")
