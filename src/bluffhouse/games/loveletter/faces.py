"""What is printed on each card."""

from dataclasses import replace

from bluffhouse.games.loveletter.cards import Role
from bluffhouse.kit import Card, Words, join, spaced, tr, trc
from bluffhouse.kit.scene import Colour

_PRINT: dict[Role, tuple[str, Colour, Words, Words]] = {
    Role.GUARD: (
        "💂",
        "red",
        trc("card", "Guard"),
        tr("Guess a rival’s card (not Guard). If you are right, they are out."),
    ),
    Role.SPY: ("🔎", "grey", trc("card", "Spy"), tr("Look at a rival’s card.")),
    Role.BARON: (
        "⚔️",
        "green",
        trc("card", "Baron"),
        tr("Compare your other card with a rival’s. The lower is out."),
    ),
    Role.HANDMAID: ("🛡", "blue", trc("card", "Handmaid"), tr("Nobody can target you until your next turn.")),
    Role.PRINCE: (
        "🤴",
        "orange",
        trc("card", "Prince"),
        tr("Make a rival, or yourself, discard and draw a new card."),
    ),
    Role.KING: ("👑", "yellow", trc("card", "King"), tr("Swap your other card with a rival’s.")),
    Role.COMTESSE: (
        "🌹",
        "purple",
        trc("card", "Comtesse"),
        tr("No effect. You must play her if you also hold the King or a Prince."),
    ),
    Role.PRINCESS: ("👸", "rainbow", trc("card", "Princess"), tr("If you play or discard her, you are out.")),
}

# For the table, where cards lie in rows and need only be told apart.
FACES = {
    role: Card(
        join([symbol, name], ""),
        name,
        rank=role.value,
        symbol=symbol,
        art=role.key,
        caption=name,
        note=power,
        colour=colour,
    )
    for role, (symbol, colour, name, power) in _PRINT.items()
}
SPENT = {role: replace(face, state="spent") for role, face in FACES.items()}


def named(role: Role) -> Words:
    return spaced(FACES[role].symbol, FACES[role].name)


def valued(role: Role) -> Words:
    return spaced(named(role), f"({role.value})")


# For a hand or a showdown, where the value counts.
VALUED = {role: replace(face, text=valued(role)) for role, face in FACES.items()}
