"""Matrix Labyrinth. Rows and columns count from 1, for fields and for squares.

The rules are here. `edition1` deals the levels, plays the computer's seats and scores, and its results never
change. `hints` is free to improve.
"""

from typing import TYPE_CHECKING

from nonsingular.labyrinth.board import Board
from nonsingular.labyrinth.level import BadLevel, Level
from nonsingular.labyrinth.matrix import Matrix
from nonsingular.labyrinth.moves import EndTurn, Multiply, Push, Step, Walk, parse_move
from nonsingular.labyrinth.state import Outcome, State

__all__ = [
    "BadLevel",
    "Board",
    "EndTurn",
    "Level",
    "Matrix",
    "Multiply",
    "Outcome",
    "Push",
    "State",
    "Step",
    "Walk",
    "fewest_multiplications",
    "parse_move",
    "puzzle",
]

if TYPE_CHECKING:
    from nonsingular.labyrinth.edition1.ladder import puzzle
    from nonsingular.labyrinth.hints import fewest_multiplications
else:

    def __getattr__(name: str) -> object:
        # The rules alone need no search, so it loads on first use.
        module = {"fewest_multiplications": "hints", "puzzle": "edition1.ladder"}.get(name)
        if module is None:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(__import__(f"{__name__}.{module}", fromlist=[name]), name)
