"""A game night in a group."""

import json
import math
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bluffhouse.host import export, forgetting, janitor, nights
from bluffhouse.night import course
from bluffhouse.night.model import NightOutcome
from bluffhouse.store import nights as stored
from bluffhouse.telegram.outgoing.delivery import STUMBLES
from tests.standin import LostReply, ServerError
from tests.support.nights import champion_of, night_message, play_round
from tests.support.people import standings_of


async def night_of(party):
    return (await party.bot.store.run(lambda tx: stored.open_in(tx, party.group.id)))[0]


async def change(party, how):
    night = await night_of(party)
    await party.bot.store.run(
        lambda tx: nights.submit(party.bot.host, tx, night.id, lambda n: NightOutcome(how(n)))
    )


async def gather(party, people=None):
    host, *guests = people or party.people
    host.say(party.group, "/night")
    for guest in guests:
        guest.say(party.group, "/join")
    await party.quiet()
    return night_message(party.group)


def tables(party):
    return party.bot.store.run(lambda tx: tx.open_tables(party.group.id))


async def test_a_vote_seats_everyone_and_the_score_follows_the_standings(party):
    await party.say(party.ann, "/set zombie target 8")
    ballot = await gather(party, party.people[:3])
    assert "Zombie Dice · 10 min · 1 table of 3" in ballot.text
    assert "2 tables of 2, 1 AI seat" in ballot.text
    for person in party.people[:3]:
        assert (await party.tap(person, ballot, "Zombie Dice")).text == "You voted for Zombie Dice."
    await party.until(lambda: "Game 1" in ballot.text)
    assert "from the next game" in await party.say(party.dev, "/join")

    score = await play_round(party.group, party.people)

    await party.quiet()
    standings, last = party.group.bot_messages[-2:]
    assert (standings.text[0], last) == ("🏁", score)
    assert "From the next game: Dev" in score.text
    assert "1 table of 4" in score.text
    assert "1 more vote" in await party.say(party.ben, "/night end") + await party.say(
        party.cat, "/night end"
    )
    assert (await party.say(party.dev, "/night end")).startswith("🎉")
    results = [
        result
        for person in party.people
        for result in await party.bot.store.run(lambda tx, p=person: stored.results_of(tx, f"tg:{p.id}"))
    ]
    assert (len(results), sum(result.points for result in results)) == (3, 150)
    won = await party.bot.store.run(lambda tx: stored.champions(tx, party.group.id))
    assert {each.person: each.nights for each in won} == {
        result.person: 1 for result in results if result.place == 1
    }


async def play_a_short_game(party):
    await party.say(party.ann, "/set zombie target 5")
    await gather(party, party.people[:2])
    await party.say(party.ann, "/next zombie")
    return await play_round(party.group, party.people)


@pytest.mark.parametrize("fault", [ServerError(502), LostReply()], ids=["502", "lost reply"])
async def test_the_score_waits_for_standings_that_take_a_few_tries(api, party, fault):
    api.inject(fault, "sendMessage", saying="🏁", times=STUMBLES - 1)

    score = await play_a_short_game(party)

    await party.quiet()
    standings, last = party.group.bot_messages[-2:]
    assert (standings.text[0], last) == ("🏁", score)


async def test_the_night_goes_on_without_standings_that_keep_failing(api, party):
    api.inject(ServerError(502), "sendMessage", saying="🏁", times=math.inf)

    assert "vote for" in (await play_a_short_game(party)).text
    assert standings_of(party.group) is None


async def test_only_the_host_or_an_admin_skips_the_vote_and_house_rules_hold(party):
    ballot = await gather(party, [party.ben, party.cat, party.dev])
    assert "Only the host" in await party.say(party.cat, "/next coup")
    await party.say(party.ann, "/set coup off")
    await party.say(party.ann, "/set ai off")
    assert not {"Coup", "Fox"} & set(ballot.text.split())
    assert "switched off" in await party.say(party.ben, "/next coup")
    assert "would need AI seats" in await party.say(party.ben, "/next fox")
    await party.say(party.ann, "/set colourbet slots 3 lock")
    await party.say(party.ann, "/next Color Bet")
    [table] = await tables(party)
    assert (len(table.people), table.options.slots, table.phase) == (3, 3, "playing")
    assert "once every table has finished" in await party.say(party.ben, "/next zombie")


async def test_whoever_leaves_is_banned_or_sits_out_is_not_seated(party):
    ballot = await gather(party)
    await party.tap(party.ben, ballot, "Sit one out")
    await party.say(party.cat, "/leave")
    await party.say(party.ann, "/ban", reply_to=party.dev.say(party.group, "hello"))
    assert "barred" in (await party.tap(party.dev, ballot, "Join")).text
    assert "at least two people" in await party.say(party.ann, "/next coup")
    await party.say(party.cat, "/join")
    await party.say(party.ann, "/next coup")
    [table] = await tables(party)
    assert sorted(table.names) == ["Ann", "Cat"]

    await party.say(party.cat, "/leave")
    assert (await night_of(party)).players == (0, 1)
    await party.say(party.cat, "/join")
    assert (await night_of(party)).players == (0, 1, 2)
    assert len((await tables(party))[0].people) == 2


async def test_a_stopped_table_counts_for_nobody_and_ending_the_night_stops_the_rest(party):
    await gather(party)
    await party.say(party.ann, "/next fox")
    assert [table.number for table in await tables(party)] == [1, 2]
    await party.say(party.ann, "/stop")
    assert len(await tables(party)) == 1
    assert "No game was finished" in await party.say(party.ann, "/night end")
    assert await tables(party) == []


async def test_a_long_silence_ends_it_and_retention_deletes_it(party):
    await gather(party)
    night = await night_of(party)
    await change(party, lambda n: replace(n, active_at=n.active_at - course.SILENCE))
    await party.until(lambda: champion_of(party.group))
    await janitor.sweep(party.bot.store, 1)
    assert await party.bot.store.run(lambda tx: tx.nights.get(night.id))
    await janitor.sweep(party.bot.store, 0)
    assert await party.bot.store.run(lambda tx: stored.nights_of(tx, night.host)) == []


async def test_a_weekly_night_takes_replies_calls_those_who_said_yes_and_comes_again(party):
    assert "admins" in await party.say(party.ben, "/set timezone Tokyo")
    assert "That time is in UTC" in await party.say(party.ann, "/night friday 20:00 weekly")
    assert "Asia/Tokyo" in await party.say(party.ann, "/set timezone Tokio")
    invitation = night_message(party.group)
    assert all(part in invitation.text for part in ("Friday", "8:00", "Asia/Tokyo", "Every week"))
    await party.tap(party.ben, invitation, "I’m coming")
    await party.tap(party.cat, invitation, "I can’t")
    assert "Coming: Ann, Ben\n❌ Not coming: Cat" in invitation.text

    def now(night):
        moment = datetime.now(ZoneInfo("Asia/Tokyo")) - timedelta(minutes=1)
        return replace(night, plan=replace(night.plan, day=moment.date(), start=moment.time()))

    await change(party, now)
    call = await party.until(
        lambda: next((m for m in party.group.bot_messages if "starting" in m.text), None)
    )
    assert [f"id={person.id}" in call.html for person in party.people] == [True, True, False, False]
    await party.quiet()
    assert "Here (2): Ann, Ben" in night_message(party.group).text

    await party.say(party.ann, "/night end")
    assert "Are you coming?" in party.group.bot_messages[-1].text
    assert "Only the host" in await party.say(party.dev, "/night cancel")
    assert "is off" in await party.say(party.ann, "/night cancel")
    assert await party.bot.store.run(lambda tx: stored.open_in(tx, party.group.id)) == []


@pytest.mark.parametrize(
    "text", ["/night friday", "/night fridya 20:00", "/night edn", "/next coup", "/night end"]
)
async def test_a_mistake_opens_no_night(party, text):
    assert await party.say(party.ann, text)
    assert await party.bot.store.run(lambda tx: stored.open_in(tx, party.group.id)) == []


async def test_a_night_is_exported_and_forgotten(party):
    await gather(party)
    ann, host, run = f"tg:{party.ann.id}", party.bot.host, party.bot.store.run
    exported = await run(lambda tx: export.SECTIONS["nights"](tx, ann))
    assert json.loads(json.dumps(exported))["joined"][0]["name"] == "Ann"
    await run(lambda tx: forgetting.forget(host, tx, ann))
    await party.quiet()
    assert "Ann" not in night_message(party.group).text + repr(night := await night_of(party))
    assert ann not in repr(night)


async def test_a_night_follows_its_group_into_a_supergroup(api, party):
    party.group = api.group("Small", members=party.people[1:], admins=[party.ann], supergroup=False)
    await gather(party)
    await party.say(party.ann, "/next fox")
    party.group.migrate()
    await party.quiet()
    assert "Game 1" in night_message(party.group).text
    assert (await party.say(party.ann, "/night end")).startswith("🎉")
    assert await tables(party) == []
