"""The package as it is installed, away from the checkout."""

import subprocess
import sys

import pytest

from bluffhouse.store.engine import latest_revision
from tests.ops.databases import sql
from tests.ops.duel import get
from tests.support.people import begin, play_out
from tests.support.service import ROOT, Process


@pytest.fixture
def installed(tmp_path):
    def python(*arguments):
        subprocess.run([sys.executable, "-m", *map(str, arguments)], cwd=ROOT, check=True)

    python("hatchling", "build", "--target", "wheel", "--directory", tmp_path / "dist")
    [wheel] = (tmp_path / "dist").iterdir()
    python("pip", "install", "--no-deps", "--no-index", "--no-compile", "--target", tmp_path / "site", wheel)
    return tmp_path / "site"


def test_the_wheel_holds_every_file_of_the_package(installed):
    source = ROOT / "src"
    files = [path.relative_to(source) for path in (source / "bluffhouse").rglob("*.*")]
    assert [path for path in files if path.suffix != ".pyc" and not (installed / path).exists()] == []


async def test_the_wheel_migrates_its_own_database_and_plays(api, installed, sqlite, tmp_path):
    bot = Process(api, sqlite, tmp_path, command=[sys.executable, installed / "bin/bluffhouse"])
    bot.environment["PYTHONPATH"] = str(installed)
    bot.environment.pop("PYTHONDONTWRITEBYTECODE", None)
    del bot.environment["BLUFFHOUSE_DATABASE_URL"]
    ann, api.answer_deadline = api.user("Ann"), 90
    async with bot:
        assert (await get(bot.address, "/static/app.js"))[0] == 200
        await begin(api, ann.private, [ann], "superfight", "/set superfight target 1")
        await play_out(ann.private, [ann])
    assert len(bot.output.splitlines()) == 2, bot.output
    assert await sql(sqlite, "SELECT version_num FROM alembic_version") == [(latest_revision(),)]
    # Only running them leaves these, so it was the wheel's migrations that ran and not the checkout's.
    assert list((installed / "bluffhouse/migrations").rglob("*.pyc"))
