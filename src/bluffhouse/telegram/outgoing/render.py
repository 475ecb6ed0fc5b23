"""A table's messages: its board, a player's panel and the standings."""

from dataclasses import dataclass
from functools import cached_property

from bluffhouse import steady
from bluffhouse.kit import Bold, Command, Seat, Words, duration, join, spaced, tr, utf16_length
from bluffhouse.kit.words import FINISH_FLAG
from bluffhouse.table import sidelines
from bluffhouse.table.actions import Join, ShowHand
from bluffhouse.table.buttons import Button, Keyboard, keyboard, paged_moves, shared_moves
from bluffhouse.table.history import result_of
from bluffhouse.table.layout import Screen
from bluffhouse.table.model import Outcome, Table
from bluffhouse.table.parts import NEWS_ON_A_BOARD
from bluffhouse.table.screen import glance, own_part, screen
from bluffhouse.table.standings import standings
from bluffhouse.telegram import limits
from bluffhouse.telegram.links import Links
from bluffhouse.telegram.outgoing.mail import Slot
from bluffhouse.telegram.outgoing.markup import (
    Content,
    HtmlWriter,
    Key,
    Marks,
    fits,
    paragraphs,
    scene_words,
)
from bluffhouse.telegram.taps import Learn, PreferPlace

NEWS_IN_A_PANEL = 3
BUTTONS_ON_A_BOARD = 16  # more would not fit a phone


def countdown(table: Table, writer: HtmlWriter, now: float) -> str:
    """Telegram's clients count this down themselves, so it costs no edits."""
    clock = table.timers.clock
    if clock is None:
        return ""
    deadline = int(steady.to_wall(min(clock.deadline, now + clock.seconds)))
    return f' ⏳ <tg-time unix="{deadline}" format="r">{writer.html(duration(clock.seconds))}</tg-time>'


def _quote(writer: HtmlWriter, lines: tuple[Words, ...]) -> str:
    return "<blockquote>{}</blockquote>".format("\n".join(map(writer.html, lines))) if lines else ""


def _news(seen: Screen, writer: HtmlWriter) -> str:
    lines = seen.news[-NEWS_ON_A_BOARD:]
    split = max(0, len(lines) - seen.fresh_news)
    old = "\n".join(map(writer.html, lines[:split]))
    label = writer.html(tr("Earlier:"))
    earlier = f"<blockquote><i>{label} {old}</i></blockquote>" if old else ""
    return paragraphs(earlier, _quote(writer, lines[split:]))


def _marks(table: Table) -> Marks:
    awaited = table.prompt.awaited if table.prompt and table.phase == "playing" else ()
    return Marks(awaited, [seat for seat, player in enumerate(table.players) if player.presence != "here"])


def _page(seen: Screen, table: Table, seat: Seat) -> tuple[Words, Keyboard]:
    """The further question that a player's draft has led to, if any, and their buttons."""
    if seen.menu is None:
        return "", ()
    draft = table.players[seat].draft
    trail = seen.menu.trail(draft)
    further = trail[-1].then.question if trail and trail[-1].then else ""
    return further, paged_moves(seen.menu, draft, table.prompt_number)


def _table_text(seen: Screen, table: Table, writer: HtmlWriter, now: float, *tail: Words) -> str:
    return paragraphs(
        writer.html(Bold(seen.title)),
        # In order of time: what happened, how things stand, what to do.
        _news(seen, writer),
        writer.blocks(seen.scene, _marks(table)),
        writer.blocks(seen.hand),
        "\n".join(map(writer.html, seen.notes)),
        "\n".join(
            [
                writer.html(seen.status) + countdown(table, writer, now),
                *(writer.html(w) for w in tail if w != ""),
            ]
        ),
    )


def _typing_help(table: Table) -> Words:
    """Where a move can only be typed, how."""
    prompt = table.prompt
    asks = (prompt.asks[seat] for seat in table.people_awaited) if prompt else ()
    if not any(ask.typed and (ask.free_text or not ask.moves) for ask in asks):
        return ""
    if table.game.command is None:
        return tr("✍️ Reply to this message with your words.")
    return tr(
        "✍️ Write {command} and your words, or reply to this message.", command=Command(table.game.command)
    )


def _rare_help(table: Table, writer: HtmlWriter, links: Links) -> str:
    """Where some moves are left off the board, how to reach them, even if Telegram shows no panels."""
    match, prompt = table.match, table.prompt
    if match is None or prompt is None or prompt.secret or table.phase != "playing" or table.timers.hurried:
        return ""
    choices = (choice for seat in table.people_awaited for choice in match.public_menus[seat])
    if not any(choice.rare and (choice.move or choice.then) for choice in choices):
        return ""
    return _or_in_private(
        tr("More moves: tap “{button}”", button=table.game.hand_label), table, writer, links
    )


def _crowd_help(table: Table, writer: HtmlWriter, links: Links) -> str:
    lags = tr("🐢 This board lags while several tables play.")
    quicker = tr("To keep up, tap “{button}”", button=table.game.hand_label) if table.game.has_panel else ""
    return _or_in_private(spaced(lags, quicker), table, writer, links)


def _or_in_private(how: Words, table: Table, writer: HtmlWriter, links: Links) -> str:
    private = writer.html(tr("Open in private"))
    return f'\n{writer.html(how)} · <a href="{links.private_hand(table)}">{private}</a>'


def _open_table(table: Table, writer: HtmlWriter, links: Links) -> list[list[Key]]:
    url = links.open_table(table)
    return [[writer.link(tr("🖥 Open table"), url)]] if url and table.is_open else []


def board(table: Table, links: Links, now: float, *, crowded: bool = False) -> Content:
    """The message that everyone in the table's chat sees."""
    if table.venue.is_alone and table.people and table.is_open:
        return private_board(table, table.seat_of(table.people[0]), table.language, links, now)
    game, seen = table.game, screen(table, None)
    writer = HtmlWriter(table.language, table.names, bot=links.bot if table.venue.is_group else None)
    buttons = seen.controls
    how: Words = tr("New to this game? See /rules.") if table.phase == "lobby" else ""
    if table.match and table.prompt and table.phase == "playing" and not table.timers.hurried:
        label = game.hand_label
        look = (
            Button(label, ShowHand(), "primary" if table.prompt.secret else None)
            if game.has_hand or game.has_panel
            else None
        )
        # While only AI seats are asked there are no moves to offer, and someone away needs a button.
        asked = any(not table.players[seat].is_automatic for seat in table.prompt.asks)
        away = any(player.presence == "away" for player in table.players)
        back = Button(tr("▶️ I’m back"), Join()) if away else None
        moves = shared_moves(table.match) if asked else ()
        buttons = keyboard(*moves, [look, back, *(button for row in buttons for button in row)])
        if sum(map(len, buttons)) + bool(links.open_table(table)) < BUTTONS_ON_A_BOARD:
            buttons = keyboard(*buttons, [sidelines.way_in(table)])
        how = _typing_help(table)
        if table.prompt.secret and table.people_awaited:
            how = tr("Tap “{button}” to choose in secret.", button=label)
    keys = writer.keys(buttons, table.id) + _open_table(table, writer, links)
    elsewhere = _crowd_help if crowded and table.phase == "playing" else _rare_help
    return Content(_table_text(seen, table, writer, now, how) + elsewhere(table, writer, links), keys)


def private_board(table: Table, seat: Seat | None, language: str, links: Links, now: float) -> Content:
    """The whole table with one seat's secrets and moves, for that player's private chat."""
    writer, seen = HtmlWriter(language, table.names, reader=seat), screen(table, seat)
    further, moves = ("", ()) if seat is None else _page(seen, table, seat)
    how = _typing_help(table) if seen.typed else ""
    is_offered = table.setup.offers_lesson and table.phase == "lobby"
    lesson = (
        Button(tr("🎓 New here? Learn a game in 3 minutes"), Learn(table.game_key)) if is_offered else None
    )
    keys = writer.keys(keyboard(*moves, *seen.controls, [lesson]), table.id) + _open_table(
        table, writer, links
    )
    return Content(_table_text(seen, table, writer, now, further, how, seen.guidance), keys)


def mirror(table: Table, slot: Slot, links: Links, now: float) -> Content:
    """A group's table in a player's private chat, with the way back."""
    writer = HtmlWriter(slot.language, table.names, reader=table.seat_of(slot.person))
    if table.phase == "finished":
        content = Content(_standings_text(standings(table), writer))
    else:
        content = private_board(table, table.seat_of(slot.person), slot.language, links, now)
    keys = list(content.keys)
    if slot.group_url:
        keys.append([writer.link(tr("↩️ Back to the group"), slot.group_url)])
    if table.is_open and slot.preferred:
        keys.append([writer.key(Button(tr("Open my hand in the group again"), PreferPlace("group")))])
    elif table.is_open:
        keys.append([writer.key(Button(tr("📌 Always open my hand here"), PreferPlace("private")))])
    return Content(content.html, keys)


@dataclass
class Panels:
    """Each player's secrets and moves, for an ephemeral message. It repeats just enough of the board, which
    in a `crowded` chat includes the news and whose turn it is. That part is put into words once for all."""

    table: Table
    crowded: bool = False

    @cached_property
    def _glance(self) -> Words:
        return scene_words(glance(self.table), _marks(self.table))

    @cached_property
    def _board(self) -> Screen:
        return screen(self.table, None)

    def of(self, seat: Seat, language: str) -> Content:
        table = self.table
        writer, seen = HtmlWriter(language, table.names, reader=seat), own_part(table, seat)
        further, moves = _page(seen, table, seat)
        call = seen.question and tr("👉 Your move: {question}", question=seen.question)
        asked = writer.html(spaced("👉", further) if further else call)
        heading, public = writer.html(tr("🔒 Only you can see this.")), writer.lines(self._glance)
        own = paragraphs(writer.blocks(seen.hand), asked, writer.html(seen.guidance))
        # The fullest that fits, since users' text grows as it is made inert.
        texts = [paragraphs(heading, public, own), paragraphs(heading, own)]
        if self.crowded:
            news = _quote(writer, self._board.news[-NEWS_IN_A_PANEL:])
            status = "" if asked else writer.html(self._board.status)
            texts[:0] = (
                paragraphs(heading, news, public, own, status),
                paragraphs(heading, public, own, status),
            )
        text = next((text for text in texts if fits(text, limits.PANEL_TEXT)), texts[-1])
        return Content(text, writer.keys(moves, table.id))


def panel(table: Table, seat: Seat, language: str, *, crowded: bool = False) -> Content:
    return Panels(table, crowded).of(seat, language)


def hand_alert(table: Table, seat: Seat, language: str) -> str | None:
    """A player's secrets as an alert, if they fit one."""
    writer, seen = HtmlWriter(language, table.names, reader=seat), own_part(table, seat)
    text = writer.plain(scene_words(seen.hand))
    candidates = (paragraphs(text, writer.plain(seen.guidance)), text)
    return next((each for each in candidates if utf16_length(each) <= limits.TOAST), None)


def move_toast(before: Table, outcome: Outcome, writer: HtmlWriter) -> Words:
    """The move and what came of it, which the board may be slow to show. A long tale keeps its end."""
    lines = result_of(before, outcome.table)
    while lines and utf16_length(writer.plain(join([outcome.reply, *lines], "\n"))) > limits.TOAST:
        del lines[0]
    return join([outcome.reply, *lines], "\n")


def _standings_text(seen: Screen, writer: HtmlWriter) -> str:
    return paragraphs(
        writer.html(spaced(FINISH_FLAG, Bold(seen.title))),
        writer.blocks(seen.scene),
        _quote(writer, seen.news),
    )


def result(table: Table) -> Content:
    reader = table.seat_of(table.host) if table.venue.is_alone else None
    writer, seen = HtmlWriter(table.language, table.names, reader=reader), standings(table)
    return Content(_standings_text(seen, writer), writer.keys(seen.controls, table.id))
