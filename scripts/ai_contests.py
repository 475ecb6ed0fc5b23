"""The contests that docs/ai.md reports. A contest is one seat against copies of another player."""

from dataclasses import dataclass

from bluffhouse.arena import Contest

SEED = 2025  # not one that any AI was tuned on


@dataclass(frozen=True)
class Row:
    game: str
    player: str  # a level, or `module:name` within the game's package
    rivals: str
    seats: int
    matches: int
    options: str = ""  # OPTION=VALUE, with spaces between
    floor: float | None = None  # the share of wins that the player has to reach

    @property
    def key(self) -> str:
        return f"{self.game} {self.player} v {self.rivals} {self.seats}x{self.matches} {self.options}".strip()

    @property
    def is_exploiter(self) -> bool:
        return self.player.startswith("exploiters:")

    def contest(self) -> Contest:
        player, rival = (
            f"bluffhouse.games.{self.game}.{seat}" if seat.startswith("exploiters:") else seat
            for seat in (self.player, self.rivals)
        )
        options = dict(option.split("=") for option in self.options.split())
        return Contest(self.game, [player, *[rival] * (self.seats - 1)], options, SEED)


def exploiters(game: str, names: str, matches: int, seats: int = 4) -> list[Row]:
    return [Row(game, f"exploiters:{name}", "hard", seats, matches) for name in names.split()]


ROWS = [
    Row("colourbet", "medium", "easy", 4, 2000, floor=0.37),
    Row("colourbet", "medium", "easy", 6, 1200, floor=0.24),
    Row("colourbet", "hard:reader", "medium", 4, 1000, floor=0.42),
    Row("colourbet", "hard:reader", "medium", 6, 720, floor=0.26),
    Row("colourbet", "hard", "medium", 3, 450),
    Row("colourbet", "hard", "medium", 5, 450, "slots=3 counter=off"),
    *exploiters("colourbet", "always_bluff raise_by_one copycat always_doubt false_opener", 240),
    Row("coup", "medium", "random", 4, 1000, floor=0.60),
    Row("coup", "medium", "easy", 4, 1000),
    Row("coup", "hard", "medium", 4, 600, floor=0.45),
    Row("coup", "hard", "medium", 2, 400, "duel_coin=on"),
    Row("coup", "hard", "medium", 8, 160),
    Row("coup", "hard", "medium", 4, 240, "inquisitor=on"),
    Row("coup", "hard", "medium", 4, 240, "reformation=on"),
    Row("coup", "hard", "medium", 6, 180, "inquisitor=on reformation=on"),
    *exploiters("coup", "never_lie always_duke always_challenge patient", 320),
    *exploiters("coup", "patient", 180, seats=6),
    Row("loveletter", "medium", "random", 2, 4000, "tokens=1", floor=0.68),
    Row("loveletter", "medium", "random", 4, 4000, "tokens=1", floor=0.38),
    Row("loveletter", "medium", "easy", 4, 4000, "tokens=1"),
    Row("loveletter", "hard", "medium", 2, 1500, "tokens=1", floor=0.52),
    Row("loveletter", "hard", "medium", 4, 1200, "tokens=1", floor=0.28),
    Row("loveletter", "hard", "medium", 3, 120),
    Row("sixtakes", "medium", "random", 4, 600, floor=0.68),
    Row("sixtakes", "medium", "easy", 4, 600),
    Row("sixtakes", "hard", "medium", 4, 1000, floor=0.52),
    Row("sixtakes", "hard", "random", 4, 160, floor=0.85),
    Row("sixtakes", "hard", "medium", 2, 80),
    Row("sixtakes", "hard", "medium", 10, 150),
    Row("sixtakes", "hard", "medium", 4, 100, "pro=on"),
    Row("fox", "medium", "random", 2, 600, floor=0.65),
    Row("fox", "medium", "easy", 2, 600),
    Row("fox", "hard", "medium", 2, 160, floor=0.70),
    Row("fox", "hard", "random", 2, 100, floor=0.90),
    Row("fox", "hard", "medium", 2, 80, "target=16"),
    Row("zombie", "medium", "easy", 2, 2000),
    Row("zombie", "hard", "medium", 2, 3000),
    Row("zombie", "hard", "exploiters:two_shotguns", 2, 10000, floor=0.58),
    Row("zombie", "hard", "exploiters:two_shotguns", 2, 2000, "finish=lap"),
    Row("zombie", "hard", "exploiters:two_shotguns", 5, 500),
    Row("chameleon", "medium", "easy", 4, 1000),
    Row("chameleon", "hard", "medium", 4, 3000),
    Row("chameleon", "hard", "medium", 6, 1200, "one_word=on"),
    Row("snitch", "easy", "random", 4, 1000),
    Row("snitch", "medium", "easy", 4, 1000, floor=0.25),
    Row("snitch", "hard", "medium", 4, 600, floor=0.25),
    Row("snitch", "hard", "easy", 4, 300, floor=0.25),
    Row("snitch", "hard", "medium", 3, 300),
    Row("snitch", "hard", "medium", 5, 300),
    Row("snitch", "hard", "medium", 4, 300, "pay_snitches=off fine=on"),
    *exploiters("snitch", "greedy early", 600),
    *exploiters("snitch", "late liar contrary", 240),
    Row("superfight", "medium", "easy", 4, 2000),
    Row("superfight", "hard", "medium", 4, 4000),
    Row("superfight", "hard", "medium", 8, 1200),
]
