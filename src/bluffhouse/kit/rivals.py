"""The cast of named AI players, and how each of them plays."""

from dataclasses import dataclass
from typing import Literal

Trait = Literal["bold", "sly", "wary", "leader", "grudge"]
AIMING = 0.8  # how strongly a rival with an aim leans to it


@dataclass(frozen=True)
class Temper:
    """Leanings from -1 to 1: how often it seeks a kind of move or, below zero, shuns it.

    Each game shows those that its rules leave room for.
    """

    bold: float = 0  # takes risks; below zero, careful
    sly: float = 0  # bluffs; below zero, truthful
    wary: float = 0  # calls bluffs; below zero, trusting
    aim: Literal["", "leader", "grudge"] = ""  # whom it goes for: whoever leads, or whoever last hit it

    @property
    def leanings(self) -> dict[Trait, float]:
        every: dict[Trait, float] = {"bold": self.bold, "sly": self.sly, "wary": self.wary}
        return {trait: lean for trait, lean in every.items() if lean} | (
            {self.aim: AIMING} if self.aim else {}
        )


@dataclass(frozen=True)
class Rival:
    key: str  # stored with tables and records, so it never changes
    name: str  # the same in every language
    skill: float  # 0 moves at random, 1 is easy, 2 medium and 3 hard; a fraction mixes its neighbours
    temper: Temper


# From the beginner to the hardest.
RIVALS = {
    rival.key: rival
    for rival in (
        Rival("mimo", "Mimo", 0.5, Temper(bold=-0.8, wary=-0.7)),  # timid and trusting
        Rival("tarko", "Tarko", 0.8, Temper(bold=0.8)),  # reckless
        Rival("alba", "Alba", 1.0, Temper(sly=-1, wary=-0.7)),  # truthful and trusting
        Rival("zefi", "Zefi", 1.3, Temper(sly=0.6)),  # a fibber
        Rival("brusko", "Brusko", 1.55, Temper(bold=0.6, aim="grudge")),  # hot-headed, bears a grudge
        Rival("ondra", "Ondra", 1.8, Temper(bold=-0.6, sly=-1)),  # careful and truthful
        Rival("falko", "Falko", 2.0, Temper(aim="leader")),  # goes for the leader
        Rival("runa", "Runa", 2.2, Temper(wary=0.5)),  # suspicious
        Rival("vanto", "Vanto", 2.4, Temper(bold=0.4, sly=0.4)),  # a bold, bluffing showman
        Rival("selka", "Selka", 2.55, Temper(bold=-0.4, aim="grudge")),  # patient, bears a grudge
        Rival("korvin", "Korvin", 2.7, Temper(sly=0.3, aim="leader")),  # a schemer, goes for the leader
        Rival("ardea", "Ardea", 3.0, Temper()),  # cool: hard, with no leaning to read
    )
}
