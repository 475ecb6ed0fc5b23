"""What a game that is played from a pack adds to the contract."""

from collections.abc import Mapping, Sequence
from random import Random

from bluffhouse.kit.game import FactT, Game, MoveT, OptionsT, StateT, ViewT, required
from bluffhouse.kit.pack import CheckedPack, Pack
from bluffhouse.kit.prompt import Event
from bluffhouse.kit.words import Words


class PackGame(Game[OptionsT, StateT, MoveT, FactT, ViewT]):
    """A game played from a pack of cards. The table resolves its `pack` option, since only a chat
    knows its own packs."""

    pack_parts = 1  # how many files a pack may come in

    @required
    def shipped_pack(self, language: str = "en") -> Pack:
        """The included pack in that language, or else the English one."""

    def themes(self, language: str = "en") -> Mapping[str, Pack]:
        """The further packs included in that very language, by name."""
        return {}

    def mix(self, packs: Sequence[Pack]) -> Pack:
        """One pack with all their cards, each once. By default, their texts with a blank line between."""
        return self.check_pack("\n\n".join(pack.text for pack in packs)).pack

    @required
    def check_pack(self, text: str) -> CheckedPack:
        """Read a pack's text, or raise a `Refusal` that names the line or the cause."""

    def is_part(self, text: str) -> bool:
        """Whether this text is no whole pack, and needs the other `pack_parts` to make one."""
        return False

    def check_parts(self, texts: Sequence[str], names: Sequence[str] = ()) -> CheckedPack:
        """Join `pack_parts` files into one pack. Their names, if known, help to tell which is which."""
        [text] = texts
        return self.check_pack(text)

    @required
    def start_with(
        self, pack: Pack, options: OptionsT, seats: int, rng: Random
    ) -> tuple[StateT, Sequence[Event[FactT]]]:
        """Start, or raise a `Refusal` if the pack is too small for so many seats."""

    # A game whose cards are spoilt by coming again supplies the next four.

    def marks(self, pack: Pack) -> Sequence[int]:
        """A number for each position in the pack, by which that card is known in any pack."""
        return ()

    def shown(self, state: StateT) -> Sequence[int]:
        """The positions that this match has shown to everyone, in order."""
        return ()

    def start_after(
        self, pack: Pack, options: OptionsT, seats: int, rng: Random, seen: tuple[int, ...]
    ) -> tuple[StateT, Sequence[Event[FactT]]]:
        """Start for people who have seen these positions, the longest ago first."""
        return self.start_with(pack, options, seats, rng)

    def seen_before(self, opening: Sequence[FactT]) -> tuple[int, ...]:
        """What `start_after` was given. The opening facts must tell it, or the match cannot be replayed."""
        return ()

    def ai_caveat(self, pack: Pack) -> Words | None:
        """What a lobby with AI seats should say if they cannot really play this pack."""
        return None

    def start(self, options: OptionsT, seats: int, rng: Random) -> tuple[StateT, Sequence[Event[FactT]]]:
        return self.start_with(self.shipped_pack(), options, seats, rng)
