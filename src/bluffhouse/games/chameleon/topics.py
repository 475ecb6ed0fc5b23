"""Topic cards, and what may be said about one."""

import unicodedata
from dataclasses import dataclass

from bluffhouse.kit import Words, tidy, tr

FEWEST_WORDS, MOST_WORDS = 4, 32
LONGEST = 40  # characters in a title, a word or a clue
LONGEST_CHINESE_WORD = 6  # it has no spaces to count


@dataclass(frozen=True, slots=True)
class Topic:
    title: str
    words: tuple[str, ...]
    clues: tuple[tuple[str, ...], ...]  # for the AI, by word; a plain pack has none

    @property
    def has_clues(self) -> bool:
        return all(self.clues)


def folded(text: str) -> str:
    """What is left to compare once case, spacing and punctuation are set aside."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    return plain if plain.isalnum() else "".join(filter(_counts, plain)) or plain


def _counts(char: str) -> bool:
    return unicodedata.category(char)[0] not in "PZC" and char != "\ufe0f"


def _is_one_word(text: str) -> bool:
    ideographs = sum(unicodedata.name(char, "").startswith("CJK") for char in text)
    return " " not in text and ideographs <= LONGEST_CHINESE_WORD


def clue_fault(text: str, topic: Topic, one_word: bool) -> Words | None:
    """Why this cannot be a clue. Others may see the reason, so it never quotes the clue."""
    if not text or text != tidy(text):
        return tr("Write your clue after the command, such as: /clue golden")
    if len(text) > LONGEST:
        return tr("That clue is too long. The most characters it may have is {most}.", most=LONGEST)
    if folded(text) in map(folded, topic.words):
        return tr("No word on the topic card can be a clue. Try something that hints at it.")
    if one_word and not _is_one_word(text):
        return tr("At this table a clue is a single word.")
    return None
