"""Between Telegram's user ids and ours, which also cover guests on the web page."""

_PREFIX = "tg:"


def person_id(user: int) -> str:
    return f"{_PREFIX}{user}"


def user_id(person: str | None) -> int | None:
    return int(person.removeprefix(_PREFIX)) if person and person.startswith(_PREFIX) else None
