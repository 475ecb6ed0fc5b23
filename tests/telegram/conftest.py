import pytest

from tests.support.party import PATIENCE, Party


@pytest.fixture
async def party(api, bot):
    api.answer_deadline = api.trigger_window = PATIENCE  # these tests are not about speed
    party = Party(api, bot)
    # Until its menus are registered, no command is ephemeral.
    await party.until(lambda: len(api.calls_to("setMyCommands")) > 4)
    return party
