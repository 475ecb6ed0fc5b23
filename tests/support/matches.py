"""Playing tables without a host, for the suites that every game shares."""

import html
import re
from dataclasses import replace
from importlib import import_module
from itertools import product
from random import Random

from bluffhouse.kit import Match, Refusal
from bluffhouse.table import lobby, play, timing
from bluffhouse.table.advance import advance
from bluffhouse.table.model import Moment, Table
from bluffhouse.table.parts import Setup
from bluffhouse.table.players import Actor
from bluffhouse.table.venue import Venue
from bluffhouse.telegram.links import Links

NAMES = ["Ann", "Ben", "Cat", "Dev", "Eva", "Fay", "Gil", "Hal", "Ida", "Jon"]
LINKS = Links("bluffhouse_bot")
NOW = Moment(1_800_000_000.0)
GROUP = Venue.group(-100)
LONGEST_MATCH = 20_000


def harness(game):
    """A game's own part of the shared suites: tests/games/<key>/harness.py.

    `redeal(state, viewer, rng)` returns the state with everything that the viewer (None: a spectator)
    may not know dealt afresh. A game with typed moves may add `typed(view, rng)`, which returns a
    legal text, and one with a pack `longest_pack()`.
    """
    return import_module(f"tests.games.{game.key}.harness")


def variants(game):
    """Every combination of switches and choices, with each number's lowest value and with no clock."""
    axes = {}
    for name, option in game.options_type.described().items():
        default = game.options_type.model_fields[name].default
        if not option.is_clock and name not in {"reveal", "banter"}:  # which no rule reads
            values = (default, option.span[0]) if option.span else option.offered
            axes[name] = dict.fromkeys(map(option.spell, values))
    combinations = [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]
    return [*combinations, {"timer": "off"}]


def actor(table, seat):
    return Actor(table.players[seat].person, table.players[seat].name)


def begun(game, seats, variant=None, *, seed=0, names=NAMES, venue=GROUP, **fields):
    """With no host to store it, the table keeps its whole log in `log.unsaved`."""
    table = Table("T" * 16, game.key, "tg:1", NOW.now, venue, setup=Setup(variant or {}), **fields)
    for seat in range(seats):
        table = lobby.join(table, Actor(f"tg:{seat + 1}", names[seat % len(names)])).table
    secret = Random(seed).randbytes(32)
    return advance(table, lambda t: lobby.begin(t, actor(t, 0), secret), NOW).table


def leaves(menu, keys=()):
    """Each way through a menu that ends in a move, as (keys, move)."""
    for choice in menu:
        if choice.then:
            yield from leaves(choice.then, (*keys, choice.key))
        elif choice.move is not None:
            yield (*keys, choice.key), choice.move


def random_turn(table, rng):
    """Let someone tap or type at random, or now and then let the clock run out."""
    game, match, prompt = table.game, table.match, table.prompt
    seat = rng.choice(prompt.awaited if prompt.awaited and rng.random() < 0.9 else list(prompt.asks))
    ask, who, view = prompt.asks[seat], actor(table, seat), match.view(seat)
    # A move that changes nothing is refused, and has its own tests.
    moves = [(keys, move) for keys, move in leaves(game.menu(view, ask.moves))]
    rng.shuffle(moves)
    keys = next((k for k, m in moves if game.apply(match.state, seat, m, Random(0))[0] != match.state), None)
    typed = getattr(harness(game), "typed", None)
    if ask.typed and typed and (keys is None or rng.random() < 0.3):
        text = typed(view, rng)
        return advance(table, lambda t: play.write(t, who, text), NOW, who)
    if keys is not None and rng.random() < 0.97:
        try:
            return advance(table, lambda t: play.pick(t, who, t.prompt_number, keys), NOW, who)
        except Refusal as refusal:  # a seat has only so many changes of mind
            if "change your answer" not in refusal.reason.message:
                raise
    outcome = play.time_out(table) if prompt.awaited else play.end_interlude(table)
    everyone_here = tuple(replace(player, presence="here", missed=0) for player in outcome.table.players)
    return replace(outcome, table=timing.settle(table, replace(outcome.table, players=everyone_here), NOW))


def random_game(table, seed=0):
    """The table at every step of random play, the first and last included."""
    rng = Random(seed)
    for _ in range(LONGEST_MATCH):
        yield table
        if not table.is_open:
            return
        table = random_turn(table, rng).table
    raise AssertionError("random play did not end")


def with_state(table, state):
    match = table.match
    return replace(table, match=Match(match.game, match.secret, state, match.step, match.prompt_number))


def plain(content):
    return html.unescape(re.sub(r"<[^>]+>", "", content.html))


def drawn(content):
    """A message as a transcript shows it."""
    keys = (" ".join(f"[{key['text']}]" for key in row) for row in content.keys)
    return "\n".join([plain(content), *keys])
