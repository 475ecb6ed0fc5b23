"""A person's nights and rooms, for an export and for forgetting them."""

from functools import partial
from typing import Any

from bluffhouse.host import nights, rooms
from bluffhouse.host.host import Host
from bluffhouse.night import guests, room
from bluffhouse.night.model import Night
from bluffhouse.store import nights as stored
from bluffhouse.store.transaction import Transaction


async def exported_nights(tx: Transaction, person: str) -> dict[str, Any]:
    results = await stored.results_of(tx, person)
    return {
        "results": [{k: v for k, v in vars(result).items() if k != "night"} for result in results],
        "joined": [_part_in(night, person) for night in await stored.nights_of(tx, person)],
    }


def _part_in(night: Night, person: str) -> dict[str, Any]:
    part = {"phase": night.phase, "games": night.games, "you_host": night.host == person}
    if (number := night.number_of(person)) is None:
        return part
    guest = night.guests[number]
    wishes = {"vote": guest.vote, "wants_end": guest.wants_end}
    return part | {"name": guest.name, "state": guest.state, **wishes, **vars(guest.tally)}


async def exported_rooms(tx: Transaction, person: str) -> list[dict[str, Any]]:
    return [
        {
            "name": member.name if (member := place.member(person)) else None,
            "you_host": place.host == person,
            "kept_out": any(each.person == person for each in place.barred),
            "your_chat": [remark.text for remark in place.remarks if remark.person == person],
        }
        for place in await stored.rooms_of(tx, person)
    ]


async def forget(host: Host, tx: Transaction, person: str) -> None:
    for night in await stored.nights_of(tx, person):
        await nights.submit(host, tx, night.id, partial(guests.forget, person=person))
    for each in await stored.rooms_of(tx, person):
        await rooms.submit(host, tx, each.id, partial(room.forget, person=person))
    await stored.erase_results(tx, person)
