"""The game tree, one level at a time, with symmetric moves merged. It is meant for boards up to 4×4."""

from typing import NamedTuple

from nonsingular.matrixtoe.advice.analysis import analyse
from nonsingular.matrixtoe.advice.verdicts import early_verdict
from nonsingular.matrixtoe.moves import Cell
from nonsingular.matrixtoe.rules import Side, other
from nonsingular.matrixtoe.state import State
from nonsingular.matrixtoe.symmetry import Grid, canonical
from nonsingular.slices import Sliced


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
        shape = _shape(after)
        if shape not in merged:
            settled = after.turn is None or (yield from early_verdict(after)) is not None
            merged[shape] = Branch(after, [], side if value.wins else other(side), settled)
            yield
        merged[shape].cells.append(cell)
    return list(merged.values())


def _shape(state: State) -> Grid:
    # An empty cell is told apart by a number below every entry.
    empty = min(0, *map(min, state.matrix)) - 1
    return canonical([tuple(empty if entry is None else entry for entry in row) for row in state.board])
