"""JSON, several times faster than the standard library, which is left what the quick coder refuses."""

import json

from pydantic_core import from_json, to_json


def loads(text):
    try:
        return from_json(text)
    except (ValueError, TypeError):  # half a surrogate pair, for one
        return json.loads(text)


def dumps(value):
    """In ASCII, as Telegram writes it."""
    try:
        return to_json(value, ensure_ascii=True).decode()
    except ValueError:
        return json.dumps(value)
