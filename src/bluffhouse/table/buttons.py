"""Buttons: what each says, and the action that it sends back."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias, TypeVar

from bluffhouse.kit import LEVELS, Choice, Level, Match, Menu, Option, Tone, Words, join, rows, spaced, tr
from bluffhouse.kit.options import Value
from bluffhouse.kit.packmix import parts_of
from bluffhouse.kit.value import value
from bluffhouse.table import lobby, party
from bluffhouse.table.action_codec import Action
from bluffhouse.table.actions import (
    AddAi,
    Begin,
    ChangeGame,
    Hurry,
    Join,
    LeaveLobby,
    Pick,
    PickOnward,
    RemoveAi,
    SetLevel,
    SetOption,
    ShowGames,
    ShowHistory,
    ShowOptions,
)
from bluffhouse.table.model import Table

V = TypeVar("V")

LEVEL_NAMES: dict[Level, Words] = {"easy": tr("easy"), "medium": tr("medium"), "hard": tr("hard")}


@value
class Button:
    label: Words
    action: Action
    tone: Tone | None = None


Keyboard: TypeAlias = tuple[tuple[Button, ...], ...]
HISTORY = Button(tr("📜 History"), ShowHistory())
HURRY = Button(tr("⏰ Call time"), Hurry())


def keyboard(*lines: Iterable[Button | None]) -> Keyboard:
    """Rows of buttons, less the gaps and the rows that are left empty."""
    return tuple(row for line in lines if (row := tuple(button for button in line if button)))


def _button(choice: Choice[Any], action: Action) -> Button:
    return Button(choice.label, action, choice.tone)


def paged_moves(menu: Menu[Any], draft: Sequence[str], prompt_number: int) -> Keyboard:
    """The page of one player's own menu that their draft has reached."""
    trail = menu.trail(draft)
    page = trail[-1].then if trail else None
    way = tuple(draft) if page else ()
    moves = (
        [_button(choice, Pick(prompt_number, (*way, choice.key))) for choice in row]
        for row in (page or menu).rows
    )
    return keyboard(*moves, [Button(tr("‹ Back"), Pick(prompt_number, way[:-1])) if way else None])


def shared_moves(match: Match) -> Keyboard:
    """Every asked seat's choices on one keyboard, with the further choices below the first."""
    prompt = match.prompt
    if prompt is None or prompt.secret:
        return ()
    # The widest offer first, so that it decides the layout.
    seats = sorted(prompt.asks, key=lambda seat: -len(prompt.asks[seat].moves))
    menus = [match.public_menus[seat] for seat in seats]
    further = [choice.then for menu in menus for choice in menu if choice.then and not choice.rare]
    further.sort(key=lambda menu: -sum(map(len, menu.rows)))
    return (*_merged(menus, Pick, match.prompt_number), *_merged(further, PickOnward, match.prompt_number))


def _merged(menus: Sequence[Menu[Any]], pick: type[Pick | PickOnward], prompt_number: int) -> Keyboard:
    seen: set[str] = set()
    merged = []
    for row in (row for menu in menus for row in menu.rows):
        if fresh := [choice for choice in row if choice.key not in seen and not choice.rare]:
            merged.append(tuple(_button(choice, pick(prompt_number, (choice.key,))) for choice in fresh))
            seen.update(choice.key for choice in fresh)
    return tuple(merged)


def following(values: Sequence[V], current: V) -> V:
    """The value after this one, as a menu button cycles."""
    return values[(values.index(current) + 1) % len(values) if current in values else 0]


def option_label(option: Option, value: Value, locked: bool) -> Words:
    if locked:
        return tr("🔒 {option}: {value}", option=option.label, value=option.show(value))
    return tr("{option}: {value}", option=option.label, value=option.show(value))


def lobby_buttons(table: Table) -> Keyboard:
    if table.setup.shows_games:
        games = (
            Button(spaced(game.symbol, game.title), ChangeGame(game.key)) for game in party.other_games(table)
        )
        return keyboard([_join(table)], *rows(games, 2), [Button(tr("‹ Back"), ShowGames(False))])
    has_ai = any(player.person is None for player in table.players)
    level = lobby.ai_level(table)
    return keyboard(
        [
            _join(table),
            Button(tr("▶️ Begin"), Begin(), "primary"),
        ],
        [
            Button(tr("➕ Add AI"), AddAi()) if table.setup.allows_ai else None,
            Button(tr("➖ Remove AI"), RemoveAi()) if has_ai else None,
        ],
        [
            Button(tr("AI level: {level}", level=LEVEL_NAMES[level]), SetLevel(following(LEVELS, level)))
            if any(map(lobby.is_plain_ai, table.players))
            else None,
            Button(tr("⚙️ Hide options"), ShowOptions(False))
            if table.setup.shows_options
            else Button(tr("⚙️ Options"), ShowOptions(True)),
        ],
        *(rows(option_buttons(table), 1) if table.setup.shows_options else _second_thoughts(table)),
    )


def _join(table: Table) -> Button | None:
    return None if table.venue.is_alone or lobby.is_full(table) else Button(tr("🙋 Join"), Join(), "success")


def _second_thoughts(table: Table) -> Keyboard:
    leave = None if table.venue.is_alone else Button(tr("🚪 Leave"), LeaveLobby())
    return keyboard([suggested(table)], [leave, Button(tr("🔀 Change game"), ShowGames(True))])


def suggested(table: Table) -> Button | None:
    if (suggestion := party.suggestion(table)) is None:
        return None
    name, typed = suggestion
    option = table.options.described()[name]
    return Button(
        spaced("💡", option_label(option, option.parse(name, typed), False)), SetOption(name, typed)
    )


def option_buttons(table: Table) -> Iterable[Button]:
    options = table.options
    for name, option in options.described().items():
        value = getattr(options, name)
        upcoming = following(
            table.setup.pack_names if option.is_name and table.setup.pack_names else option.offered, value
        )
        yield Button(
            option_label(option, value, name in table.setup.locked), SetOption(name, option.spell(upcoming))
        )
        if option.is_name and len(table.setup.pack_names) > 1 and name not in table.setup.locked:
            yield _mix_button(parts_of(value), table.setup.pack_names)


def _mix_button(parts: Sequence[str], names: Sequence[str]) -> Button:
    """It cycles through a second pack, and names only that one, since two names might not fit."""
    first, *others = parts
    partners = ["", *(name for name in names if name != first)]
    label = tr("Mix with: {packs}", packs=join(others) if others else tr("off"))
    return Button(label, SetOption("mix", following(partners, others[-1] if others else "")))
