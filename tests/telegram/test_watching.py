"""Those who look on: predictions, the audience's vote, and taking over an AI's seat."""

import pytest

from bluffhouse.table import gallery
from tests.standin import StandIn
from tests.support.party import Party
from tests.support.service import running


async def questions_for(party, person, button="Predict"):
    await party.tap(person, party.group.find(button=button), button)
    return party.group.panels(person)[-1]


async def bid_and_guess(party):
    """Dev calls the largest bid false, which it must be, and picks the next player to win."""
    await party.start("colourbet")
    table = await party.table()
    await party.say(await party.mover(), f"/bid {table.match.view(None).total} red")
    writes = len(party.group.writes)
    panel = await questions_for(party, party.dev)
    await party.tap(party.dev, panel, "False")
    assert "Who will win" in panel.text
    await party.tap(party.dev, panel, "Ann")
    assert len(party.group.writes) == writes
    return panel


async def test_a_guess_costs_no_public_write_and_is_counted_once_it_is_settled(party):
    panel = await bid_and_guess(party)
    assert "Dev" not in party.board.text
    await party.tap(await party.mover(), party.board, "Doubt")
    await party.tap(party.dev, panel, "Next question")
    assert "Right so far: 1 of 1" in panel.text
    result = await party.finish()
    assert "Best guesses: Dev 1/1" in result.text
    assert ("First to pick the winner: Dev" in result.text) == ("Ann wins" in result.text)


async def test_predictions_are_exported_and_forgotten(party):
    await bid_and_guess(party)
    [game] = await party.exported_games(party.dev)
    assert (game["your_predictions"]["backs"], game["your_predictions"]["guesses"][0]["answer"]) == (
        0,
        "false",
    )
    await party.say(party.dev, "/forget", party.dev.private)
    question = party.dev.private.bot_messages[-1]
    await party.press(party.dev, question, "f:yes")

    async def watchers():
        return (await party.table()).watchers

    for _ in range(200):
        if not await watchers():
            break
        await party.quiet()
    assert await watchers() == ()


async def test_nobody_who_knows_a_live_hand_may_guess_and_an_answer_is_final(party):
    table = await party.start("colourbet")
    await party.say(party.cat, "/leave")
    for person in (party.ben, party.cat):
        assert "have had a seat" in (await party.press(person, party.board, f"t:{table.id}:guess:w:0")).text
    await party.press(party.dev, party.board, f"t:{table.id}:guess:w:0")
    assert "already" in (await party.press(party.dev, party.board, f"t:{table.id}:guess:w:1")).text
    assert [(each.name, each.backs) for each in (await party.table()).watchers] == [("Dev", 0)]


async def test_watchers_are_bounded(party, monkeypatch):
    monkeypatch.setattr(gallery, "WATCHERS", 1)
    table = await party.start("fox", people=party.people[:2])
    await party.press(party.cat, party.board, f"t:{table.id}:guess:w:0")
    assert "is full" in (await party.press(party.dev, party.board, f"t:{table.id}:guess:w:0")).text


async def test_without_panels_the_questions_come_in_private(sqlite, pool):
    async with StandIn(flood_limits=False, ephemeral="refused") as api, running(api, sqlite, pool) as bot:
        party = Party(api, bot)
        await party.start("colourbet")
        asked = await party.follow(party.dev, (await party.tap(party.dev, party.board, "Predict")).url)
        await party.tap(party.dev, asked, "Ben")
        assert "✅ Ben" in asked.text


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
async def test_the_audiences_majority_is_logged_without_holding_anyone_up(api, bot):
    party = Party(api, bot, 6)
    table = await party.start("superfight", "/set superfight audience on")
    while not table.prompt.audience:
        await party.wait(1000)
        table = await party.table()
    first, second = (side.seat for side in table.match.view(None).sides)
    leaders = []
    for person, seat in zip(party.people[3:], (first, second, second), strict=True):
        await party.tap(person, await questions_for(party, person, "Audience"), table.names[seat])
        leaders.append((await party.table()).match.view(None).cheered)
    after = await party.table()
    assert leaders == [first, None, second]
    assert (after.progress, after.prompt_number) == (table.progress, table.prompt_number)
    assert after.timers.clock == table.timers.clock
    log = await bot.store.run(lambda tx: tx.log(after))
    assert [entry.cause for entry in log[table.log.length :]] == ["audience"] * 3


async def test_a_latecomer_takes_an_ais_seat_once_the_host_allows_and_is_not_rated(party):
    table = await party.start("colourbet", "/ai", people=[party.ben, party.cat])
    await party.press(party.dev, party.board, f"t:{table.id}:guess:w:0")
    assert "would like to take over" in await party.say(party.dev, "/join")
    assert "asked already" in await party.say(party.dev, "/join")
    request = party.group.find(button="Let Dev in")
    assert "Only the host" in (await party.tap(party.cat, request, "Let Dev in")).text
    assert "no seat" in (await party.tap(party.dev, party.group.find(button="My cards"), "My cards")).text
    await party.tap(party.ben, request, "Let Dev in")
    after = await party.table()
    assert (after.names, after.watchers, request.deleted) == (("Ben", "Cat", "Dev"), (), True)
    assert "Open another table" in await party.say(party.ann, "/join")
    await party.finish()
    top = await party.say(party.ann, "/top")
    assert ("Ben" in top, "Cat" in top, "Dev" in top) == (True, True, False)


async def test_whoever_left_a_seat_gets_that_one_back_and_no_other(party):
    table = await party.start("colourbet", "/ai", people=[party.ben, party.cat])
    await party.say(party.cat, "/leave")
    assert "had a seat" in (await party.press(party.cat, party.board, f"t:{table.id}:knock")).text


async def test_a_rematch_calls_the_last_players_and_its_host_stays_the_host(party):
    await party.start("colourbet", people=[party.ben, party.cat, party.dev])
    await party.tap(party.cat, await party.finish(), "Rematch")
    [call] = [message for message in party.group.bot_messages if "wants a rematch" in message.text]
    assert len(call.mentions) == 2
    for person in (party.dev, party.ben):
        await party.tap(person, call, "I’m in")
    table = await party.table()
    assert table.names[table.seat_of(table.host)] == "Ben"
