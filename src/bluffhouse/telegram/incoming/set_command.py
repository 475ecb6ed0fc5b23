"""Reading `/set [game] OPTION [VALUE] [lock]`, where each part may be several words in any language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bluffhouse import reading
from bluffhouse.games import GAME_NAMES, GAMES
from bluffhouse.kit import AnyGame, Option, Refusal, Words, join, switch, tr
from bluffhouse.kit.options import BANTER
from bluffhouse.table.pace import PACES
from bluffhouse.telegram.incoming import arguments

# What is set for the whole chat, described as a game's options are.
HOUSE_RULES = {
    "pace": Option(tr("Pace"), tuple(PACES), words=PACES),
    "banter": BANTER,
    "ai": switch(tr("AI seats")),
    "open": Option(
        tr("Who opens tables"), ("anyone", "admins"), words={"anyone": tr("anyone"), "admins": tr("admins")}
    ),
    "topic": Option(
        tr("Topic for games"), ("any", "here"), words={"any": tr("any topic"), "here": tr("one topic")}
    ),
}
PLAYABLE, GAME_SWITCH = "playable", switch(tr("Can be played"))
_ALL_GAMES = ""
_LOCKS = {True: ("lock", tr("🔒 Locked")), False: ("unlock", tr("🔓 Unlocked"))}


@dataclass(frozen=True)
class Setting:
    games: tuple[AnyGame, ...]  # none for a house rule
    name: str
    value: str  # in its stored spelling; empty where only the lock changes
    lock: bool | None = None


def read(text: str, being_played: AnyGame | None = None) -> Setting:
    text, lock = _without_lock(text[: arguments.LONGEST])
    named = arguments.opening(text, {**GAME_NAMES, _ALL_GAMES: [tr("All games")]})
    game, text = (GAMES.get(named.key), named.rest) if named else (None, text)
    if not text:
        raise Refusal(_usage(game))
    if game and (switched := reading.find(text, arguments.SWITCH)):
        return Setting((game,), PLAYABLE, switched)
    if game:
        known = _names([game.options_type.described(), {PLAYABLE: GAME_SWITCH}])
    else:
        known = _names([HOUSE_RULES, *(each.options_type.described() for each in GAMES.values())])
    found = arguments.opening(text, known)
    if found is None:
        raise _unknown(text, known, may_be_a_game=named is None)
    games = (game,) if game else _games_with(found, being_played)
    described = games[0].options_type.described() if games else HOUSE_RULES
    option = described.get(found.key, GAME_SWITCH)
    if not found.rest and (lock is None or not games or found.key == PLAYABLE):
        raise Refusal(
            tr("Give {option} a value. Allowed: {allowed}.", option=found.key, allowed=option.allowed())
        )
    return Setting(games, found.key, found.rest and arguments.value(option, found.key, found.rest), lock)


def _without_lock(text: str) -> tuple[str, bool | None]:
    *others, last = text.split() or [""]
    lock = reading.find(last, _LOCKS)
    return (text, "🔒" in text or None) if lock is None else (" ".join(others), lock)


def _names(groups: Iterable[Mapping[str, Option]]) -> dict[str, list[Words]]:
    names: dict[str, list[Words]] = {}
    for name, option in dict.fromkeys(each for group in groups for each in group.items()):
        names.setdefault(name, [name]).append(option.label)
    return names


def _games_with(found: arguments.Opening, being_played: AnyGame | None) -> tuple[AnyGame, ...]:
    """A shared option is set for every game that has it. For any other, it must be clear which is meant."""
    having = {
        game: option for game in GAMES.values() if (option := game.options_type.described().get(found.key))
    }
    games = tuple(
        game for game, option in having.items() if reading.find(found.name, _names([{found.key: option}]))
    )
    if len(games) <= 1 or having[games[0]].is_shared:
        return games
    if being_played and being_played in games:
        return (being_played,)
    keys = join(game.key for game in games)
    raise Refusal(tr("Several games have that option. Name one first: {games}.", games=keys))


def _unknown(text: str, known: Mapping[str, list[Words]], *, may_be_a_game: bool) -> Refusal:
    words = text.replace("=", " ").split() or [text]
    near = reading.nearest(words[0], known) or reading.nearest(" ".join(words[:-1]), known)
    if may_be_a_game and len(words) > 2 and not near:
        arguments.game(" ".join(words[:-2]))  # refuses it, and lists the games
    near = near or (reading.nearest(words[0], GAME_NAMES) if may_be_a_game else None)
    options = join(sorted(known.keys() - {PLAYABLE}))
    problem = tr(
        "There is no option “{name}”. Options: {options}.", name=arguments.quoted(words[0]), options=options
    )
    return Refusal(join([problem, tr("Did you mean “{name}”?", name=near)], " ") if near else problem)


def _usage(game: AnyGame | None) -> Words:
    described = game.options_type.described() if game else HOUSE_RULES
    how = tr("Write /set, a game if you like, an option and a value, such as: /set timer 60")
    return join([how, *(join([name, option.allowed()], ": ") for name, option in described.items())], "\n")
