"""What may be given as a clue."""

import unicodedata

from bluffhouse import reading
from bluffhouse.games.chameleon.faces import TYPED_CLUE
from bluffhouse.games.chameleon.model import View
from bluffhouse.games.chameleon.topics import LONGEST, Topic
from bluffhouse.kit import Words, tidy, tr

LONGEST_CHINESE_WORD = 6  # it has no spaces to count


def _is_one_word(text: str) -> bool:
    ideographs = sum(unicodedata.name(char, "").startswith("CJK") for char in text)
    return " " not in text and ideographs <= LONGEST_CHINESE_WORD


def clue_fault(text: str, view: View) -> Words | None:
    """Why this cannot be a clue. Others may see the reason, so it never quotes the clue."""
    return fault_on_card(text, view.topic, view.language, view.options.one_word)


def fault_on_card(text: str, topic: Topic, language: str, one_word: bool) -> Words | None:
    if not text or text != tidy(text):
        return tr("Write your clue like this: {example}", example=TYPED_CLUE)
    if len(text) > LONGEST:
        return tr("That clue is too long. The most characters it may have is {most}.", most=LONGEST)
    if any(reading.same_words(text, word, language) for word in topic.words):
        return tr("No word on the topic card can be a clue. Try something that hints at it.")
    if one_word and not _is_one_word(text):
        return tr("At this table a clue is a single word.")
    return None
