"""Which clues are worth giving."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain
from math import sqrt

from bluffhouse import reading
from bluffhouse.games.chameleon.ai.listener import Listener, Odds
from bluffhouse.games.chameleon.clues import fault_on_card
from bluffhouse.games.chameleon.model import View
from bluffhouse.games.chameleon.topics import Topic, folded
from bluffhouse.kit import Level

LASTING_COVER = 4  # clues that another word must share with the secret one, to stay likely all round


def merits(view: View, listener: Listener, belief: Odds, word: int, level: Level) -> dict[str, float]:
    """The clues for the word, or the chameleon's guess at it, that nobody has given in this round."""
    topic = listener.topic
    if not topic.has_clues:
        return {}  # passing only for the words that lack clues would give away the word, and one's role

    if view.word is not None:
        # Three clues that each suit several words still name the word, unless they suit the same ones.
        shared = Counter(other for clue in topic.clues[word] for other in listener.listed_under(clue))
        enough = min(LASTING_COVER, max((n for other, n in shared.items() if other != word), default=1))
        belief = [chance * min(1, shared[other] / enough) ** 2 for other, chance in enumerate(belief)]

    def merit(clue: str) -> float:
        suited = listener.listed_under(clue)
        if level == "easy":
            return 1 / len(suited)
        if level == "medium" and view.word is None:
            return sqrt(len(suited))
        # Suiting many of the words that earlier clues leave is the safest bluff, and also leaks least.
        return sum(belief[other] for other in suited)

    sayable = _sayable(topic, view.language, view.options.one_word)
    given = {folded(clue.text) for clue in view.clues}
    peoples = [clue.text for clue in view.clues if clue.text and not listener.listed_under(clue.text)]
    fresh = [{said: clue for said, clue in ways.items() if folded(said) not in given} for ways in sayable]
    # A chameleon too passes once its word has no clue left, or a pass would prove a seat honest.
    is_free = level == "hard" and view.word is None and fresh[word]
    return {
        said: merit(clue)
        for said, clue in chain(*(ways.items() for ways in (fresh if is_free else [fresh[word]])))
        if not any(reading.same_words(said, other, view.language) for other in peoples)
    }


@lru_cache(256)
def _sayable(topic: Topic, language: str, one_word: bool) -> list[Mapping[str, str]]:
    """By word, what such a table lets us say, each with the pack's clue behind it."""
    ways = {way for clue in chain(*topic.clues) for way in (clue, _longest_word(clue))}
    allowed = {way for way in ways if fault_on_card(way, topic, language, one_word) is None}
    return [
        {clue: clue for clue in clues if clue in allowed}
        or {_longest_word(clue): clue for clue in clues if _longest_word(clue) in allowed}
        for clues in topic.clues
    ]


def _longest_word(clue: str) -> str:
    return max(clue.split(), key=len)
