"""The truth, a replay and a review, as pages for one reader."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bluffhouse.kit import Bold, Line, Scene, Seat, Words, join, shorten, spaced, tr
from bluffhouse.table import afterwards
from bluffhouse.table.afterwards import Recording, ShowReplay, ShowReview, ShowTruth
from bluffhouse.table.buttons import Button, Keyboard, keyboard
from bluffhouse.table.frames import Film, Frame, Positions
from bluffhouse.table.model import Table
from bluffhouse.table.review import Review
from bluffhouse.telegram.outgoing import history
from bluffhouse.telegram.outgoing.markup import (
    Content,
    HtmlWriter,
    Marks,
    paragraphs,
    shown_length,
    shown_text,
)

LEAP = 10  # frames


@dataclass(frozen=True, repr=False)
class Pages:
    table: Table
    seat: Seat | None
    language: str
    room: int  # the longest text that the message may have
    is_revealed: bool

    @cached_property
    def _writer(self) -> HtmlWriter:
        return HtmlWriter(self.language, self.table.names, reader=self.seat)

    def truth(self, recording: Recording, number: int) -> Content:
        pages = history.paged(afterwards.told(recording.truth), self._writer)
        shown = min(max(number, 1), len(pages))
        turns = [
            Button(tr("‹ Back"), ShowTruth(shown - 1)) if shown > 1 else None,
            Button(tr("More ›"), ShowTruth(shown + 1)) if shown < len(pages) else None,
        ]
        replay = Button(tr("🎞 Replay with every card face up"), ShowReplay(1, face_up=True))
        title = self._title(afterwards.TRUTH, shown, len(pages))
        return self._content([[title, self._writer.blocks(pages[shown - 1])]], keyboard(turns, [replay]))

    def replay(self, recording: Recording, number: int, *, face_up: bool) -> Content:
        film = self._film(recording, face_up=face_up)
        shown = film.nearest(number)
        frame, disclosures = film.frame(shown), recording.truth.disclosures if self.is_revealed else ()
        marked = [(film.number_at(each.step), each.words) for each in disclosures]
        notes = [Line(spaced("🎭", words)) for at, words in marked if at == shown]

        def to(label: Words, target: int) -> Button | None:
            target = film.nearest(target)
            return Button(label, ShowReplay(target, face_up)) if target != shown else None

        leaps = [to("⏮", 1), to(f"−{LEAP}", shown - LEAP), to(f"+{LEAP}", shown + LEAP), to("⏭", len(film))]
        next_secret = min((at for at, _ in marked if at > shown), default=shown)
        buttons = keyboard(
            [to(tr("‹ Earlier"), shown - 1), to(tr("Later ›"), shown + 1)],
            leaps,
            [to(tr("🎭 Next secret"), next_secret), self._turn_over(film, shown)],
        )
        title, news = self._title(afterwards.REPLAY, shown, len(film)), self._writer.blocks(frame.news)
        head = [title, news and f"<blockquote>{news}</blockquote>", self._writer.blocks(notes)]
        return self._content([[*head, position] for position in self._positions(frame)], buttons)

    def review(self, review: Review, positions: Positions, number: int) -> Content:
        html, count = self._writer.html, len(review.findings)
        shown = min(max(number, 1), count)
        head = [self._title(afterwards.REVIEW, shown, count), html(review.summary) if shown <= 1 else ""]
        if not count:
            return self._content([head], ())
        finding = review.findings[shown - 1]
        (before, frame), verdict = positions[finding.step], [html(line) for line in finding.lines]
        others = [
            Button(spaced(each.symbol, page), ShowReview(page), "primary" if page == shown + 1 else None)
            for page, each in enumerate(review.findings, 1)
            if page != shown
        ]
        buttons = keyboard(others, [Button(tr("🎞 Replay from here"), ShowReplay(before))])
        heading, drawings = html(Bold(finding.title)), [*self._positions(frame), ""]
        return self._content([[*head, heading, drawing, *verdict] for drawing in drawings], buttons)

    def _film(self, recording: Recording, *, face_up: bool) -> Film:
        return Film(recording, self.seat, len(self.table.players), face_up)

    def _turn_over(self, film: Film, shown: int) -> Button | None:
        if not (self.is_revealed and self.table.game.has_hand):
            return None
        other = self._film(film.recording, face_up=not film.face_up)
        label = tr("👁 Face up") if other.face_up else tr("🎴 Face down")
        return Button(label, ShowReplay(other.number_at(film.first_step(shown)), other.face_up))

    def _title(self, button: Button, shown: int, count: int) -> str:
        numbered = [f"{shown}/{count}"] if count > 1 else []
        return self._writer.html(join([Bold(button.label), self.table.game.title, *numbered], " · "))

    def _positions(self, frame: Frame) -> list[str]:
        """The table in full, and then in ever less space."""
        tables: list[Scene] = [frame.scene, frame.glance, ()]
        blocks = self._writer.blocks
        secrets = paragraphs(blocks(frame.hand), blocks(frame.others))
        return [paragraphs(blocks(table, Marks(frame.awaited)), secrets) for table in tables]

    def _content(self, versions: Sequence[Sequence[str]], buttons: Keyboard) -> Content:
        """The first version that fits, or else the start of the last."""
        texts = [paragraphs(*version) for version in versions]
        text = next((text for text in texts if shown_length(text) <= self.room), None)
        if text is None:  # cut to half, since making text inert can double it
            text = self._writer.html(shorten(shown_text(texts[-1]), self.room // 2))
        return Content(text, self._writer.keys(buttons, self.table.id))
