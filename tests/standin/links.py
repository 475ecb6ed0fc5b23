"""URLs: which ones Telegram takes, and the deep links that lead to a bot."""

import re
from urllib.parse import parse_qsl, urlsplit

START_PAYLOAD = re.compile(r"[A-Za-z0-9_-]{0,64}")


def is_link(url, schemes=("http", "https", "tg")):
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in schemes and bool(parts.hostname) and " " not in parts.netloc


def deep_link(url, bot_username):
    """The kind ("start" or "startgroup") and payload of a link to this bot, or None for any other URL."""
    match = re.fullmatch(rf"(?:https?://)?t\.me/{bot_username}\?(.*)", url, re.IGNORECASE)
    query = parse_qsl(match[1], keep_blank_values=True) if match else []
    return next((pair for pair in query if pair[0] in ("start", "startgroup")), None)
