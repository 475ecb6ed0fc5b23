import logging
from contextlib import closing

import pytest

from bluffhouse.host.pool import Pool
from tests.standin import StandIn
from tests.support.postgres import postgres_server
from tests.support.service import running


@pytest.fixture(scope="session")
def postgres():
    with postgres_server() as server:
        yield server


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path}/bluffhouse.db"


@pytest.fixture
async def postgresql(postgres):
    return await postgres.create()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """The address of an empty database, of each kind in turn."""
    return request.getfixturevalue(request.param)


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
