"""What every embedding model does."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Vectors: TypeAlias = NDArray[np.float32]

MOST_TOKENS = 64  # of one text, which bounds what it costs; the rest goes unread


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


class Model(ABC):
    @abstractmethod
    def tokens(self, text: str) -> list[int]:
        """With the marks for the start and the end."""

    @abstractmethod
    def run(self, texts: Sequence[list[int]]) -> Vectors:
        """The mean of each text's last layer."""

    def knows_whole(self, word: str) -> bool:
        """A word that it reads in pieces is judged by its spelling as much as by its meaning."""
        return len(self.tokens(word)) == len(self.tokens("a"))

    def embed(self, texts: Sequence[str]) -> Vectors:
        """A unit vector for each text. One call for many texts is quicker than a call for each."""
        return unit(self.run([[*ids[:-1][: MOST_TOKENS - 1], ids[-1]] for ids in map(self.tokens, texts)]))
