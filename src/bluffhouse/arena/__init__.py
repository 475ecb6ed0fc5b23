"""Players against each other through the real rules, with no database, clock or chat.

    from bluffhouse.arena import Contest

    contest = Contest("colourbet", ["hard", "medium", "medium"], options={"slots": "3"}, seed=1)
    hard, *others = contest.run(60)  # a `Score` for each seat, in the order given
    assert hard.low > 1 / 3          # also: win_rate, high, p99_ms

    record = contest.play(0)         # one match: its order of seats, its turns and its standings

A seat is `random`, a level, `level:style`, `module:name` or a `Player` itself. `run` works in this
process unless it is given `jobs`. Whatever is wrong with a contest or a player raises `ArenaError`.
"""

from bluffhouse.arena.contest import Contest
from bluffhouse.arena.players import ArenaError, Player
from bluffhouse.arena.referee import Record, Turn
from bluffhouse.arena.scores import Score

__all__ = ["ArenaError", "Contest", "Player", "Record", "Score", "Turn"]
