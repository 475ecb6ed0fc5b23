"""The traits that a pack may give a card. Only AI seats read them: people judge for themselves."""

from dataclasses import dataclass

from bluffhouse.kit import Text, trc


@dataclass(frozen=True)
class Trait:
    name: Text
    worth: float  # in any fight
    beats: tuple[str, ...] = ()  # the traits against which it is worth more


TRAITS = {
    "strong": Trait(trc("trait", "strength"), 2.0, ("fragile", "tiny", "machine")),
    "huge": Trait(trc("trait", "size"), 2.0, ("tiny", "armed", "strong")),
    "magic": Trait(trc("trait", "magic"), 2.0, ("tough", "huge", "clever")),
    "armed": Trait(trc("trait", "weaponry"), 1.5, ("flying", "fierce", "fragile")),
    "tough": Trait(trc("trait", "toughness"), 1.5, ("armed", "fierce", "many")),
    "fast": Trait(trc("trait", "speed"), 1.5, ("slow", "clumsy", "magic")),
    "clever": Trait(trc("trait", "cunning"), 1.5, ("strong", "distracted", "machine")),
    "fierce": Trait(trc("trait", "ferocity"), 1.5, ("timid", "gentle", "clever")),
    "many": Trait(trc("trait", "weight of numbers"), 1.5, ("strong", "sneaky", "fast")),
    "fiery": Trait(trc("trait", "fire"), 1.5, ("icy", "many", "fragile")),
    "icy": Trait(trc("trait", "ice"), 1.0, ("wet", "fast", "flying")),
    "wet": Trait(trc("trait", "water"), 0.5, ("fiery", "machine", "fragile")),
    "electric": Trait(trc("trait", "electricity"), 1.5, ("wet", "machine", "flying")),
    "flying": Trait(trc("trait", "flight"), 1.0, ("slow", "strong", "huge")),
    "machine": Trait(trc("trait", "machinery"), 1.0, ("charming", "scary", "gross")),
    "sneaky": Trait(trc("trait", "stealth"), 1.0, ("distracted", "huge", "magic")),
    "scary": Trait(trc("trait", "menace"), 1.0, ("timid", "many", "gentle")),
    "charming": Trait(trc("trait", "charm"), 1.0, ("fierce", "scary", "armed")),
    "loud": Trait(trc("trait", "noise"), 0.5, ("sneaky", "clever", "timid")),
    "gross": Trait(trc("trait", "grossness"), 0.5, ("charming", "tough", "loud")),
    "gentle": Trait(trc("trait", "gentleness"), -0.5),
    "tiny": Trait(trc("trait", "smallness"), -1.0),
    "slow": Trait(trc("trait", "slowness"), -1.0),
    "clumsy": Trait(trc("trait", "clumsiness"), -1.0),
    "distracted": Trait(trc("trait", "distraction"), -1.0),
    "timid": Trait(trc("trait", "timidity"), -1.5),
    "fragile": Trait(trc("trait", "fragility"), -1.5),
}
