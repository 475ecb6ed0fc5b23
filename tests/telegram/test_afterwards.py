"""Who lied, the replay and the review in Telegram: for whom, when, and what is kept."""

import pytest
import sqlalchemy as sa

from bluffhouse.host import archive
from bluffhouse.kit.game import REDACTED
from bluffhouse.store import schema
from tests.support.party import Party

SHORT = "/set colourbet slots 3"


async def played(party, *commands):
    table = await party.start("colourbet", SHORT, *commands)
    return table, await party.finish(party.people[:3])


async def panel(party, person, message, button, holding=""):
    await party.tap(person, message, button)
    return await party.until(
        lambda: next((p for p in party.group.panels(person)[-1:] if p.edits and holding in p.text), None)
    )


def privately(party, person, holding):
    return party.until(
        lambda: next((m for m in person.private.bot_messages[::-1] if holding in m.text), None)
    )


async def stored(party):
    rows = await party.bot.store.run(lambda tx: tx.execute(sa.select(schema.reviews.c.person)))
    return sorted(rows.scalars())


async def test_the_standings_tell_the_best_lies_and_the_rest_is_shown_only_to_whoever_taps(party):
    _, standings = await played(party)
    public = len(party.group.writes)
    told = [line.removeprefix("🎭 ") for line in standings.text.splitlines() if line.startswith("🎭")]
    assert 1 <= len(told) <= 3

    truth = await panel(party, party.dev, standings, "Who lied")
    assert "Honest claims" in truth.text
    assert all(line in truth.text for line in told)
    await panel(party, party.dev, truth, "face up", "Replay · Colour Bet · 1/")
    assert all(f"To {person.name}" in truth.text.replace("\u2068", "") for person in party.people[:3])

    own = await panel(party, party.ben, standings, "Replay", "Your cards")
    assert "🔒" not in own.text
    await panel(party, party.ben, own, "Later", " · 2/")
    await panel(party, party.ben, own, "Face up", "Cat:")
    await panel(party, party.ben, own, "Next secret", "🎭")
    assert len(party.group.panels(party.ben)) == 1
    assert len(party.group.writes) == public


@pytest.mark.parametrize("reveal", ["on", "off"])
async def test_nothing_is_shown_before_the_end_to_an_outsider_or_with_the_option_off(party, reveal):
    table = await party.start("colourbet", SHORT, f"/set reveal {reveal}")
    outsider, board = party.api.user("Zed"), party.board
    for action in ("truth:0", "replay:0:", "replay:0:1", "review:0"):
        for person in (party.ann, party.dev):
            assert "not over yet" in (await party.press(person, board, f"t:{table.id}:{action}")).text
    await party.say(party.ann, f"/set reveal {'off' if reveal == 'on' else 'on'}")  # too late for this game

    standings = await party.finish(party.people[:3])
    assert any("Who lied" in button.text for button in standings.buttons) == (reveal == "on")
    for purpose in ("truth", "replay", "review"):
        assert "no seat" in await party.say(outsider, f"/start {purpose}_{table.id}", outsider.private)
    assert "no seat" in (await party.tap(party.dev, standings, "Review")).text
    if reveal == "off":
        assert "🎭" not in standings.text
        for action in ("truth:0", "replay:0:1"):
            for person in (party.ann, party.dev):
                assert "stays hidden" in (await party.press(person, standings, f"t:{table.id}:{action}")).text
        assert "stays hidden" in await party.say(party.ann, f"/start truth_{table.id}", party.ann.private)
        watched = await panel(party, party.dev, standings, "Replay", "Replay")
        assert "Your cards" not in watched.text
    assert ("who_lied" in await exported(party, party.ann)) == (reveal == "on")


async def exported(party, person):
    [game] = await party.exported_games(person)
    return game


async def test_a_review_is_private_stored_once_and_goes_with_its_person_or_its_table(party, monkeypatch):
    table, standings = await played(party)
    public, ann, ben = len(party.group.writes), party.ann, party.ben
    first = await panel(party, ben, standings, "Review", "Accuracy")
    assert all(
        words in first.text for words in ("A costly decision", "Your cards", "Your move →", "Better →")
    )
    await panel(party, ann, standings, "Review", "Accuracy")
    assert len(party.group.writes) == public

    monkeypatch.setattr(party.bot.host.pool, "in_background", None)
    first.vanish()
    assert (await panel(party, ben, standings, "Review", "Accuracy")).text == first.text
    share = first.text.partition("Accuracy ")[2].split()[0]
    assert f"Colour Bet · {share}" in await party.say(ben, "/stats", ben.private)
    assert (await exported(party, ben))["review"]["findings"]
    assert "review" not in await exported(party, party.cat)

    await party.say(ben, "/forget", ben.private)
    await party.tap(ben, ben.private.bot_messages[-1], "Erase")
    assert await stored(party) == [f"tg:{ann.id}"]
    await party.bot.store.run(lambda tx: tx.erase_tables([table.id]))
    assert await stored(party) == []


async def test_past_games_are_found_from_the_statistics_and_new_reviews_are_limited(party, monkeypatch):
    monkeypatch.setattr(archive, "REVIEWS_A_DAY", 1)
    monkeypatch.setattr(archive, "GAMES_A_PAGE", 1)
    await played(party)
    await played(party)
    ben = party.ben
    await party.say(ben, "/stats", ben.private)
    menu = ben.private.bot_messages[-1]
    for button in ("Past games", "Colour Bet", "Review"):
        await party.tap(ben, menu, button)
    review = await privately(party, ben, "Accuracy")
    await party.tap(ben, review, "Replay from here")
    await party.until(lambda: review.text.startswith("🎞 Replay"))

    for button in ("Back", "Older", "Colour Bet"):
        await party.tap(ben, menu, button)
    assert "limit is 1 new review" in (await party.tap(ben, menu, "Review")).text


async def test_without_panels_a_player_is_led_to_the_private_chat_and_a_watcher_gets_an_alert(api, bot):
    api.ephemeral = "refused"
    party = Party(api, bot)
    _, standings = await played(party)
    for button, holding in (("Who lied", "Honest claims"), ("Replay", "Your cards"), ("Review", "Accuracy")):
        party.ann.follow((await party.tap(party.ann, standings, button)).url)
        await privately(party, party.ann, f"{button} · Colour Bet")
        assert holding in party.ann.private.bot_messages[-1].text
    answer = await party.tap(party.dev, standings, "Who lied")
    assert answer.alert
    assert "Honest claims" in answer.text


async def test_a_replay_goes_on_without_the_clues_of_someone_who_has_been_forgotten(party):
    table = await party.start("chameleon", "/set chameleon target 3")
    await party.finish(party.people[:3])

    async def bens_clues():
        recording = await party.bot.host.archive.recording(await party.bot.table_by_id(table.id), "truth")
        return {e.move.text for e, _ in recording.steps if e.seat == 1 and e.move.kind == "clue"}

    assert await bens_clues() - {REDACTED}
    await party.say(party.ben, "/forget", party.ben.private)
    await party.tap(party.ben, party.ben.private.bot_messages[-1], "Erase")
    assert await bens_clues() == {REDACTED}
