"""Saying what is stored about a person. `export` hands it over, and `forgetting` erases it."""

from bluffhouse.kit import Line, Scene, tr, trn
from bluffhouse.store.records import Chat
from bluffhouse.store.transaction import Transaction

_WITH_TELEGRAM = (
    tr(
        "Until you ask me to forget you, I keep your id, name, language and preferences, your "
        "results, ratings and achievements, and which groups you want to hear from."
    ),
    tr("A command is kept only until it is handled. Other talk in a Telegram group is never stored."),
    tr(
        "I keep your places in the daily challenge. Groups in which you have played or asked about "
        "it can see today’s, and your streak. If I forget you, a nameless mark of today’s attempt "
        "stays until the day is over, so that nobody plays the same deal twice."
    ),
    tr("A group’s settings, packs and bans are kept until its admins change them."),
    tr(
        "When I forget you, games with others lose your name, clues, arguments and chat. Messages "
        "already sent in Telegram stay there, and so does whatever is in the operator’s backups."
    ),
)
_WITHOUT_TELEGRAM = (
    tr("Until you ask me to forget you, I keep your id, name, results and achievements."),
    tr(
        "I keep your places in the daily challenge. If I forget you, a nameless mark of today’s attempt "
        "stays until the day is over, so that nobody plays the same deal twice."
    ),
    tr(
        "When I forget you, games with others lose your name, clues, arguments and chat. Whatever is in the "
        "operator’s backups stays there."
    ),
)


def statement(retention_days: int, *, has_telegram: bool = True) -> Scene:
    lasting, *closing = _WITH_TELEGRAM if has_telegram else _WITHOUT_TELEGRAM
    games = (
        trn(
            "A game, with its moves and what was typed in it, is kept for {n} day after it ends.",
            "A game, with its moves and what was typed in it, is kept for {n} days after it ends.",
            retention_days,
        ),
        tr(
            "When a game ends, whoever could see its table can see its hidden cards and secret moves, "
            "unless its lobby switched that off. Your review is only for you, and goes with its game."
        ),
        tr(
            "A game night is kept as long, and so is a room, with its people and its chat, after its "
            "last visit. Your place in each night is kept with your results."
        ),
        tr(
            "The named rivals keep a few counts of your public moves, such as how often you challenge, "
            "until I forget you."
        ),
    )
    return tuple(Line(words) for words in (lasting, *games, *closing))


async def chats_naming(tx: Transaction, person: str) -> list[Chat]:
    chats = [await tx.chat(chat) for chat in (await tx.person(person)).chats]
    return [await tx.chat(chat.moved_to) if chat.moved_to else chat for chat in chats]
