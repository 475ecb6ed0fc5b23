"""A visitor's requests about playing alone: lessons, the daily challenge, and holding a clock."""

from functools import partial

from bluffhouse.games import GAMES
from bluffhouse.host import alone, daily
from bluffhouse.host.ladder import record_of
from bluffhouse.kit import tr
from bluffhouse.store.transaction import Prefetch, Transaction
from bluffhouse.table import ladder, solo
from bluffhouse.table.cast import character
from bluffhouse.table.model import Table
from bluffhouse.table.venue import Venue
from bluffhouse.web.catalogue import game_named
from bluffhouse.web.identity import admitted
from bluffhouse.web.messages import Alone, Attention, Ladder, Offers, PlayAlone
from bluffhouse.web.requests import Requests
from bluffhouse.web.writer import Json, JsonWriter


async def answer(requests: Requests, message: Alone) -> Json:
    store = requests.host.store
    match message:
        case Offers():
            return await store.run(partial(_offers, requests))
        case Ladder():
            return await store.run(partial(_ladder, requests, message))
        case Attention():
            return await store.run(partial(_attend, requests, message), Prefetch(tables=[message.table]))
        case PlayAlone():
            requests.limits.count_table(requests.address)
            return {"table": (await store.run(partial(_play, requests, message))).id}


async def _offers(requests: Requests, tx: Transaction) -> Json:
    """It stores nothing, so that looking at the page leaves no record of a visitor."""
    person = (await tx.people.peek([requests.visitor.person])).get(requests.visitor.person)
    today, say = await daily.today(tx, requests.visitor.person), JsonWriter(requests.language).text
    last = person.last_setup if person else None
    game = GAMES.get(last.game) if last else None
    return {
        "daily": {
            "heading": say(today.heading),
            "lines": list(map(say, today.lines)),
            "play": today.invitation and say(today.invitation),
            "share": today.to_share and say(today.to_share),
        },
        "again": last
        and game
        and {"label": say(tr("🔁 Play {game} again", game=game.title)), "number": last.number},
        "is_newcomer": person is None or alone.is_newcomer(person),
    }


async def _ladder(requests: Requests, message: Ladder, tx: Transaction) -> Json:
    game, say = game_named(message.game), JsonWriter(requests.language).text
    record = await record_of(tx, requests.visitor.person, game.key)
    return {
        "progress": say(ladder.progress_words(game, record)),
        "goal": say(ladder.goal_words(game, record)),
        "rungs": [
            {
                "key": rung.rival.key,
                "is_beaten": bool(rung.score.won),
                "is_next": rung.is_next,
                "score": say(ladder.score_words(rung.score)),
                "play": say(ladder.challenge_words(rung.rival)),
            }
            for rung in ladder.rungs(game, record)
        ],
    }


async def _play(requests: Requests, message: PlayAlone, tx: Transaction) -> Table:
    host, actor, language = requests.host, requests.actor(message.name), requests.language
    if message.do == "daily" and (begun := (await daily.today(tx, actor.id)).table):
        return begun
    await requests.require_room(tx)
    match message.do:
        case "daily":
            return await daily.begin(host, tx, actor, Venue.alone(), language)
        case "learn":
            return await alone.learn(host, tx, game_named(message.game), actor, Venue.alone(), language)
        case "challenge":
            game, rival = game_named(message.game), character(message.rival)
            return await alone.challenge(host, tx, game, rival, actor, Venue.alone(), language)
        case "again":
            return await alone.again(host, tx, actor, Venue.alone(), language, message.number)


async def _attend(requests: Requests, message: Attention, tx: Transaction) -> Json:
    """It names no actor, since hiding a page is no sign of life."""
    table = admitted(await tx.tables.get(message.table), requests.visitor.person)
    change = partial(solo.hold, now=tx.now) if message.do == "hold" else solo.release
    await requests.host.submit(tx, table.id, change)
    return {}
