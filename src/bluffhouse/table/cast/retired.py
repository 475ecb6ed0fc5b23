"""Lines that no seat says any more. Stored games hold them by number."""

from bluffhouse.kit import tr

RETIRED = (
    tr("I have a plan. I just haven’t met it yet."),
    tr("This is my honest face."),
    tr("I would never lie to you. Twice."),
    tr("Interesting. Very interesting."),
    tr("Don’t mind me, I’m only here for the snacks."),
    tr("I practised this in the mirror."),
    tr("Everything is going exactly as I feared."),
    tr("Was that a twitch? I saw a twitch."),
    tr("Fortune favours whoever taps fastest."),
    tr("No hard feelings. I wasn’t given any."),
)
