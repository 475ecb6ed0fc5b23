"""Telling that two clues are much the same word, in any script and with no dictionary."""

import re
import unicodedata
from functools import lru_cache

STEM = 5  # letters: "stripes" and "striped" agree so far, but "string" does not


@lru_cache(4096)
def stems(text: str) -> frozenset[str]:
    """The beginnings of the words or, in scripts that leave no spaces, each pair of characters."""
    found: set[str] = set()
    for word in re.split(r"[\s,.;:!?/-]+", text.casefold()):
        if word and unicodedata.east_asian_width(word[0]) == "W":
            found.update(word[start : start + 2] for start in range(max(1, len(word) - 1)))
        elif len(word) > 2:
            bare = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
            found.add(bare.removesuffix("s")[:STEM])
    return frozenset(found - {"the", "and"})


def akin(one: str, other: str) -> bool:
    return not stems(one).isdisjoint(stems(other))
