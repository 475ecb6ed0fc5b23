"""Some lines speak of a chat's commands or keyboard, which mean nothing on a page."""

import re
from dataclasses import replace

from bluffhouse.games import GAMES
from bluffhouse.i18n import Voice
from bluffhouse.kit import Text, Words, join, tr
from bluffhouse.kit.words import Joined

INSTEAD = {
    "Sorry, something went wrong and this game cannot go on. Start a new one with /play.": tr(
        "Sorry, something went wrong and this game cannot go on."
    ),
    "This table was stopped. Start a new one with /play.": tr("This table was stopped."),
    "This table closed because nobody was playing. Start a new one with /play.": tr(
        "This table closed because nobody was playing."
    ),
    "Everyone left this table. Start a new one with /play.": tr("Everyone left this table."),
    "{number} of which colour? Tap one in the “…” row.": tr("{number} of which colour?"),
    "Write your clue after the command, such as: /clue golden": tr("Type your clue, such as: golden"),
    "Both fighters are shown and their owners argue. /argue puts your latest words on the board. "
    "Tap “I rest my case” when you have finished: AI voters wait for that.": tr(
        "Both fighters are shown and their owners argue. Your latest argument stays on the table. "
        "Tap “I rest my case” when you have finished: AI voters wait for that."
    ),
    "Fighters argue with /argue, then rest their case: AI voters wait for that. Everyone else votes.": tr(
        "Fighters type an argument, then rest their case: AI voters wait for that. Everyone else votes."
    ),
    "Use /argue to set “{mine}” against “{theirs}”, since naming cards sways voters.": tr(
        "Type an argument that sets “{mine}” against “{theirs}”, since naming cards sways voters."
    ),
    "✋ {names} voted to /stop. It takes a majority.": tr(
        "✋ {names} voted to end the game. It takes a majority."
    ),
}
# A move is typed into a box here, so its example needs no command in front.
_TYPED = re.compile("/(?:{}) ".format("|".join(game.command for game in GAMES.values() if game.command)))


def for_a_page(words: Words, voice: Voice) -> Words:
    match words:
        case Text(message) if message in INSTEAD:
            return replace(INSTEAD[message], values=words.values)
        case Text(message) if _TYPED.search(message):
            return _TYPED.sub("", voice(words))
        case Joined(parts, separator):
            return join((for_a_page(part, voice) for part in parts), separator)
    return words
