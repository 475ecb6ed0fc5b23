"""A person's record against the rivals, and where it puts them on a game's ladder."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from bluffhouse.kit import AnyGame, Bold, Words, join, spaced, tr
from bluffhouse.table.cast import CAST, Character
from bluffhouse.table.model import Table
from bluffhouse.table.parts import Score

Record: TypeAlias = Mapping[str, Score]  # in one game, by rival


class Rung(NamedTuple):
    rival: Character
    score: Score
    is_next: bool

    @property
    def mark(self) -> str:
        return "✅" if self.score.won else "▶️" if self.is_next else "▫️"


def next_rival(game: AnyGame, record: Record) -> Character | None:
    """The lowest that is unbeaten."""
    return next((CAST[key] for key in game.rungs if not record.get(key, Score()).won), None)


def rungs(game: AnyGame, record: Record) -> list[Rung]:
    upcoming = next_rival(game, record)
    return [Rung(CAST[key], record.get(key, Score()), CAST[key] is upcoming) for key in game.rungs]


def line_up(game: AnyGame, rival: Character) -> list[str]:
    """The AI seats of the smallest table. Weaker ones fill those that the rival leaves."""
    below = list(CAST)[: list(CAST).index(rival.key)]
    return [rival.key, *reversed(below), *["easy"] * game.seats[0]][: game.seats[0] - 1]


def after(table: Table, record: Record) -> Record:
    """With a game alone that has ended. To finish ahead of a rival is a win, unless a hint was used, and to
    stop or leave is a loss."""
    own = next(seat for seat, player in enumerate(table.players) if player.person is not None)
    stayed = table.phase == "finished" and not table.players[own].has_quit
    scores = dict(record)
    for seat, player in enumerate(table.players):
        if rival := player.character:
            lead = table.places[seat] - table.places[own] if stayed else -1
            old = scores.get(rival.key, Score())
            scores[rival.key] = Score(old.won + (lead > 0 and not table.hinted), old.lost + (lead < 0))
    return scores


def progress_words(game: AnyGame, record: Record) -> Words:
    beaten = sum(bool(rung.score.won) for rung in rungs(game, record))
    return tr("Rivals beaten: {beaten} of {all}", beaten=beaten, all=len(game.rungs))


def goal_words(game: AnyGame, record: Record) -> Words:
    if next_rival(game, record):
        return tr("Finish ahead of a rival to climb past it.")
    return tr("🏆 You have beaten every rival in this game.")


def score_words(score: Score) -> Words:
    return tr("Your wins: {won} · losses: {lost}", won=score.won, lost=score.lost) if score != Score() else ""


def challenge_words(rival: Character) -> Words:
    return tr("🪜 Play {rival}", rival=rival.label)


def described(rival: Character, score: Score | None = None) -> Words:
    return spaced(join([Bold(rival.label), rival.about], " – "), score_words(score or Score()))


def scored(rival: Character, score: Score) -> Words:
    return join(filter(None, [rival.label, score_words(score)]), " · ")


def introductions(table: Table) -> list[Words]:
    """Alone, the record against the rivals who have been met before, until the person's first move."""
    return [scored(CAST[key], score) for key, score in table.setup.record.items()]
