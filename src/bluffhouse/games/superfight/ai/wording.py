"""What can be told of an argument without understanding it: which words are its own, and of what sort."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from bluffhouse.games.superfight.cards import Card

STEM = 5
SHORTEST_QUOTE = 3  # in words; fewer only name a card
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"  # Thai, Lao, Japanese and Chinese
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")  # in those scripts, a character
_SMALL_WORDS = """
    all and any are been but can cannot for from had has have her him his into its just not off one only
    out than that the their them then they this too very was what when who will with you your yours mine
    avec com con dan dans das del des dos est las les los mai mais par para por pour que qui sur uma una une
    mon mes ton tes toi moi pas mis tus meu minha seu sua você
    для его как или что это мой моя мои твой твоя твои тебя тебе меня
    我 你 的 了 就 是 在 都 也 又 把 被 不 還 再 一 那 這 麼 們
"""
_SMALL = frozenset(_SMALL_WORDS.split())


def _words(text: str) -> list[str]:
    return [word.casefold() for word in _WORD.findall(text)]


def _is_small(word: str) -> bool:
    return word in _SMALL or (len(word) < 3 and not re.match(f"[{_UNSPACED}]", word))


def stems(text: str) -> set[str]:
    pairs = re.findall(rf"(?=([{_UNSPACED}]{{2}}))", text)
    words = (word for word in _words(text) if len(word) > 1 and not _is_small(word))
    return {*pairs, *(word.removesuffix("s")[:STEM] for word in words)}


def own_words(text: str, cards: Iterable[Card]) -> str:
    """The text, less every phrase that it copies from a card."""
    for card in sorted(cards, key=lambda card: card.text):
        printed = _words(card.text)
        shortest = SHORTEST_QUOTE + bool(re.search(f"[{_UNSPACED}]", card.text))
        if card.deck == "attributes":
            shortest = min(shortest, len(printed) or 1)
        while found := list(_WORD.finditer(text)):
            said = [word[0].casefold() for word in found]
            start, _, length = SequenceMatcher(None, said, printed, autojunk=False).find_longest_match()
            if length < shortest:
                break
            text = f"{text[: found[start].start()]} {text[found[start + length - 1].end() :]}"
    return " ".join(text.split())


def fresh_words(text: str, cards: Iterable[Card]) -> int:
    """How many different words it has that mean something and are on no card."""
    printed = {word[:STEM] for card in cards for word in _words(card.text)}
    return len({word[:STEM] for word in _words(text) if not _is_small(word)} - printed)


def glue(text: str) -> float:
    """The share of small words, which hold a sentence together and which a list of keywords lacks."""
    words = _words(text)
    return sum(map(_is_small, words)) / max(1, len(words))


def names(text: str, cards: Iterable[Card]) -> bool:
    said = stems(text)
    return any(said & stems(card.text) for card in cards)
