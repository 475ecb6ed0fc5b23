"""One match of any game: legality, chance and the numbering of prompts, with no clock and no people."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Self

from bluffhouse.kit.chance import generator
from bluffhouse.kit.game import AnyGame
from bluffhouse.kit.menu import Menu
from bluffhouse.kit.options import Options
from bluffhouse.kit.pack import Pack
from bluffhouse.kit.pack_game import PackGame
from bluffhouse.kit.prompt import Ask, Event, Prompt, Standings
from bluffhouse.kit.seats import Seat
from bluffhouse.kit.words import Refusal, tr


@dataclass(frozen=True, repr=False)  # no repr: it holds every secret
class Match:
    game: AnyGame
    secret: bytes
    state: Any
    step: int = 0  # how many moves have been played
    prompt_number: int = 1
    # A step is drawn for several viewers and then answered, so these are each worked out once.
    _views: dict[Seat | None, Any] = field(default_factory=dict, init=False, compare=False)
    _menus: dict[Seat, Menu[Any]] = field(default_factory=dict, init=False, compare=False)

    @classmethod
    def start(
        cls,
        game: AnyGame,
        options: Options,
        seats: int,
        secret: bytes,
        pack: Pack | None = None,
        seen: tuple[int, ...] = (),
    ) -> tuple[Self, Sequence[Event[Any]]]:
        rng = generator(secret, -1, "rules")
        if isinstance(game, PackGame):
            state, events = game.start_after(pack or game.shipped_pack(), options, seats, rng, seen)
        else:
            state, events = game.start(options, seats, rng)
        return cls(game, secret, state), events

    @cached_property
    def _next(self) -> Prompt[Any] | Standings:
        return self.game.prompt(self.state)

    @cached_property
    def prompt(self) -> Prompt[Any] | None:
        return self._next if isinstance(self._next, Prompt) else None

    @property
    def standings(self) -> Standings | None:
        return self._next if isinstance(self._next, Standings) else None

    def ask(self, seat: Seat | None) -> Ask[Any] | None:
        return self.prompt.asks.get(seat) if self.prompt and seat is not None else None

    def view(self, seat: Seat | None) -> Any:
        if seat not in self._views:
            self._views[seat] = self.game.view(self.state, seat)
        return self._views[seat]

    def menu(self, seat: Seat) -> Menu[Any]:
        """For a seat that is asked."""
        if seat not in self._menus:
            assert self.prompt
            self._menus[seat] = self.game.menu(self.view(seat), self.prompt.asks[seat].moves)
        return self._menus[seat]

    @cached_property
    def public_menus(self) -> dict[Seat, Menu[Any]]:
        """For a prompt that is not secret. Seats with the same moves share one."""
        assert self.prompt
        asks, menus = self.prompt.asks, dict[Seat, Menu[Any]]()
        for seat, ask in asks.items():
            twin = next((other for other in menus if asks[other].moves == ask.moves), None)
            menus[seat] = self.game.menu(self.view(None), ask.moves) if twin is None else menus[twin]
        return menus

    def rng(self, purpose: str) -> Random:
        return generator(self.secret, self.step, purpose)

    def timeout_move(self, seat: Seat) -> Any:
        return self.game.timeout(self.state, seat, self.rng("timeout"))

    def play(self, seat: Seat, move: Any, *, by_clock: bool = False) -> tuple["Match", Sequence[Event[Any]]]:
        ask = self.ask(seat)
        if ask is None:
            raise Refusal(tr("It is not your turn."))
        if not ((by_clock and move in ask.lapses) or self.game.permits(self.state, seat, ask, move)):
            raise Refusal(tr("That move is not open to you now."))
        return self._after(*self.game.apply(self.state, seat, move, self.rng("rules")))

    def repeat(self, seat: Seat, move: Any) -> tuple["Match", Sequence[Event[Any]]]:
        """Play a logged move, which earlier rules allowed even if today's would not."""
        if self.ask(seat) is None:
            raise Refusal(tr("It is not your turn."))
        return self._after(*self.game.apply(self.state, seat, move, self.rng("rules")))

    def hear_audience(self, move: Any) -> tuple["Match", Sequence[Event[Any]]]:
        """Take note of the move that now leads among those watching, or of None for a tie."""
        if not (self.prompt and self.prompt.audience and move in (None, *self.prompt.audience)):
            raise Refusal(tr("That move is not open to you now."))
        return self._after(*self.game.apply_audience(self.state, move))

    def _after(self, state: Any, events: Sequence[Event[Any]]) -> tuple["Match", Sequence[Event[Any]]]:
        if state == self.state:
            raise Refusal(tr("You have already chosen that."))
        key = self.prompt and self.prompt.key
        following = self.game.prompt(state)
        goes_on = key is not None and isinstance(following, Prompt) and following.key == key
        played = Match(self.game, self.secret, state, self.step + 1, self.prompt_number + (not goes_on))
        played.__dict__["_next"] = following  # spares working the prompt out twice
        return played, events
