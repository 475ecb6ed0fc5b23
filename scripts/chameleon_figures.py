"""Measure Chameleon's AI in each language: its fairness to people, and what its clues give away.

python -m scripts.chameleon_figures [fairness] [tuning] [no_model] [hard] [medium]
"""

import os
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from bluffhouse.embeddings import ENGLISH, MULTILINGUAL
from bluffhouse.games.chameleon import GAME
from bluffhouse.games.chameleon.model import ChameleonOptions, Clue, Pass, State
from bluffhouse.games.chameleon.pack import shipped_pack, themes, topics_of
from bluffhouse.games.chameleon.rules import topic_of
from bluffhouse.games.chameleon.topics import folded
from bluffhouse.kit import LEVELS, Level, Match, Mind, Pack

SEED, SEATS, PERSON = 2025, 4, 0
ROUNDS_A_CLUE, ALL_AI_ROUNDS = 8, 400
WEEK = 7 * 30  # rounds: about six games a day
GROUPS = ("en", "en themes", "es", "fr", "pt_BR", "ru", "zh_Hant")


@dataclass(frozen=True)
class Case:
    pack: Pack
    topic: int
    word: int
    clue: str

    @property
    def is_on_the_card(self) -> bool:
        topic = topics_of(self.pack)[self.topic]
        return folded(self.clue) in {folded(clue) for clues in topic.clues for clue in clues}


def pack_of(group: str) -> Pack:
    return GAME.mix(list(themes().values())) if group == "en themes" else shipped_pack(group)


def cases(name: str) -> dict[str, list[Case]]:
    found, group = defaultdict(list), ""
    for line in (Path(__file__).with_name("chameleon_clues") / f"{name}.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            language, theme = line[1:-1].split()
            group = language if theme == "standard" else f"{language} themes"
            pack = pack_of(group)
            topics = {topic.title: (number, topic) for number, topic in enumerate(topics_of(pack))}
        elif not line.startswith("#"):
            title, *entries = line.split(" | ")
            number, topic = topics[title]
            for word, clues in (entry.split(": ") for entry in entries):
                found[group] += [Case(pack, number, topic.words.index(word), c) for c in clues.split(", ")]
    return found


def play(
    pack: Pack, rng: Random, level: Level = "hard", clue: str = "", seats: int = SEATS, **deal: object
) -> State:
    """One round. If there is a clue, a person gives it, and abstains."""
    match, _ = Match.start(GAME, ChameleonOptions(), seats, rng.randbytes(32), pack)
    match = Match(GAME, match.secret, replace(match.state, **deal))
    while match.state.last is None:
        asks = match.prompt.asks
        seat = min(match.prompt.awaited, key=lambda seat: asks[seat].patient)
        if clue and seat == PERSON and match.state.phase in {"clue", "vote"}:
            move = Clue(clue) if match.state.phase == "clue" else Pass()
        else:
            move = GAME.choose(match.view(seat), [], asks[seat].moves, Mind(level), rng)
        match, _ = match.repeat(seat, move)
    return match.state


def votes_against(case: Case, rng: Random, *, bluffing: bool, rounds: int = ROUNDS_A_CLUE) -> float:
    """The share of the innocent AI seats' votes. A bluff is the same clue, with another secret word."""
    against = []
    for dealer in islice(cycle(range(SEATS)), rounds):
        others = [word for word in range(len(topics_of(case.pack)[case.topic].words)) if word != case.word]
        chameleon, word = (PERSON, rng.choice(others)) if bluffing else (rng.randrange(1, SEATS), case.word)
        state = play(
            case.pack,
            rng,
            clue=case.clue,
            topics=(case.topic,),
            word=word,
            chameleon=chameleon,
            dealer=dealer,
        )
        against += [state.last.votes[seat] == PERSON for seat in range(1, SEATS) if seat != chameleon]
    return fmean(against)


def with_interval(shares: Sequence[float]) -> str:
    mean, error = 100 * fmean(shares), 196 * stdev(shares) / len(shares) ** 0.5
    return f"{mean:.0f}% ({max(0, mean - error):.0f} to {min(100, mean + error):.0f})"


def fairness(name: str) -> Iterator[list[str]]:
    """An interval counts each clue once, however many rounds it is tried in."""
    yield ["Pack", "Clues", "Honest", "Bluffing", "Honest, with those on the card"]
    for group, written in cases(name).items():
        rng, own = Random(SEED), [case for case in written if not case.is_on_the_card]
        honest = {case: votes_against(case, rng, bluffing=False) for case in written}
        bluffing = [votes_against(case, rng, bluffing=True) for case in own]
        shares = ([honest[case] for case in own], bluffing, list(honest.values()))
        yield [group, str(len(own)), *map(with_interval, shares)]


def all_ai(pack: Pack, level: Level, rounds: int = ALL_AI_ROUNDS, seats: int = SEATS) -> list[State]:
    """The topics come round in turn, as they do for a group."""
    rng, topics = Random(SEED), cycle(range(len(topics_of(pack))))
    return [play(pack, rng, level, seats=seats, topics=(topic,)) for topic in islice(topics, rounds)]


def guessed(rounds: Sequence[State]) -> list[bool]:
    return [state.last.guessed for state in rounds if state.last.caught]


def _honest_clues(state: State) -> list[str]:
    return [clue.text for clue in state.clues if clue.seat != state.chameleon and clue.text]


def recurrence(rounds: Sequence[State]) -> float:
    """The chance that two honest clues, in different rounds on one word, are the same."""
    by_word = defaultdict(list)
    for state in rounds:
        by_word[state.topics, state.word].append(_honest_clues(state))
    pairs = (pair for given in by_word.values() for pair in combinations(given, 2))
    return fmean(one == other for first, second in pairs for one in first for other in second)


def by_heart(rounds: Sequence[State]) -> tuple[float, float]:
    """After a week with perfect recall: the share of clues already heard for their word, and how often
    memory alone names the word."""
    heard = defaultdict(set)
    for state in rounds[:WEEK]:
        for clue in _honest_clues(state):
            heard[state.topics, clue].add(state.word)
    known, named = [], []
    for state in rounds[WEEK:]:
        recalled = [heard[state.topics, clue] for clue in _honest_clues(state)]
        known += [state.word in words for words in recalled]
        counts = Counter(word for words in recalled for word in words)
        best = [
            word
            for word in range(len(topic_of(state).words))
            if counts[word] == max(counts.values(), default=0)
        ]
        named.append((state.word in best) / len(best))
    return fmean(known), fmean(named)


def clues(level: Level) -> Iterator[list[str]]:
    yield ["Pack", "Caught", "Guessed", "Recurs", "Heard", "Named"]
    for group in GROUPS:
        rounds = all_ai(pack_of(group), level)
        caught, learnt = fmean(state.last.caught for state in rounds), (recurrence(rounds), *by_heart(rounds))
        yield [group, f"{caught:.0%}", with_interval(guessed(rounds)), *(f"{share:.0%}" for share in learnt)]


def main(parts: Sequence[str]) -> None:
    for part in parts:
        os.environ["BLUFFHOUSE_EMBEDDINGS"] = "off" if part == "no_model" else "on"
        if part in {"fairness", "tuning"}:
            ENGLISH.load(), MULTILINGUAL.load()
        print(f"\n{part}")
        for row in clues(part) if part in LEVELS else fairness("tuning" if part == "tuning" else "held_out"):
            print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or ["fairness", "hard"])
