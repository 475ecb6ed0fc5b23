import asyncio
import logging
import os
import sys

import pytest

from bluffhouse import cli


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working directory and no settings, with all that a command changes put back afterwards."""
    monkeypatch.chdir(tmp_path)
    clean = {name: value for name, value in os.environ.items() if not name.startswith("BLUFFHOUSE_")}
    monkeypatch.setattr(os, "environ", clean)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(logging.root, "handlers", [])
    level = logging.getLogger("bluffhouse").level
    yield tmp_path
    logging.getLogger("bluffhouse").setLevel(level)
    logging.captureWarnings(False)


@pytest.fixture
def command(folder, capsys):
    """Run a command in a thread, which spares a process's start-up. Gives its exit code and all it said."""

    async def run(*arguments, **settings):
        given = {f"BLUFFHOUSE_{name.upper()}": str(value) for name, value in settings.items()}
        os.environ.update(given)
        try:
            code = await asyncio.to_thread(cli.main, list(map(str, arguments)))
        finally:
            for name in given:
                del os.environ[name]
        return code, "".join(capsys.readouterr())

    return run
