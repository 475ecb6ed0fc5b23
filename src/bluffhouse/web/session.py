"""One page's socket. Each request gets one answer, in order; pictures of its table go out between them."""

import asyncio
import time
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from bluffhouse.host.alarm import report
from bluffhouse.i18n import closest_language
from bluffhouse.kit import Refusal, Words, tr
from bluffhouse.rate_limit import Allowance
from bluffhouse.store.store import Unavailable
from bluffhouse.table.players import TELEGRAM_PREFIX
from bluffhouse.web import alone, guard, identity, limits, messages
from bluffhouse.web.afterwards import Afterwards
from bluffhouse.web.catalogue import catalogue
from bluffhouse.web.house import House
from bluffhouse.web.limits import Ration
from bluffhouse.web.messages import (
    Act,
    Attention,
    Hello,
    Ladder,
    LookBack,
    Message,
    Move,
    NewNight,
    Offers,
    Open,
    Own,
    PastGames,
    PlayAlone,
    Rules,
    Watch,
)
from bluffhouse.web.painter import Painter
from bluffhouse.web.requests import Requests
from bluffhouse.web.writer import Json, JsonWriter


class Session:
    def __init__(self, house: House, request: web.Request, socket: web.WebSocketResponse) -> None:
        self._house, self._socket = house, socket
        self._cookie = identity.cookie_of(request)
        self._address = guard.client_address(request, house.settings)
        self._language = identity.browser_language(request)
        self._allowance = Allowance(limits.MESSAGES_AT_ONCE, limits.MESSAGES_A_SECOND)
        self._requests: Requests | None = None
        self._painter = Painter(house, socket)

    async def run(self) -> None:
        try:
            with self._house.limits.socket(self._address), self._house.moves.page(self._cookie, self._disown):
                await self._converse()
        except Refusal as refusal:
            await self._painter.send({"type": "barred", "text": self._say(refusal.reason)})
            await self._socket.close(code=WSCloseCode.POLICY_VIOLATION)

    async def _converse(self) -> None:
        painter = asyncio.create_task(self._painter.run())
        refused = 0
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(limits.HELLO_SECONDS) as greeting:
                    async for frame in self._socket:
                        if frame.type not in {WSMsgType.TEXT, WSMsgType.BINARY}:
                            break
                        refused = 0 if self._allowance.take() else refused + 1
                        if refused > limits.MESSAGES_AT_ONCE:
                            raise _too_fast()
                        await self._painter.send(
                            {"type": "answer", **await self._answer(frame.data, refused > 0)}
                        )
                        if self._requests:
                            greeting.reschedule(None)
        finally:
            self._painter.go_away()
            painter.cancel()

    async def _answer(self, data: str | bytes, too_fast: bool) -> Json:
        reason: Words
        try:
            if too_fast:
                raise _too_fast()
            self._house.limits.count(limits.REQUESTS, self._address)
            message = messages.parse(data)
            if ration := _ration_for(message):
                self._house.limits.count(ration, self._address)
            return {"ok": True, **await self._carry_out(message)}
        except Refusal as refusal:
            reason = refusal.reason
        except Exception as error:
            report(error)
            if isinstance(error, Unavailable):
                return {"ok": False, "temporary": True, "text": self._say(_UNAVAILABLE)}
            reason = tr("Sorry, something went wrong. Try again.")
        return {"ok": False, "text": self._say(reason)}

    async def _carry_out(self, message: Message) -> Json:
        if isinstance(message, Hello):
            return await self._greet(message)
        requests = self._requests
        if requests is None:
            raise Refusal(tr("The page has not said who you are. Reload it."))
        await self._require_entitled(requests.visitor, message)
        match message:
            case Watch(table=wanted):
                self._painter.go_away()
                if wanted:
                    self._painter.take_place(
                        await requests.find(wanted), requests.visitor.person, self._language
                    )
                return {"table": self._painter.watched, "link": self._painter.link}
            case Rules():
                return requests.rules(message)
            case Open():
                return await requests.open(message)
            case NewNight():
                return await requests.new_night(message)
            case Act():
                return await requests.act(message)
            case LookBack():
                return await self._afterwards.answer(message)
            case PastGames():
                return await self._afterwards.past_games(message)
            case Offers() | Ladder() | PlayAlone() | Attention():
                return await alone.answer(requests, message)
            case Own():
                return await requests.own(message)
            case Move():
                return await self._house.moves.answer(message, self._cookie, self._language)

    async def _require_entitled(self, visitor: identity.Visitor, message: Message) -> None:
        if visitor.person == identity.SCREEN and not isinstance(message, Watch):
            raise Refusal(tr("A shared screen only shows the table. Play from your own phone."))
        if visitor.person.startswith(TELEGRAM_PREFIX):
            if isinstance(message, Move):
                raise Refusal(tr("Your seats and record follow your Telegram account, and need no code."))
            if self._house.check_player and isinstance(message, Watch | Act) and message.table:
                await self._house.check_player(message.table, visitor.person, message.do == "write")

    def _disown(self) -> None:
        """Its browser has become another guest, so the page must say hello again."""
        self._requests = None
        self._painter.disown()

    async def _greet(self, hello: Hello) -> Json:
        house, chosen = self._house, closest_language(hello.language)
        self._painter.go_away()
        self._requests = None
        self._language = chosen or self._language
        if hello.is_screen:
            visitor = identity.Visitor(identity.SCREEN)
        elif hello.init_data is None:
            visitor = await identity.guest(house.host.store, self._cookie)
        else:
            token = house.settings.token.get_secret_value() if house.settings.token else None
            visitor = identity.telegram_user(hello.init_data, token, time.time())
            people = await house.host.store.run(lambda tx: tx.people.peek([visitor.person]))
            preferred = people[visitor.person].language if people else None
            self._language = chosen or preferred or visitor.language or self._language
        self._requests = Requests(
            house.host, house.limits, house.settings, self._address, visitor, self._language
        )
        self._afterwards = Afterwards(house.host, visitor.person, self._language)
        return catalogue(self._language, house.host.packs) | {
            "name": visitor.name,
            "start": visitor.start,
            "public_url": house.settings.public_url,
        }

    def _say(self, words: Words) -> str:
        return JsonWriter(self._language).text(words)


_UNAVAILABLE = tr("The server cannot reach its database just now. Try again in a moment.")


def _ration_for(message: Message) -> Ration | None:
    if isinstance(message, Act):
        return {"say": limits.CHAT_LINES, "hint": limits.HINTS}.get(message.do)
    return limits.MOVING_CODES if isinstance(message, Move) else limits.READINGS


def _too_fast() -> Refusal:
    return Refusal(
        tr("That is too fast: the limit is {limit} requests a second.", limit=limits.MESSAGES_A_SECOND)
    )
