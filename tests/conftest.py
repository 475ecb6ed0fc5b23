import logging
from contextlib import closing

import pytest

from bluffhouse.host.pool import Pool
from tests.standin import StandIn
from tests.support.service import running


@pytest.fixture
def database(tmp_path):
    """The address of an empty database."""
    return f"sqlite:///{tmp_path}/bluffhouse.db"


@pytest.fixture(scope="session")
def pool():
    with closing(Pool(1)) as shared:
        yield shared


@pytest.fixture
async def api():
    """The stand-in Bot API. Whatever the test does, the bot must send nothing malformed."""
    async with StandIn(flood_limits=False) as standin:
        yield standin
        assert standin.violations == []


@pytest.fixture
async def bot(api, database, pool, caplog):
    """Bluffhouse on the stand-in, with no delays. It must log no error, unless a test clears the log."""
    async with running(api, database, pool) as inside:
        yield inside
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []
