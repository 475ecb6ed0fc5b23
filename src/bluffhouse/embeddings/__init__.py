"""Sentence embeddings, by which AI seats read what people write.

`ENGLISH` is small and quick. `MULTILINGUAL` reads some fifty languages, at about a millisecond a token.
Call `get` only from an AI's own code, which runs in the pool: importing this package loads nothing.
"""

from bluffhouse.embeddings.source import Source

ENGLISH = Source(
    "Xenova/all-MiniLM-L6-v2",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    files=("onnx/model_quantized.onnx", "tokenizer.json"),
    reader="bluffhouse.embeddings.english:English",
    libraries=("onnxruntime", "tokenizers"),
)
MULTILINGUAL = Source(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    revision="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    files=("model.safetensors", "sentencepiece.bpe.model"),
    reader="bluffhouse.embeddings.multilingual:Multilingual",
    libraries=("sentencepiece",),
)
