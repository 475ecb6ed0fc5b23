"""How often AI seats speak in each game, for docs/rivals.md: python -m scripts.banter_rate"""

from collections.abc import Sequence
from random import Random
from statistics import mean

from bluffhouse.games import GAMES
from bluffhouse.kit import AnyGame, Mind
from bluffhouse.kit.log import facts_seen
from bluffhouse.table import ladder, lobby, play
from bluffhouse.table.cast import CAST
from bluffhouse.table.model import Table
from bluffhouse.table.players import Actor
from bluffhouse.table.venue import Venue

GAMES_EACH = 12


def played(game: AnyGame, cast: Sequence[str], seed: int) -> Table:
    """A medium AI plays every seat, the person's too."""
    person, rng = Actor("tg:1", "Ann"), Random(seed)
    table = lobby.join(Table(str(seed), game.key, person.id, 0, Venue.alone()), person).table
    table = lobby.begin(lobby.with_cast(table, cast), person, rng.randbytes(32)).table
    table = table.with_player(0, presence="away")
    while table.match and (prompt := table.prompt):
        if not prompt.awaited:
            table = play.end_interlude(table).table
            continue
        seat = min(prompt.awaited, key=lambda seat: prompt.asks[seat].patient)
        seen, moves = facts_seen(seat, table.log.unsaved), prompt.asks[seat].moves
        move = game.choose(table.match.view(seat), seen, moves, Mind(effort=0.1), rng)
        table = play.play_for(table, seat, table.progress, move).table
    return table


def rate(tables: Sequence[Table]) -> str:
    lines = mean(len(table.banter.said) for table in tables)
    return f"{lines:.0f} | {mean(table.prompt_number for table in tables) / lines:.1f}"


if __name__ == "__main__":
    for game in GAMES.values():
        usual = [played(game, ["medium"] * (game.usual_seats - 1), seed) for seed in range(GAMES_EACH)]
        rungs = [played(game, ladder.line_up(game, rival), seed) for seed, rival in enumerate(CAST.values())]
        print(f"| {game.title.message} | {rate(usual)} | {rate(rungs)} |", flush=True)
