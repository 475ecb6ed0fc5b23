import pytest


@pytest.fixture(autouse=True)
def without_a_model(monkeypatch):
    """A test that needs the embedding model switches it on."""
    monkeypatch.setenv("BLUFFHOUSE_EMBEDDINGS", "off")
