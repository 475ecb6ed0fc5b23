"""What is left after a game: the recap, figures, notices and a person's data."""

import json

import sqlalchemy as sa

from bluffhouse.store import schema
from tests.support.people import move_buttons


async def rows(party, table):
    async def read(tx):
        return [dict(row) for row in (await tx.execute(sa.select(table))).mappings()]

    return await party.bot.store.run(read)


async def test_figures_move_once_when_a_game_ends_and_a_rematch_calls_those_who_missed_it(api, party):
    api.duplicate_updates()
    await party.start("colourbet", "/set slots 3")
    await party.say(await party.mover(), "/bid 9 red")
    await party.tap(await party.mover(), party.board, "Doubt")
    assert "No finished games" in (await party.hidden(party.ben, "/stats")).text
    assert "Nobody is rated" in await party.say(party.ben, "/top")

    for person in (party.ben, party.dev):
        await party.say(person, "/start", person.private)
        await party.say(person, "/notify")

    standings = await party.finish()

    winner = next(p for p in party.people if f"{p.name} wins" in standings.text)
    assert "<blockquote>" in standings.html
    assert "1 game, 1 win\nWinning streak: 1" in (await party.hidden(winner, "/stats")).text
    for command in ("/top", "/top colour bet"):
        top = await party.say(party.ben, command)
        assert f"1. {winner.name}" in top
        assert [ladder.count("1 game") for ladder in top.split("All time")] == [3, 3]
    assert "Nobody is rated" in await party.say(party.ben, "/top coup")
    assert sum(row["caught"] for row in await rows(party, schema.results)) >= 1

    for person in party.people[:3]:
        await party.tap(person, standings, "Rematch")
    told = [m.chat for p in party.people for m in p.private.bot_messages if "is starting" in m.text]
    assert told == [party.dev.private]
    await party.say(party.ann, "/begin")
    assert "💡" not in (await (await party.mover()).tap(party.board, move_buttons(party.board)[0])).text


async def test_a_novice_is_guided_before_each_kind_of_decision_and_only_once(party):
    await party.start()
    guided = []
    for _ in range(5):
        mover = await party.mover()
        await party.tap(mover, party.board, "My cards")
        guided.append("💡" in party.group.panels(mover)[-1].text)
        assert "💡" not in (await party.tap(mover, party.board, move_buttons(party.board)[0])).text

    assert guided == [True, True, True, True, False]


async def test_games_against_ai_count_apart_and_a_hint_erases_no_loss(party):
    ann = party.ann
    assert "counts as a loss" in await party.say(ann, "/play colourbet", ann.private)
    for line in ("/ai easy 2", "/begin"):
        await party.say(ann, line, ann.private)
    board = await party.until(lambda: ann.private.find(button="Hint (a win won’t count)"))
    assert (await party.tap(ann, board, "Hint")).alert
    assert "a win will not count" in board.text

    await party.say(ann, "/stop", ann.private)

    assert "Against AI: easy\n1 game, 0 wins" in await party.say(ann, "/stats", ann.private)


async def test_notify_tells_of_a_lobby_until_it_is_switched_off_or_one_leaves(party):
    for person in party.people[1:]:
        await party.say(person, "/notify")
    for person in (party.ben, party.cat):  # Dev never lets the bot write
        await party.follow(person, party.group.bot_messages[-1].button("Let me").url)
    await party.say(party.ann, "/play coup")
    notice = party.ben.private.bot_messages[-1]
    assert notice.text == "Coup is starting in Friends."
    assert party.cat.private.find("Coup is starting")

    await party.tap(party.ben, notice, "Stop these")
    party.group.remove(party.cat)
    await party.say(party.ann, "/stop")
    await party.say(party.ann, "/play fox")

    assert not any(person.private.find("Fox") for person in party.people)


async def test_export_goes_only_to_its_owner_with_only_their_view_of_finished_games(party):
    table = await party.start("colourbet", "/set slots 3")
    await party.say(party.ann, "/stop")
    await party.start("coup")
    assert "days after it ends" in await party.say(party.ben, "/privacy")
    await party.say(party.ben, "/export")

    party.ben.follow(party.group.bot_messages[-1].button("private").url)

    sent = await party.until(lambda: next((m for m in party.ben.private.bot_messages if m.document), None))
    text = sent.document.data.decode()
    [game] = json.loads(text)["games"]
    assert game["what_you_saw"] == [{"hand": list(table.match.state.hands[1]), "kind": "dealt"}]
    assert not any(secret in text for secret in (table.match.secret.hex(), table.id, str(party.ann.id)))
    assert "in a minute" in await party.say(party.ben, "/export", party.ben.private)


async def test_a_vote_in_an_open_poll_is_in_its_voters_export_alone(party):
    await party.start()
    assert "1 more vote" in await party.say(party.ben, "/stop") + party.board.text

    assert [game["your_votes"] for game in await party.exported_games(party.ben)] == [["stop"]]
    assert await party.exported_games(party.cat) == []


async def test_forget_erases_a_person_but_not_their_ban_or_anyone_elses_games(api, party):
    zed, first = api.user("Zebedee", username="zebedee"), party.group
    first.add(zed)
    players = [party.ann, party.ben, zed]
    await party.start("colourbet", "/set slots 3", people=players)
    await party.finish(players)
    await party.say(party.ann, "/ban", reply_to=zed.say(first, "/notify"))
    party.group = api.group("Second", members=players, admins=[zed])
    await party.start("coup", people=players[::-1])
    await party.tap(zed, party.board, "My hand")
    for line in ("/hand", "/play fox", "/set timer 90", "/forget"):
        await party.say(zed, line, zed.private)
    await party.tap(zed, zed.private.bot_messages[-1], "Keep it")
    results = await rows(party, schema.results)
    assert len(results) == 3

    await party.say(zed, "/forget", zed.private)
    await party.tap(zed, zed.private.bot_messages[-1], "Erase my data")

    traces = []
    for table in schema.metadata.sorted_tables:
        for row in await rows(party, table):
            if table is schema.outboxes:
                del row["chat"]  # where the confirmation itself went
            assert "zebedee" not in str(row).lower(), table.name
            traces += [(table.name, row.get("id"))] if str(zed.id) in str(row) else []
    assert traces == [("chats", first.id)]
    assert "barred" in await party.say(zed, "/play coup", first)
    kept = await rows(party, schema.results)
    assert kept == [row for row in results if row["person"] != f"tg:{zed.id}"]
    assert "👤 has left" in party.board.text
    assert (await party.table()).phase == "playing"


async def test_stats_as_a_reply_gives_the_record_against_that_person(party):
    hello = party.ben.say(party.group, "hello")
    assert "Ann against Ben" in await party.say(party.ann, "/stats", reply_to=hello, old_client=True)
