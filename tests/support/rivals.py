"""Winning against a rival, whatever the dice."""

from dataclasses import replace

from bluffhouse.table.model import Outcome
from tests.support.matches import with_state


async def give_last_turn(bot, table_id):
    """In a duel of Zombie Dice, the first seat is far ahead and has the last turn."""

    def change(table):
        state = table.match.state
        last = replace(
            state,
            scores=(40, 0),
            roller=0,
            stage="finish",
            waiting=(),
            turn=replace(type(state.turn)(), rolls=1),
        )
        won = with_state(table, last)
        match = replace(won.match, prompt_number=table.prompt_number + 1)
        return Outcome(replace(won, match=match, progress=table.progress + 1))  # the rival may be thinking

    await bot.store.run(lambda tx: bot.host.submit(tx, table_id, change))
