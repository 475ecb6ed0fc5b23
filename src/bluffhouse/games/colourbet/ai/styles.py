"""Temperaments, which show at every level."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    bluffs: float = 0  # the share of turns on which it would like to name a colour that it lacks
    jumps: float = 0  # and on which it would like to skip a number
    caution: float = 0  # how much safer a doubt looks to it than it is


STYLES = {"bluffer": Style(bluffs=0.3, jumps=0.5), "cautious": Style(caution=0.2), "reader": Style()}
