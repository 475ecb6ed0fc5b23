"""Faults on the wire. Each takes over one request, and is given the means to carry it out as normal."""

import asyncio
import random
from dataclasses import dataclass
from http import HTTPStatus

from aiohttp import web

from .errors import ApiError, RetryLater


def refusal(error):
    return web.json_response(error.to_json(), status=error.code)


@dataclass
class TooManyRequests:
    retry_after: int = 1

    async def strike(self, request, perform):
        return refusal(RetryLater(self.retry_after))


@dataclass
class ServerError:
    status: int = 502
    json: bool = True

    async def strike(self, request, perform):
        phrase = HTTPStatus(self.status).phrase
        if self.json:
            return refusal(ApiError(self.status, phrase))
        return web.Response(status=self.status, text=f"<html>{phrase}</html>", content_type="text/html")


@dataclass
class Error:
    code: int
    description: str
    parameters: dict | None = None

    async def strike(self, request, perform):
        return refusal(ApiError(self.code, self.description, **(self.parameters or {})))


@dataclass
class Hang:
    """The call is carried out late, or never if the client has hung up by then."""

    seconds: float

    async def strike(self, request, perform):
        await asyncio.sleep(self.seconds)
        return await perform()


@dataclass
class Drop:
    """The connection is cut before the call is carried out."""

    async def strike(self, request, perform):
        if request.transport:
            request.transport.abort()
        return web.Response()


@dataclass
class LostReply:
    """The call is carried out, and then the connection is cut."""

    async def strike(self, request, perform):
        await perform()
        return await Drop().strike(request, perform)


@dataclass
class Injection:
    fault: object
    method: str | None
    chat_id: int | None
    left: float
    saying: str

    def cancel(self):
        self.left = 0

    def matches(self, method, params):
        return (
            self.left > 0
            and self.method in (None, method)
            and self.chat_id in (None, params.get("chat_id"))
            and self.saying in params.get("text", "")
        )


class Faults:
    def __init__(self):
        self.injections = []
        self.set_chaos(rate=0, seed=0, hang=0)

    def set_chaos(self, rate, seed, hang):
        self._rate, self._random = rate, random.Random(seed)
        self._repertoire = [
            TooManyRequests(),
            ServerError(500),
            ServerError(502, json=False),
            Hang(hang),
            Drop(),
            LostReply(),
        ]

    def draw(self, method, params):
        for injection in self.injections:
            if injection.matches(method, params):
                injection.left -= 1
                self.injections = [other for other in self.injections if other.left > 0]
                return injection.fault
        if self._random.random() < self._rate:
            return self._random.choice(self._repertoire)
        return None
