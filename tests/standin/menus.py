"""Command menus, by scope and language."""

import re

from .errors import Malformed

MAX_COMMANDS = 100
MAX_DESCRIPTION = 256
COMMAND_NAME = re.compile(r"[a-z0-9_]{1,32}")
LANGUAGE_CODE = re.compile(r"([a-z]{2})?")
SCOPE_FIELDS = {
    "default": (),
    "all_private_chats": (),
    "all_group_chats": (),
    "all_chat_administrators": (),
    "chat": ("chat_id",),
    "chat_administrators": ("chat_id",),
    "chat_member": ("chat_id", "user_id"),
}


class Menus:
    def __init__(self):
        self._lists = {}

    def get(self, scope=None, language=""):
        return self._lists.get(_key(scope, language), [])

    def set(self, commands, scope, language):
        if len(commands) > MAX_COMMANDS:
            raise Malformed("BOT_COMMANDS_TOO_MUCH")
        for item in commands:
            if not (isinstance(item, dict) and COMMAND_NAME.fullmatch(str(item.get("command", "")))):
                raise Malformed("BOT_COMMAND_INVALID")
            if not 1 <= len(str(item.get("description", "")).strip()) <= MAX_DESCRIPTION:
                raise Malformed("BOT_COMMAND_DESCRIPTION_INVALID")
        self._lists[_key(scope, language)] = commands

    def offered(self, user, chat):
        """The list of the narrowest scope that has one; lists are never merged."""
        admin = chat.is_admin(user)
        scopes = [
            ("chat_member", chat.id, user.id),
            admin and ("chat_administrators", chat.id),
            ("chat", chat.id),
            admin and ("all_chat_administrators",),
            ("all_private_chats",) if chat.is_private else ("all_group_chats",),
            ("default",),
        ]
        languages = ((user.language or "")[:2], "")
        lists = (self._lists.get((scope, language)) for scope in scopes if scope for language in languages)
        return next(filter(None, lists), [])


def _key(scope, language):
    if not LANGUAGE_CODE.fullmatch(language):
        raise Malformed("invalid language code specified")
    scope = scope or {"type": "default"}
    try:
        return (scope["type"], *(int(scope[name]) for name in SCOPE_FIELDS[scope["type"]])), language
    except (KeyError, TypeError, ValueError):
        raise Malformed("can't parse BotCommandScope") from None
