"""all-MiniLM-L6-v2, run by ONNX Runtime."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from bluffhouse.embeddings.model import Model, Vectors


class English(Model):
    def __init__(self, weights: Path, vocabulary: Path) -> None:
        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = settings.inter_op_num_threads = 1
        settings.enable_cpu_mem_arena = False  # it would keep the memory of the largest batch for good
        self._session = onnxruntime.InferenceSession(str(weights), settings, ["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(vocabulary).compile()

    def tokens(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, padding=None).ids

    def run(self, texts: Sequence[list[int]]) -> Vectors:
        """Texts of one length run together, which needs no padding."""
        vectors: dict[int, Vectors] = {}
        for length in set(map(len, texts)):
            rows = [row for row, ids in enumerate(texts) if len(ids) == length]
            ids = np.array([texts[row] for row in rows], dtype=np.int64)
            feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
            vectors.update(zip(rows, self._session.run(None, feed)[0].mean(axis=1), strict=True))
        return np.array([vectors[row] for row in range(len(texts))])
