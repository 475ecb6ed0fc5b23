"""Logging that cannot give away the token, a password or a card."""

import json
import logging
import re
import sys
import traceback
from datetime import UTC, datetime

_TOKEN = re.compile(r"\d+(?::|%3A)[\w-]{20,}|(?<=/bot)\d+(?::|%3A)[\w-]+", re.IGNORECASE)
_PASSWORD = re.compile(r"(://[^:/@\s]*:)\S+(?=@)|(password=)[^&\s]+", re.IGNORECASE)


def redact(text: str) -> str:
    return _PASSWORD.sub(r"\1\2***", _TOKEN.sub("<token>", text))


def _trace(error: BaseException) -> str:
    """Where an error arose and its type. Its message is left out, since that may quote a hand."""
    earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if isinstance(error, BaseExceptionGroup):
        return "\n".join(map(_trace, error.exceptions))
    here = "".join(traceback.format_tb(error.__traceback__)) + type(error).__qualname__
    return f"{_trace(earlier)}\nwhich led to:\n{here}" if earlier else here


def _message(record: logging.LogRecord) -> str:
    text = record.getMessage()
    # After its first line, asyncio quotes the task and its error's message.
    return text.partition("\n")[0] if record.name == "asyncio" else text


class Formatter(logging.Formatter):
    def __init__(self, *, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        entry = {
            "time": time,
            "level": record.levelname,
            "logger": record.name,
            "message": _message(record),
        }
        entry |= {name: str(getattr(record, name)) for name in ("table", "chat") if hasattr(record, name)}
        trace = {"trace": _trace(record.exc_info[1])} if record.exc_info and record.exc_info[1] else {}
        if self._as_json:
            return json.dumps({name: redact(value) for name, value in (entry | trace).items()})
        about = "".join(f" {name}={entry[name]}" for name in ("table", "chat") if name in entry)
        return redact("\n".join([f"{time} {record.levelname} {entry['message']}{about}", *trace.values()]))


def configure(*, as_json: bool = False) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(as_json=as_json))
    # Libraries stay at WARNING: below that, some log whole requests.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bluffhouse").setLevel(logging.INFO)
    logging.captureWarnings(True)
    sys.excepthook = lambda *error: logging.getLogger(__name__).critical(
        "Stopped by an error", exc_info=error
    )
