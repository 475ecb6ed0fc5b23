"""paraphrase-multilingual-MiniLM-L12-v2, a BERT encoder, run in NumPy.

The weights are mapped and never copied, so all processes share one set of pages, and of the table of
tokens, which is four fifths of the file, only the rows in use are read.
"""

import json
import mmap
from collections.abc import Sequence
from itertools import chain, groupby
from pathlib import Path

import numpy as np
from sentencepiece import SentencePieceProcessor

from bluffhouse.embeddings.model import Model, Vectors

LAYERS = HEADS = 12
START, END, UNKNOWN = 0, 2, 3
TEXTS_AT_ONCE = 64  # which bounds the memory that a call takes


class Multilingual(Model):
    def __init__(self, weights: Path, vocabulary: Path) -> None:
        self._weights = _mapped(weights)
        self._pieces = SentencePieceProcessor(model_file=str(vocabulary))

    def tokens(self, text: str) -> list[int]:
        # The model numbers the pieces one higher than SentencePiece does, whose 0 is the unknown piece.
        return [START, *(piece + 1 if piece else UNKNOWN for piece in self._pieces.encode(text)), END]

    def run(self, texts: Sequence[list[int]]) -> Vectors:
        order = np.argsort([len(ids) for ids in texts], kind="stable")
        batches = (order[start : start + TEXTS_AT_ONCE] for start in range(0, len(texts), TEXTS_AT_ONCE))
        vectors: Vectors = np.concatenate([self._encode([texts[row] for row in rows]) for rows in batches])
        return vectors[np.argsort(order)]

    def _encode(self, texts: Sequence[list[int]]) -> Vectors:
        """All the texts' tokens are the rows of one matrix, so nothing is padded."""
        lengths = [len(ids) for ids in texts]
        rows = (
            self._weights["embeddings.word_embeddings.weight"][list(chain(*texts))]
            + self._weights["embeddings.position_embeddings.weight"][list(chain(*map(range, lengths)))]
            + self._weights["embeddings.token_type_embeddings.weight"][0]
        )
        rows = self._norm("embeddings", rows)
        for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
            parts = (
                self._dense(f"{layer}.attention.self.{part}", rows) for part in ("query", "key", "value")
            )
            heard = self._dense(f"{layer}.attention.output.dense", _attend(np.stack(list(parts)), lengths))
            rows = self._norm(f"{layer}.attention.output", rows + heard)
            wide = _gelu(self._dense(f"{layer}.intermediate.dense", rows))
            rows = self._norm(f"{layer}.output", rows + self._dense(f"{layer}.output.dense", wide))
        return np.array([text.mean(axis=0) for text in np.split(rows, np.cumsum(lengths)[:-1])])

    def _dense(self, name: str, rows: Vectors) -> Vectors:
        return rows @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _norm(self, name: str, rows: Vectors) -> Vectors:
        centred = rows - rows.mean(axis=1, keepdims=True)
        scaled: Vectors = centred / np.sqrt((centred * centred).mean(axis=1, keepdims=True) + 1e-12)
        return scaled * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]


def _attend(parts: Vectors, lengths: Sequence[int]) -> Vectors:
    """Attention within each text, from the stacked queries, keys and values. Like lengths go together."""
    heard, start = [], 0
    for length, texts in groupby(lengths):
        count = len(list(texts))
        block = parts[:, start : start + count * length].reshape(3, count, length, HEADS, -1)
        query, key, value = block.swapaxes(2, 3)
        scores = query @ key.swapaxes(2, 3) * query.shape[-1] ** -0.5
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        shares /= shares.sum(axis=-1, keepdims=True)
        heard.append((shares @ value).swapaxes(1, 2).reshape(count * length, -1))
        start += count * length
    return np.concatenate(heard)


def _gelu(x: Vectors) -> Vectors:
    """By the usual approximation, since NumPy has no error function."""
    bent: Vectors = 0.5 * x * (1 + np.tanh(x * (0.7978845608 + 0.0356774081 * x * x)))
    return bent


def _mapped(path: Path) -> dict[str, Vectors]:
    """A safetensors file is the length of a JSON header, that header, and the tensors that it places."""
    with path.open("rb") as file:
        data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    body = 8 + int.from_bytes(data[:8], "little")
    return {
        name: np.ndarray(tensor["shape"], "<f4", data, body + tensor["data_offsets"][0])
        for name, tensor in json.loads(data[8:body]).items()
        if tensor.get("dtype") == "F32"
    }
