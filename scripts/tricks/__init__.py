"""A search for ways of playing that beat the hard level.

Each game has a module here, named by its key, whose `FAMILY` is a `scripts.tricks.family.Family`.
"""
