"""The coin that decides who starts."""

from nonsingular.chance import Chance
from nonsingular.matrixtoe.rules import Side

_SIDES: tuple[Side, Side] = ("one", "zero")


def flip_coin(seed: str) -> Side:
    return Chance(f"{seed}/coin").choice(_SIDES)
