"""Tricks that meet the same deal reach many of the same positions, so each is thought about once."""

import pickle
from collections import OrderedDict
from collections.abc import Callable
from hashlib import blake2b
from typing import ParamSpec, TypeVar

Given, Answer = ParamSpec("Given"), TypeVar("Answer")


def recalled(think: Callable[Given, Answer], kept: int = 50_000) -> Callable[Given, Answer]:
    """A cache by the arguments' contents. A `Random` among them may or may not be drawn from, so the
    caller must not use it afterwards."""
    answers: OrderedDict[bytes, Answer] = OrderedDict()

    def recall(*args: Given.args, **kwargs: Given.kwargs) -> Answer:
        key = blake2b(pickle.dumps((args, kwargs)), digest_size=16).digest()
        if key not in answers:
            answers[key] = think(*args, **kwargs)
            if len(answers) > kept:
                answers.popitem(last=False)
        return answers[key]

    return recall
