"""People with the same name have one label each, everywhere."""

import pytest

from bluffhouse.host import ratings
from bluffhouse.kit import utf16_length
from bluffhouse.store import figures
from bluffhouse.table.labels import told_apart
from bluffhouse.table.players import NAME_LIMIT, ways_to_name


@pytest.mark.parametrize(
    ("people", "labels"),
    [
        ([("Sam", "Lee"), ("Ann", "Lee")], ["Sam", "Ann"]),
        ([("Sam", "Lee"), ("Sam", "Roy"), ("Sam", None, "sam_x")], ["Sam Lee", "Sam Roy", "Sam (sam_x)"]),
        ([("Sam", "Lee", "one"), ("Sam", "Lee", "two")], ["Sam (one)", "Sam (two)"]),
        ([("Sam",), ("Sam",), ("Sam 2",)], ["Sam", "Sam 3", "Sam 2"]),
        ([("Sam",), ("Ѕаm", "Roy"), ("ＳＡＭ",), ("Sám.",)], ["Sam", "Ѕаm Roy", "ＳＡＭ 2", "Sám. 3"]),
        ([("Bill", "Lee"), ("BiII", "Roy")], ["Bill Lee", "BiII Roy"]),
        ([("🤖 Pip",), ("Pip",)], ["🤖 Pip", "Pip"]),
    ],
)
def test_namesakes_are_told_apart_by_surname_then_username_then_number(people, labels):
    assert told_apart([ways_to_name(*person) for person in people]) == labels


def test_long_names_are_cut_so_that_the_difference_shows():
    labels = told_apart([ways_to_name("Maximiliana" * 3, surname * 9) for surname in ("Lee", "Roy")])
    assert ["Lee" in labels[0], "Roy" in labels[1]] == [True, True]
    assert max(map(utf16_length, labels)) <= NAME_LIMIT


@pytest.fixture
def sams(api, party):
    people = [
        api.user("Sam", last_name="Lee"),
        api.user("Sam", last_name="Roy"),
        api.user("Sam", username="sx"),
    ]
    for person in people:
        party.group.add(person)
    return people


async def test_the_board_and_the_admins_commands_use_the_same_label(party, sams):
    await party.start("coup", people=[party.ann, *sams])
    assert all(label in party.board.text for label in ("Sam Lee", "Sam Roy", "Sam (sx)"))

    assert "Whom do you mean" in await party.say(party.ann, "/kick sam")
    assert "Did you mean “Sam Roy”" in await party.say(party.ann, "/kick sam ryo")
    assert "Sam (sx) has been" in await party.say(party.ann, "/kick", reply_to=sams[2].say(party.group, "hi"))
    assert "Sam (sx) is barred" in await party.say(
        party.ann, "/ban", reply_to=sams[2].say(party.group, "hey")
    )
    assert "Sam Lee is barred" in await party.say(party.ann, "/ban SAM LÉE.")
    assert "Sam (sx) may play" in await party.say(party.ann, "/unban @sx")


async def test_namesakes_who_never_met_are_told_apart_in_the_ratings(party, sams):
    for person in sams[:2]:
        await party.say(person, "/notify")
    rows = [
        figures.Rating(party.group.id, ratings.ALL_GAMES, f"tg:{p.id}", "Sam", 25, 8, 1) for p in sams[:2]
    ]
    await party.bot.store.run(lambda tx: figures.put_ratings(tx, party.group.id, rows))
    said = await party.say(party.ann, "/top")
    assert ["Sam Lee" in said, "Sam Roy" in said] == [True, True]


async def test_a_forgotten_person_s_surname_leaves_their_tables(party, sams):
    table = await party.start("coup", people=[party.ann, party.ben, sams[0]])
    await party.say(sams[0], "/forget", sams[0].private)
    await party.tap(sams[0], sams[0].private.find(button="Erase my data"), "Erase my data")
    assert "Lee" in repr(table.players)
    assert "Lee" not in repr((await party.bot.table_by_id(table.id)).players)
