"""Mat-Rix-Toe: two placers fill a square matrix, and its determinant decides who wins.

The rules are here, and `reading` takes in typed boards and numbers. `edition1` holds the coin, the computer
opponents and the marks, and its results never change. `advice` explains positions and is free to improve.
`facts` answers questions that have only one right answer, for both.

In comments, *she* is the 1-placer and *he* is the 0-placer.
"""

from typing import TYPE_CHECKING

from nonsingular.matrixtoe.moves import Cell, Move
from nonsingular.matrixtoe.reading.boards import read_board
from nonsingular.matrixtoe.reading.numerals import read_number
from nonsingular.matrixtoe.rules import Rules, Side
from nonsingular.matrixtoe.state import Outcome, State

__all__ = [
    "Analysis",
    "Cell",
    "Move",
    "Outcome",
    "Rules",
    "Side",
    "State",
    "read_board",
    "read_number",
    "solve",
]

if TYPE_CHECKING:
    from nonsingular.matrixtoe.advice.analysis import Analysis, solve
else:

    def __getattr__(name: str) -> object:
        # A game between two people never needs the solver, so it loads on first use.
        if name not in ("Analysis", "solve"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from nonsingular.matrixtoe.advice import analysis

        return getattr(analysis, name)
