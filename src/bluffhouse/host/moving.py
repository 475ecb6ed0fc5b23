"""Moving a guest to another browser. The guest's id stays the same, so their seats and record just follow."""

import hashlib
import secrets
from dataclasses import replace

from bluffhouse.kit import Refusal, tr
from bluffhouse.store import nights, personal
from bluffhouse.store.browsers import OF_PERSON, WITH_CODE, Browser
from bluffhouse.store.transaction import Transaction

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # without those that look alike
CODE_LENGTH, CODE_MINUTES = 10, 10


def _digest(code: str) -> str:
    plain = "".join(filter(str.isalnum, code)).upper()
    return hashlib.sha256(plain.encode()).hexdigest()


async def guest_of(tx: Transaction, browser_id: str) -> str:
    browser = (await tx.browsers.peek([browser_id])).get(browser_id)
    return browser.person if browser else browser_id


async def _browser(tx: Transaction, browser_id: str) -> Browser:
    return await tx.browsers.get(browser_id) or Browser(browser_id, browser_id)


async def offer(tx: Transaction, browser_id: str) -> str:
    """A new code, which cancels the last."""
    code = "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))
    browser = await _browser(tx, browser_id)
    tx.browsers.put(browser_id, replace(browser, code=_digest(code), code_until=tx.now + 60 * CODE_MINUTES))
    return f"{code[: CODE_LENGTH // 2]}-{code[CODE_LENGTH // 2 :]}"


async def take_over(tx: Transaction, browser_id: str, code: str) -> Browser:
    """Returns the browser that gave the code, as it was. It becomes a new guest."""
    digest = _digest(code)
    found = await tx.browsers.claim(WITH_CODE, code=digest)
    giver = next((each for each in found if each.code == digest and tx.now < each.code_until), None)
    if giver is None:
        raise Refusal(tr("That code is mistyped, used or too old. Check it, or get a new one."))
    if giver.id == browser_id:
        raise Refusal(tr("That code is from this browser. Type it in the other one."))
    if await _has_played(tx, (await _browser(tx, browser_id)).person):
        raise Refusal(
            tr(
                "This browser has seats or a record of its own, which would be lost. "
                "If you do not need them, tap “Forget me”, then type the code again."
            )
        )
    tx.browsers.put(browser_id, Browser(browser_id, giver.person))
    tx.browsers.put(giver.id, Browser(giver.id, f"web:{secrets.token_hex(16)}"))
    return giver


async def _has_played(tx: Transaction, person: str) -> bool:
    return bool(
        await personal.tables_after(tx, person, personal.START)
        or await personal.results_after(tx, person, personal.START)
        or any(room.member(person) for room in await nights.rooms_of(tx, person))
    )


async def name_of(tx: Transaction, person: str) -> str:
    """A guest's name is kept by their browser, so another has to find it in a room."""
    members = [room.member(person) for room in await nights.rooms_of(tx, person)]
    return next((member.name for member in reversed(members) if member), "")


async def has_code(tx: Transaction, person: str) -> bool:
    """For an export, which must not hold the code's hash: a code is short enough to be guessed from it."""
    return any(tx.now < browser.code_until for browser in await tx.browsers.claim(OF_PERSON, person=person))


async def cancel_code(tx: Transaction, person: str) -> None:
    """The row stays, or else its browser would again be a guest that it has given away."""
    for browser in await tx.browsers.claim(OF_PERSON, person=person):
        tx.browsers.put(browser.id, Browser(browser.id, browser.person))
