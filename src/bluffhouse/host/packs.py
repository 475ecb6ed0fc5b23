"""Finding a pack by name: the chat's own, the operator's, or the one included."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bluffhouse.kit import STANDARD_PACK, AnyGame, Pack, PackGame, Refusal, join, shorten, tidy, tr
from bluffhouse.store.records import Chat
from bluffhouse.store.transaction import Transaction
from bluffhouse.table.model import Table


@dataclass(frozen=True)
class PackLibrary:
    shared: Mapping[str, Mapping[str, Pack]] = field(default_factory=dict)  # the operator's, by game and name

    def names(self, game: AnyGame, chat: Chat) -> tuple[str, ...]:
        return tuple(
            dict.fromkeys([STANDARD_PACK, *self.shared.get(game.key, ()), *chat.packs.get(game.key, ())])
        )

    async def named(self, tx: Transaction, game: AnyGame, chat: Chat, name: str, language: str) -> Pack:
        """The pack, stored so that a table can keep it whatever becomes of the name."""
        assert isinstance(game, PackGame)
        name = name.strip().casefold()
        if digest := chat.packs.get(game.key, {}).get(name):
            pack = await tx.tables.pack(digest)
        elif name == STANDARD_PACK:
            pack = game.shipped_pack(language)
        else:
            pack = self.shared.get(game.key, {}).get(name)
        if pack is None:
            raise Refusal(
                tr(
                    "{game} has no pack “{name}” here. Packs: {packs}.",
                    game=game.title,
                    name=shorten(tidy(name), 30),
                    packs=join(self.names(game, chat)),
                )
            )
        await tx.tables.keep_pack(pack)
        return pack

    async def supply(self, tx: Transaction, table: Table, chat: Chat) -> Table:
        """A lobby with the pack that its options name or, if that one has gone, the included one."""
        if not isinstance(table.game, PackGame):
            return table
        names, variant = self.names(table.game, chat), dict(table.variant)
        if variant.get("pack") not in names:
            variant.pop("pack", None)
        pack = await self.named(tx, table.game, chat, variant.get("pack", STANDARD_PACK), table.language)
        return replace(table, variant=variant, pack=pack, pack_names=names)
