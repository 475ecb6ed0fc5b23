from dataclasses import replace

from bluffhouse.games.superfight import GAME
from bluffhouse.games.superfight.model import Argue, Argued, Boast, Rest, Vote
from bluffhouse.i18n import Voice
from bluffhouse.kit.scene import narrated
from tests.games.superfight.positions import A, B, C, opening, plain_pack
from tests.support.matches import NAMES

BOAST = Boast("power", 1, 1, 1, opening=0)


def a_fight():
    match, events = opening(3, plain_pack(6, 8)), []
    for seat in (A, A, B, B):
        match, new = match.play(seat, match.ask(seat).moves[0])
        events += new
    sides = match.view(None).sides
    for seat, move in ((A, Argue("Hoot.")), (B, BOAST), (C, Vote(B)), (C, Vote(A)), (A, Rest())):
        match, new = match.play(seat, move)
        events += new
    return events, *([card.text for card in side.fighter] for side in sides)


def told(facts, reader=None):
    voice = Voice(names=NAMES, reader=reader)
    return [voice(line.words) for fact in facts for line in narrated(GAME.narrate(fact))]


def test_the_history_has_the_readers_own_picks_and_all_of_the_fight():
    events, own, other = a_fight()
    assert told((event.fact for event in events if event.reaches(A)), A) == [
        f"🔒 You picked “{own[0]}”.",
        f"🔒 You picked “{own[1]}”.",
        "Fight 1",
        f"🔴 You: {' + '.join(own)}",
        f"🟦 Ben: {' + '.join(other)}",
        "💬 You: Hoot.",
        f"💬 Ben: My fighter {other[1]}. I’ve already cleared a shelf for the trophy.",
        "🗳 Cat voted for Ben.",
        "🗳 Cat voted for you.",
        "🎤 You rested your case.",
        f"🏆 You (“{own[0]}”) beat Ben (“{other[0]}”), 1–0.",
    ]


def test_a_fight_stored_by_version_1_is_told_with_its_fighters_and_its_boasts():
    events, own, other = a_fight()
    assert told([Argued(B, BOAST), replace(events[-1].fact, introduced=False)]) == [
        "🎤 Ben rested their case.",
        "The count",
        f"🔴 Ann: {' + '.join(own)}",
        f"🟦 Ben: {' + '.join(other)}",
        f"💬 Ben: My fighter {other[1]}. I’ve already cleared a shelf for the trophy.",
        f"🏆 Ann (“{own[0]}”) beat Ben (“{other[0]}”), 1–0.",
    ]
