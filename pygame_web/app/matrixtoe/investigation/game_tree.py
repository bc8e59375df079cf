"""The game tree, one level at a time, with symmetric moves merged."""

from typing import NamedTuple

from nonsingular.matrixtoe import Cell, Side, State
from nonsingular.matrixtoe.advice.analysis import analyse
from nonsingular.matrixtoe.advice.verdicts import early_verdict
from nonsingular.matrixtoe.rules import other
from nonsingular.matrixtoe.symmetry import Grid, canonical
from nonsingular.slices import Sliced

# The solver writes small whole numbers in these games, so this cannot be an entry.
_EMPTY = -1


class Branch(NamedTuple):
    """`cells` all lead to the same position, up to reordering and transposing; `state` takes the first."""

    state: State
    cells: list[Cell]
    winner: Side
    settled: bool


def branches(state: State) -> Sliced[list[Branch]]:
    side = state.turn
    if side is None:
        return []
    merged: dict[Grid, Branch] = {}
    for cell, value in (yield from analyse(state)).cells.items():
        after = state.play(value.move)
        shape = canonical([tuple(_EMPTY if entry is None else entry for entry in row) for row in after.board])
        if shape not in merged:
            settled = after.turn is None or (yield from early_verdict(after)) is not None
            merged[shape] = Branch(after, [], side if value.wins else other(side), settled)
            yield
        merged[shape].cells.append(cell)
    return list(merged.values())
