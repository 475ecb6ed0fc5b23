"""What AI seats say in the vote."""

from bluffhouse.games.chameleon.model import Point, Remarked, View
from bluffhouse.kit import Line, Text, Who, Words, spaced, tr

WORDINGS = 6  # every pairing of three openings and two reasons
MOST_ON_SHOW = 5  # the history has them all


def on_show(view: View) -> list[Line]:
    shown = view.remarks[-MOST_ON_SHOW:] if view.phase in {"vote", "tie"} else ()
    return [Line(spoken(said)) for said in shown]


def spoken(said: Remarked) -> Words:
    openings = _denials() if said.is_defence else _doubts(Who(said.remark.about))
    reasons = _reasons(said.remark.point, said)
    saying = spaced(*(ways[said.remark.wording % len(ways)] for ways in (openings, reasons)))
    return tr("💬 {who}: {saying}", who=Who(said.seat), saying=saying)


def _doubts(who: Who) -> tuple[Text, ...]:
    return (
        tr("I suspect {who}.", who=who).if_you("who", "I suspect you."),
        tr("My eye is on {who}.", who=who).if_you("who", "My eye is on you."),
        tr("I wonder about {who}.", who=who).if_you("who", "I wonder about you."),
    )


def _denials() -> tuple[Text, ...]:
    return tr("Not me!"), tr("You have the wrong player."), tr("I know the word.")


def _reasons(point: Point, said: Remarked) -> tuple[Text, ...]:
    clue, other = said.clue, said.other
    match point:
        case "stray":
            return (
                tr("“{clue}” does not go with “{other}”.", clue=clue, other=other),
                tr("What has “{clue}” to do with “{other}”?", clue=clue, other=other),
            )
        case "echo":
            return (
                tr("“{clue}” is easy to say after “{other}”.", clue=clue, other=other),
                tr("“{clue}” adds little to “{other}”.", clue=clue, other=other),
            )
        case "vague":
            return (
                tr("“{clue}” suits too many words.", clue=clue),
                tr("“{clue}” sounds like a safe bet.", clue=clue),
            )
        case "hunch":
            return (
                tr("I have a hunch about “{clue}”.", clue=clue),
                tr("“{clue}” does not convince me.", clue=clue),
            )
        case "agrees":
            return (
                tr("“{clue}” goes well with “{other}”.", clue=clue, other=other),
                tr("“{clue}” points the same way as “{other}”.", clue=clue, other=other),
            )
        case "first":
            return (
                tr("I said “{clue}” with no clue to copy.", clue=clue),
                tr("“{clue}” came first, without any help.", clue=clue),
            )
        case "careful":
            return (
                tr("“{clue}” is vague on purpose.", clue=clue),
                tr("Anything plainer than “{clue}” would give it away.", clue=clue),
            )
        case "firm":
            return (
                tr("I stand by “{clue}”.", clue=clue),
                tr("Think again about “{clue}”.", clue=clue),
            )
        case "silent" if said.is_defence:
            return (tr("Silence gives nothing away."),)
    return (tr("No clue at all? That is handy."),)
