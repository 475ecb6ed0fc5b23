"""Chameleon.

A topic card shows a list of words. Everyone is told which is the secret one, except the chameleon.
From the dealer onward each player gives a clue, then all vote for another as the chameleon; the
dealer settles a tie. A chameleon who is not accused scores 2. One who is accused has one guess at the
word, and scores 1 if it is right; if not, everyone else scores 2. The chameleon deals the next round.
The game ends after a round in which someone reaches the target, or when the topics run out.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TypeAlias

from bluffhouse.games.chameleon.clues import clue_fault
from bluffhouse.games.chameleon.model import (
    ChameleonOptions,
    Clue,
    Clued,
    Counted,
    Fact,
    Guess,
    Move,
    NextRound,
    Opened,
    Pass,
    Remark,
    Remarked,
    Revealed,
    State,
    Told,
    Vote,
    Voted,
    Votes,
    most_voted,
    say_due,
)
from bluffhouse.games.chameleon.model import View as View
from bluffhouse.games.chameleon.pack import is_english, language_of, topics_of
from bluffhouse.games.chameleon.topics import LONGEST, Topic
from bluffhouse.kit import (
    Ask,
    Event,
    FreeText,
    Pack,
    Prompt,
    Seat,
    Standings,
    private,
    public,
    replaced,
    tr,
    trn,
    without,
)
from bluffhouse.kit.packindex import undrawn

SECONDS_BETWEEN_ROUNDS = 15
MOST_GUESSES_ON_A_BOARD = 13  # more buttons would not fit a phone, so they are offered in private

Applied: TypeAlias = tuple[State, list[Event[Fact]]]


def start_with(pack: Pack, options: ChameleonOptions, seats: int, rng: Random) -> Applied:
    return start_after(pack, options, seats, rng, ())


def start_after(
    pack: Pack, options: ChameleonOptions, seats: int, rng: Random, seen: tuple[int, ...]
) -> Applied:
    return _deal(options, pack, seen, (), (0,) * seats, rng.randrange(seats), rng)


def shown(state: State) -> Sequence[int]:
    return state.topics


def seen_before(opening: Sequence[Fact]) -> tuple[int, ...]:
    return next((fact.seen for fact in opening if isinstance(fact, Opened)), ())


def _next_topic(size: int, seen: tuple[int, ...], drawn: tuple[int, ...], rng: Random) -> int:
    # Drawing from what is left is as good as a shuffle, and keeps a big pack's order out of the state.
    if len(gone := {*seen, *drawn}) < size:
        return undrawn(size, tuple(gone), rng)
    return next(index for index in seen if index not in drawn)


def _deal(
    options: ChameleonOptions,
    pack: Pack,
    seen: tuple[int, ...],
    drawn: tuple[int, ...],
    scores: tuple[int, ...],
    dealer: Seat,
    rng: Random,
) -> Applied:
    topics, seats = topics_of(pack), len(scores)
    index = _next_topic(len(topics), seen, drawn, rng)
    words = topics[index].words
    chameleon, word = rng.randrange(seats), rng.randrange(len(words))
    state = State(options, pack, (*drawn, index), scores, dealer, chameleon, word, (None,) * seats, seen=seen)
    opened = Opened(len(state.topics), topics[index].title, words, dealer, () if drawn else seen)
    events: list[Event[Fact]] = [public(opened)]
    events += [private(Told(None if seat == chameleon else words[word]), seat) for seat in range(seats)]
    return state, events


def topic_of(state: State) -> Topic:
    return topics_of(state.pack)[state.topics[-1]]


def _votes(state: State) -> Votes:
    return tuple(ballot.suspect if isinstance(ballot, Vote) else None for ballot in state.ballots)


def prompt(state: State) -> Prompt[Move] | Standings:
    options, seats = state.options, range(len(state.scores))
    asks: dict[Seat, Ask[Move]]
    match state.phase:
        case "clue":
            turn, box = (state.dealer + len(state.clues)) % len(seats), FreeText(tr("Your clue"), LONGEST)
            asks = {turn: Ask((), lapses=(Pass(),), typed=True, free_text=box)}
            if options.one_word:
                return Prompt("clue", tr("check your word, then give a one-word clue"), asks, options.timer)
            return Prompt("clue", tr("check your word, then give a clue"), asks, options.timer)
        case "vote":
            votes: tuple[Move, ...] = tuple(map(Vote, seats))
            asks = {
                seat: Ask(
                    without(votes, Vote(seat)),
                    needed=ballot is None,
                    lapses=(Pass(),),
                    patient=say_due(state.remarks, seat) is None,  # an AI speaks at once, and votes last
                )
                for seat, ballot in enumerate(state.ballots)
            }
            question = tr("talk it over, then vote for the chameleon")
            return Prompt("vote", question, asks, options.talk, key="vote", is_turn=False, talk=True)
        case "tie":
            asks = {state.dealer: Ask(tuple(map(Vote, most_voted(_votes(state)))))}
            return Prompt("tie", tr("choose which of them to accuse"), asks, options.timer)
        case "guess":
            words = len(topic_of(state).words)
            asks = {state.chameleon: Ask(tuple(map(Guess, range(words))))}
            secret = words > MOST_GUESSES_ON_A_BOARD
            return Prompt("guess", tr("guess the secret word"), asks, options.timer, secret=secret)
        case "pause":
            asks = dict.fromkeys(seats, Ask((NextRound(),), needed=False))
            question = tr("The next round begins in a moment.")
            return Prompt("pause", question, asks, None, is_turn=False, hold=SECONDS_BETWEEN_ROUNDS)
        case "over":
            scores = tuple(trn("{n} point", "{n} points", score) for score in state.scores)
            return Standings.by_points(state.scores, scores)


def permits(state: State, seat: Seat, ask: Ask[Move], move: Move) -> bool:
    if state.phase == "vote" and isinstance(move, Remark):  # no button offers it
        seats = range(len(state.scores))
        is_due = say_due(state.remarks, seat) == ("defence" if move.about == seat else "doubt")
        return is_due and move.about in seats and move.beside in {None, *seats}
    if state.phase != "clue":
        return move in ask.moves
    if isinstance(move, Clue):
        return clue_fault(move.text, view(state, None)) is None
    return isinstance(move, Pass)  # no button offers it, but an AI may have nothing to say


def apply(state: State, seat: Seat, move: Move, rng: Random) -> Applied:
    match move:
        case Clue(text):
            return _give_clue(state, Clued(seat, text))
        case Pass() if state.phase == "clue":
            return _give_clue(state, Clued(seat, ""))
        case Vote(suspect) if state.phase == "tie":
            return _accuse(state, suspect)
        case Vote() | Pass():
            return _vote(state, seat, move)
        case Remark():
            return _remark(state, seat, move)
        case Guess(word):
            return _reveal(state, state.chameleon, topic_of(state).words[word])
        case NextRound():
            dealt, told = _deal(
                state.options, state.pack, state.seen, state.topics, state.scores, state.chameleon, rng
            )
            return replace(dealt, last=state.last), told


def _give_clue(state: State, clue: Clued) -> Applied:
    clues = (*state.clues, clue)
    phase = "vote" if len(clues) == len(state.scores) else state.phase
    return replace(state, clues=clues, phase=phase), [public(clue)]


def _remark(state: State, seat: Seat, remark: Remark) -> Applied:
    clues: dict[Seat | None, str] = {clue.seat: clue.text for clue in state.clues}
    said = Remarked(seat, remark, clues[remark.about], clues.get(remark.beside, ""))
    return replace(state, remarks=(*state.remarks, said)), [public(said)]


def _vote(state: State, seat: Seat, ballot: Vote | Pass) -> Applied:
    state = replace(state, ballots=replaced(state.ballots, seat, ballot))
    votes = _votes(state)
    events: list[Event[Fact]] = [private(Voted(votes[seat]), seat)]
    if None in state.ballots:
        return state, events
    events.append(public(Counted(votes)))
    tied = most_voted(votes)
    if len(tied) > 1 and votes[state.dealer] not in tied:
        return replace(state, phase="tie"), events
    state, settled = _accuse(state, tied[0] if len(tied) == 1 else votes[state.dealer])
    return state, events + settled


def _accuse(state: State, accused: Seat | None) -> Applied:
    if accused == state.chameleon:
        return replace(state, phase="guess"), []
    return _reveal(state, accused, None)


def _reveal(state: State, accused: Seat | None, guess: str | None) -> Applied:
    clue = next(clue.text for clue in state.clues if clue.seat == state.chameleon)
    result = Revealed(state.chameleon, topic_of(state).words[state.word], clue, _votes(state), accused, guess)
    scores = tuple(score + result.points(seat) for seat, score in enumerate(state.scores))
    over = max(scores) >= state.options.target or len(state.topics) == len(topics_of(state.pack))
    return replace(state, scores=scores, phase="over" if over else "pause", last=result), [public(result)]


def timeout(state: State, seat: Seat, rng: Random) -> Move:
    match state.phase:
        case "clue" | "vote":
            return Pass()
        case "tie":
            return Vote(rng.choice(most_voted(_votes(state))))
        case "guess":
            return Guess(rng.randrange(len(topic_of(state).words)))
    return NextRound()


def view(state: State, seat: Seat | None) -> View:
    ended = state.phase in {"pause", "over"}
    knows_role = ended or state.phase == "guess" or seat == state.chameleon
    knows_word = ended or seat not in {None, state.chameleon}
    return View(
        options=state.options,
        seat=seat,
        phase=state.phase,
        round=len(state.topics),
        topic=topic_of(state),
        in_english=is_english(state.pack),
        language=language_of(state.pack),
        scores=state.scores,
        dealer=state.dealer,
        clues=state.clues,
        voted=tuple(isinstance(ballot, Vote) for ballot in state.ballots),
        own_vote=None if seat is None else _votes(state)[seat],
        votes=() if state.phase in {"clue", "vote"} else _votes(state),
        chameleon=state.chameleon if knows_role else None,
        word=state.word if knows_word else None,
        last=state.last,
        remarks=state.remarks,
    )
