"""What each of the bot's buttons asks for."""

from typing import Literal

from bluffhouse.night.actions import NightAction
from bluffhouse.table.action_codec import Action
from bluffhouse.table.actions import TableAction


class Tap(Action):
    pass


class SettingsAction(Action):
    pass


class OnTable(Tap, form="t:{table}:{action}"):
    table: str
    action: TableAction


class OnNight(Tap, form="g:{night}:{action}"):
    night: str
    action: NightAction


class PickGame(Tap, form="p:{game}"):
    game: str


class ShowRules(Tap, form="r:{game}"):
    game: str


class ShowPage(Tap, form="page:{command}:{text}:{number}"):
    """A page, from 1, of the answer to that command and text."""

    command: Literal["help", "rules", "stats", "rivals"]
    text: str
    number: int


class ConfirmReply(Tap, form="c:{table}:{prompt_number}:{line}:{meant}"):
    table: str
    prompt_number: int
    line: int  # the id of the message that may be a move
    meant: bool


class OnSettings(Tap, form="s:{chat}:{action}"):
    chat: int
    action: SettingsAction


class SetLanguage(Tap, form="l:{language}"):
    language: str


class PreferPlace(Tap, form="w:{place}"):
    place: Literal["private", "group"]


class StopNotices(Tap, form="n:{chat}"):
    chat: int


class ListPacks(Tap, form="k:list"):
    pass


class OnPack(Tap, form="k:{verb}:{game}:{name}"):
    verb: Literal["use", "get", "ask", "remove"]  # to ask is to confirm a removal
    game: str
    name: str


class Forget(Tap, form="f:{answer}"):
    answer: Literal["yes", "no"]


class ChooseTable(Tap, form="y:{table}"):
    table: str


class CommandFor(Tap, form="x:{table}:{command}:{text}"):
    """The answer to a group's question which of its tables a command was for."""

    table: str
    command: str
    text: str


class ListPastGames(Tap, form="a:{page}"):
    page: int  # from 1


class ShowPastGame(Tap, form="a:{page}:{table}"):
    page: int  # of the list, for the way back
    table: str


class GoOn(Tap, form="go:{table}"):
    table: str


class PlayAgain(Tap, form="again:{number}"):
    number: int  # of the sender's last set-up


class Learn(Tap, form="learn:{game}"):
    game: str  # empty for a choice of games


class PlayDaily(Tap, form="daily"):
    pass


class ShowLadder(Tap, form="ladder:{game}"):
    game: str  # empty for every game's


class PlayRival(Tap, form="ladder:{game}:{rival}"):
    game: str
    rival: str


class ShowOverview(SettingsAction, form="home"):
    pass


class ShowGame(SettingsAction, form="game:{game}"):
    game: str


class SetHouseRule(SettingsAction, form="rule:{name}:{typed}"):
    name: str
    typed: str


class ReplaceClocks(SettingsAction, form="pace:{pace}"):
    pace: str


class SwitchGame(SettingsAction, form="on:{game}:{on}"):
    game: str
    on: bool


class SetGameOption(SettingsAction, form="set:{game}:{name}:{typed}"):
    game: str
    name: str
    typed: str


class LockOption(SettingsAction, form="lock:{game}:{name}:{locked}"):
    game: str
    name: str
    locked: bool


class AskToReset(SettingsAction, form="reset"):
    pass


class Reset(SettingsAction, form="reset:yes"):
    pass


class Close(SettingsAction, form="close"):
    pass
