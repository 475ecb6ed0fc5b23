"""Measure how Colour Bet's styles differ at each level, at tables with one seat of each style.

python scripts/colourbet_styles.py [MATCHES]
"""

import sys
from collections import defaultdict
from statistics import mean

from bluffhouse.arena import Contest
from bluffhouse.games.colourbet import GAME
from bluffhouse.games.colourbet.ai.odds import chance
from bluffhouse.games.colourbet.rules import Bid
from bluffhouse.kit import LEVELS

FIGURES = {
    "absent": "Bids in a colour it lacks",
    "jumps": "Raises that skip a number",
    "doubts": "Bids doubted",
    "odds": "A doubted bid's chance, by its cards",
}


def measure(level: str, matches: int, seed: int = 0) -> dict[str, dict[str, float]]:
    """Each figure, by style."""
    samples: dict[tuple[str, str], list[float]] = defaultdict(list)
    for number in range(matches):
        styles = GAME.styles[:: -1 if number % 2 else 1]  # so that each follows both of the others
        record = Contest(GAME.key, [f"{level}:{style}" for style in styles], seed=seed).play(number)
        for turn in record.turns:
            style, view, move = styles[record.order[turn.seat]], turn.before.view(turn.seat), turn.move
            if isinstance(move, Bid):
                samples["absent", style].append(move.colour not in view.hand)
            if view.standing:
                samples["doubts", style].append(not isinstance(move, Bid))
                if isinstance(move, Bid):
                    samples["jumps", style].append(move.number > view.standing.number + 1)
                else:
                    samples["odds", style].append(chance(view, view.standing))
    return {figure: {style: mean(samples[figure, style]) for style in GAME.styles} for figure in FIGURES}


def main() -> None:
    matches = int(sys.argv[1]) if sys.argv[1:] else 200
    print("| Seat |", " | ".join(FIGURES.values()), "|\n|---" + "|---" * len(FIGURES) + "|")
    for level in LEVELS:
        figures = measure(level, matches)
        for style in GAME.styles:
            print(f"| {level}:{style} |", " | ".join(f"{figures[f][style]:.0%}" for f in FIGURES), "|")


if __name__ == "__main__":
    main()
