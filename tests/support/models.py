"""The real embedding models, for tests."""

import os

import pytest


def switched_on(source, monkeypatch):
    """The model, which AI seats now use too. If it cannot be had the test is skipped, or in CI fails."""
    monkeypatch.delenv("BLUFFHOUSE_EMBEDDINGS", raising=False)
    try:
        return source.load()
    except Exception as error:
        if os.environ.get("CI") == "true":
            raise
        pytest.skip(f"{source.repository} is unavailable: {error!r}")
