"""A finished match as frames to step through, from one seat or with every card face up."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeAlias

from bluffhouse.kit import Block, Cards, Heading, Line, Match, Menu, Scene, Seat, Who, Words, join, names, tr
from bluffhouse.kit.log import Entry, known_to
from bluffhouse.kit.scene import narrated
from bluffhouse.table.afterwards import Recording


@dataclass(frozen=True, repr=False)
class Frame:
    match: Match
    viewer: Seat | None
    news: tuple[Heading | Line, ...]  # what led to it
    others: Scene  # the other seats' secrets, where they are face up

    @property
    def scene(self) -> Scene:
        return self.match.game.scene(self.match.view(None))

    @property
    def glance(self) -> Scene:
        return self.match.game.glance(self.match.view(None))

    @property
    def hand(self) -> Scene:
        return () if self.viewer is None else self.match.game.hand(self.match.view(self.viewer))

    @property
    def awaited(self) -> tuple[Seat, ...]:
        return self.match.prompt.awaited if self.match.prompt else ()


@dataclass(frozen=True, repr=False)
class Film:
    """A frame begins wherever the viewer moves or is told something, and shows the table as it stood
    before the next. So the count of frames betrays no secret move. They are numbered from 1."""

    recording: Recording
    viewer: Seat | None
    seats: int
    face_up: bool = False

    @cached_property
    def _starts(self) -> list[int]:
        steps = self.recording.steps
        return [
            step
            for step, (entry, _) in enumerate(steps)
            if step in {0, len(steps) - 1} or self._is_own(entry) or any(self._told(entry))
        ]

    def __len__(self) -> int:
        return len(self._starts)

    def number_at(self, step: int) -> int:
        """The frame that shows the table after so many moves."""
        return bisect_right(self._starts, step)

    def nearest(self, number: int) -> int:
        return min(max(number, 1), len(self))

    def first_step(self, number: int) -> int:
        return self._starts[number - 1]

    def match(self, number: int) -> Match:
        return self.recording.steps[self._starts[number] - 1 if number < len(self) else -1][1]

    def frame(self, number: int) -> Frame:
        step, match = self.first_step(number), self.match(number)
        news = tuple(self._told(self.recording.steps[step][0])) or tuple(self._silent_move(step))
        others = (seat for seat in range(self.seats) if self.face_up and seat != self.viewer)
        return Frame(match, self.viewer, news, tuple(block for s in others for block in _face_up(match, s)))

    def _is_own(self, entry: Entry) -> bool:
        return self.viewer is not None and entry.seat == self.viewer and entry.cause != "clock"

    def _told(self, entry: Entry) -> Iterator[Heading | Line]:
        game = self.recording.steps[0][1].game
        for known in [entry] if self.face_up else known_to(self.viewer, [entry]):
            for event in known.events:
                for line in narrated(game.narrate(event.fact)):
                    if event.audience is None or self.viewer in event.audience:
                        yield line
                    elif isinstance(line, Line):  # a heading would begin the round once for each seat
                        yield Line(_addressed(names(event.audience), line.words))

    def _silent_move(self, step: int) -> Iterator[Line]:
        """The viewer's own move, such as letting a claim stand, by the buttons that made it."""
        entry, before = self.recording.steps[step][0], self.recording.steps[step - 1][1]
        if self._is_own(entry) and (ask := before.ask(self.viewer)):
            menu = before.game.menu(before.view(self.viewer), ask.moves)
            if labels := _way_to(entry.move, menu):
                yield Line(tr("You chose: {move}", move=join(labels, " › ")))


def _way_to(move: Any, menu: Menu[Any]) -> list[Words]:
    for choice in menu:
        onward = _way_to(move, choice.then) if choice.then else []
        if onward or choice.move == move:
            return [choice.label, *onward]
    return []


def _addressed(who: Words, words: Words) -> Words:
    """Private words call their reader "you", so another reader must be told who that was."""
    return tr("🔒 To {names}: “{words}”", names=who, words=words)


def _face_up(match: Match, seat: Seat) -> Iterator[Block]:
    """The cards that a seat holds or, in a game without any, the role that it was told."""
    hand = match.game.hand(match.view(seat))
    if rows := [block for block in hand if isinstance(block, Cards)]:
        held = (card for row in rows if row.label == rows[0].label for card in row.cards)
        yield Cards(tuple(replace(card, key="") for card in held), Who(seat))
    elif hand and isinstance(hand[0], Heading):
        yield Line(_addressed(Who(seat), hand[0].words))


Positions: TypeAlias = dict[int, tuple[int, Frame]]  # by move, from 1: the frame before it, and its number


def positions_before(moves: Iterable[int], film: Film) -> Positions:
    numbers = {move: film.number_at(move - 1) for move in moves}
    return {move: (number, film.frame(number)) for move, number in numbers.items()}
