"""Telling an overload from a burst."""

from bluffhouse.store.strain import COOLING, LASTING, LONG_QUEUE, LULL, Strain


def after(queues):
    strain = Strain()
    for second, waiting in enumerate(queues):
        strain.note(waiting, second)
    return strain.is_overloaded(len(queues) - 1)


def test_only_a_long_queue_that_lasts_is_an_overload():
    assert after([LONG_QUEUE] * (LASTING + 1))
    assert not after([LONG_QUEUE - 1] * 60)
    assert not after(([LONG_QUEUE] * LASTING + [0] * LULL) * 10)


def test_an_overload_outlasts_a_lull_and_then_ends_by_itself():
    overload = [LONG_QUEUE] * (LASTING + 1)
    assert after([*overload, *[0] * (COOLING - 2), LONG_QUEUE, *[0] * (COOLING - 1)])
    assert not after(overload + [0] * COOLING)
