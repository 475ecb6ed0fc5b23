"""From an HTTP request to a method and its arguments.

On the wire every parameter is a string, and only the method knows that `text=123` is not a number.
Here a method's annotations say how each of its parameters is read.
"""

import inspect
import typing
from dataclasses import dataclass

from aiohttp import web

from .errors import Malformed
from .wire import dumps, loads

METHODS = {}


@dataclass
class Upload:
    name: str
    data: bytes


class Method:
    def __init__(self, name, handler, unmodelled):
        self.name, self.handler = name, handler
        _, *parameters = inspect.signature(handler).parameters.values()
        self._types = {parameter.name: _without_none(parameter.annotation) for parameter in parameters}
        self._required = [parameter.name for parameter in parameters if parameter.default is parameter.empty]
        self._unmodelled = unmodelled

    def decode(self, fields, violate):
        arguments = {}
        for name, value in fields.items():
            if name in self._types:
                if isinstance(value, str) and value.startswith("attach://") and self._types[name] is Upload:
                    arguments[name] = fields.get(value.removeprefix("attach://"), value)
                else:
                    arguments[name] = _decode(name, value, self._types[name])
            elif name not in self._unmodelled and not isinstance(value, Upload):
                violate(f"the unknown parameter {name!r} is ignored")
        for name in self._required:
            if name not in arguments:
                raise Malformed(f'parameter "{name}" is required')
        return arguments

    async def call(self, api, arguments):
        result = self.handler(api, **arguments)
        return await result if inspect.isawaitable(result) else result


def method(name, unmodelled=()):
    """Register a Bot API method. Its `unmodelled` parameters are valid, but change nothing here."""

    def register(handler):
        METHODS[name.lower()] = Method(name, handler, unmodelled)
        return handler

    return register


def _without_none(annotation):
    return next(iter(typing.get_args(annotation)), annotation)


def _decode(name, value, kind):
    if kind is Upload:
        return value  # or the id of a file sent before
    if isinstance(value, str):
        if kind is str:
            return value
        if kind is bool:
            return value.strip().lower() in ("true", "yes", "1")
        try:
            decoded = loads(value)
        except ValueError:
            decoded = None
        if type(decoded) is kind or (kind is float and type(decoded) is int):
            return decoded
    raise Malformed(f'can\'t parse parameter "{name}"')


async def read_fields(request):
    fields = dict(request.query)
    if request.content_type != "application/json":
        return fields | {name: _read_part(part) for name, part in (await request.post()).items()}
    body = _decode("body", await request.text() or "{}", dict)
    return fields | {name: value if isinstance(value, str) else dumps(value) for name, value in body.items()}


def _read_part(part):
    if isinstance(part, web.FileField):
        with part.file as file:
            return Upload(part.filename, file.read())
    return part if isinstance(part, str) else part.decode()
