"""The felt as JSON: how it stands, and the beats by which a page acts out how it came to."""

from collections.abc import Iterable, Iterator
from typing import Any

from bluffhouse.kit import (
    FACE_DOWN,
    AnyGame,
    Ballot,
    Caption,
    Cue,
    Event,
    Fly,
    Held,
    Hold,
    Lay,
    Line,
    Place,
    Roster,
    Scene,
    Seat,
    Words,
    spaced,
)
from bluffhouse.kit.log import Entry, known_to
from bluffhouse.kit.scene import narrated
from bluffhouse.table import notices
from bluffhouse.table.cast import LINES
from bluffhouse.table.layout import Screen
from bluffhouse.table.model import Table
from bluffhouse.web.writer import Json, JsonWriter

LINE_LASTS = 3  # prompts


def felt(writer: JsonWriter, table: Table, seen: Screen) -> Json:
    """A screen reader gets the chat's sentences too, since they say all that the felt only shows."""
    shown = table.game.felt(table.match.view(None)) if table.match and seen.scene else seen.scene
    cues = (cue for cues in _cues(table.game, None, table.log.recent) for cue in cues)
    captions = [cue for cue in cues if isinstance(cue, Caption)]
    return {
        "seats": [
            _seat(writer, table, place, place.seat in seen.awaited) | {"described": writer.text(told.status)}
            for place, told in zip(_places(shown), _places(seen.scene), strict=True)
        ],
        "scene": writer.scene(shown),
        "described": writer.scene(block for block in seen.scene if block not in shown),
        "caption": writer.rich(_one_line(captions[-1])) if captions and shown else [],
        "said": _said(writer, table) if shown else None,
    }


def _said(writer: JsonWriter, table: Table) -> Json | None:
    """Talk has a place of its own, so that it never takes the caption from a move."""
    if not table.banter.said or table.prompt_number - table.banter.last_prompt >= LINE_LASTS:
        return None
    facts = (event.fact for entry in reversed(table.log.recent) for event in entry.events)
    said = next((fact for fact in facts if isinstance(fact, notices.Notice) and fact.line), None)
    return {"seats": said.seats, "words": writer.text(LINES[said.line])} if said else None


def beats(writer: JsonWriter, game: AnyGame, viewer: Seat | None, log: Iterable[Entry]) -> list[Json]:
    """A beat for each fact that this viewer has learned and that there is something to show of."""
    return [{"cues": [_cue(writer, cue) for cue in cues]} for cues in _cues(game, viewer, log) if cues]


def _cues(game: AnyGame, viewer: Seat | None, log: Iterable[Entry]) -> Iterator[list[Cue]]:
    for entry in known_to(viewer, log):
        for event in entry.events:
            yield [cue for cue in _enacted(game, event) if not isinstance(cue, Caption) or _one_line(cue)]


def _enacted(game: AnyGame, event: Event[Any]) -> list[Cue]:
    fact = event.fact
    if isinstance(fact, notices.Notice):
        return [] if fact.line else [Caption(notices.narrate(fact))]
    cues = list(game.enact(fact))
    if event.audience is None and game.is_news(fact) and not any(isinstance(cue, Caption) for cue in cues):
        return [Caption(game.narrate(fact)), *cues]
    return cues


def _one_line(caption: Caption) -> Words:
    lines = [line.words for line in narrated(caption.told) if isinstance(line, Line)]
    return spaced(*lines) if lines else ""


def _places(scene: Scene) -> tuple[Place, ...]:
    return next((block.places for block in scene if isinstance(block, Roster)), ())


def _seat(writer: JsonWriter, table: Table, place: Place, awaited: bool) -> Json:
    player = table.players[place.seat]
    return {
        "seat": place.seat,
        "name": player.name,
        "face": player.character and player.character.key,
        "presence": "ai" if player.person is None else "away" if player.is_automatic else "here",
        "awaited": awaited,
        "status": writer.rich(place.status),
        "cards": [writer.card(card) for card in place.cards or (FACE_DOWN,) * place.face_down],
        "out": place.out,
        "held": place.held and _held(writer, place.held),
        "voters": place.voters,
    }


def _held(writer: JsonWriter, held: Held) -> Json:
    cards = [writer.card(card) for card in held.cards]
    return {"words": writer.rich(held.words), "cards": cards, "target": held.target, "tone": held.tone}


def _cue(writer: JsonWriter, cue: Cue) -> Json:
    match cue:
        case Hold(seat, held):
            return {"do": "hold", "seat": seat, "held": _held(writer, held)}
        case Fly(cards, source, target):
            return {"do": "fly", "cards": list(map(writer.card, cards)), "source": source, "target": target}
        case Lay(zone, cards):
            return {"do": "lay", "zone": zone, "cards": list(map(writer.card, cards))}
        case Ballot(voter, seat):
            return {"do": "ballot", "voter": voter, "seat": seat}
        case Caption():
            return {"do": "caption", "words": writer.rich(_one_line(cue))}
