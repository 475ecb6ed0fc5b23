"""What a table's buttons ask for, in any front end. The seat always comes from the sender."""

from bluffhouse.kit import Level
from bluffhouse.table.action_codec import Action


class TableAction(Action):
    pass


class Pick(TableAction, form="m:{prompt_number}:{keys}"):
    """A way through the seat's menu, from its top."""

    prompt_number: int
    keys: tuple[str, ...]


class PickOnward(TableAction, form="n:{prompt_number}:{keys}"):
    """The rest of the way, from where the seat's draft has got to."""

    prompt_number: int
    keys: tuple[str, ...]


class Join(TableAction, form="join"):
    pass


class Begin(TableAction, form="begin"):
    pass


class AddAi(TableAction, form="ai"):
    pass


class AddRival(TableAction, form="ai:{rival}"):
    rival: str


class RemoveAi(TableAction, form="noai"):
    pass


class SetLevel(TableAction, form="level:{level}"):
    level: Level


class ShowOptions(TableAction, form="options:{shown}"):
    shown: bool


class SetOption(TableAction, form="set:{name}:{typed}"):
    name: str
    typed: str


class Skip(TableAction, form="skip"):
    pass


class Rematch(TableAction, form="rematch"):
    pass


class NextRival(Rematch, form="rematch:next"):
    """A rematch against the rival whom the standings offer."""


class ShowHand(TableAction, form="hand"):
    pass


class ShowReference(TableAction, form="reference"):
    pass


class ShowHint(TableAction, form="hint"):
    pass


class ShowHistory(TableAction, form="history"):
    pass


class TurnHistory(TableAction, form="history:{page}"):
    page: int  # from 1


class Pause(TableAction, form="pause"):
    pass


class Resume(TableAction, form="resume"):
    pass


class Hurry(TableAction, form="hurry"):
    pass


class WithdrawVote(TableAction, form="unvote"):
    pass


class LeaveLobby(TableAction, form="leave"):
    pass


class ShowGames(TableAction, form="games:{shown}"):
    shown: bool


class ChangeGame(TableAction, form="game:{game}"):
    game: str


class ShowGuesses(TableAction, form="guesses"):
    pass


class Guess(TableAction, form="guess:{question}:{answer}"):
    question: str
    answer: str


class AskForSeat(TableAction, form="knock"):
    pass


class Admit(TableAction, form="admit:{ticket}"):
    ticket: int


class SwitchClock(TableAction, form="clock:{on}"):
    on: bool


class PlayExample(TableAction, form="example:{step}"):
    """A lesson's typed move."""

    step: int
