"""The best number for the 1-placer to write, from the minors of the board with 0 in its empty cells.

The determinant of that board is the *constant term*.
"""

from itertools import count

from nonsingular.linear import Number, determinant, quotient, whole_rows
from nonsingular.matrixtoe.moves import Cell, Move
from nonsingular.matrixtoe.state import State
from nonsingular.slices import Sliced

_PRODUCTS_PER_SLICE = 4000


def cofactor(state: State, cell: Cell) -> Number:
    """How much the constant term grows for each unit written in this cell."""
    row, column = cell.row - 1, cell.column - 1
    rest = [line[:column] + line[column + 1 :] for index, line in enumerate(state.matrix) if index != row]
    return -determinant(rest) if (row + column) % 2 else determinant(rest)


def goal_reached(state: State) -> bool:
    """Whether zeros in all the empty cells would win for the 1-placer. With any number, she may write 0."""
    return state.rules.winner(singular=determinant(state.matrix) == 0) == "one"


def nonzero_minors(matrix: list[list[int]]) -> Sliced[dict[tuple[int, int], int]]:
    """From the masks of a square block's rows and columns to its determinant; the empty block has 1."""
    minors = {(0, 0): 1}
    products = 0
    for row, line in enumerate(matrix):
        entries = [(column, entry) for column, entry in enumerate(line) if entry]
        larger: dict[tuple[int, int], int] = {}
        for (rows, columns), minor in minors.items():
            for column, entry in entries:
                if not columns >> column & 1:
                    key = (rows | 1 << row, columns | 1 << column)
                    signed = -entry if (columns >> column).bit_count() & 1 else entry
                    larger[key] = larger.get(key, 0) + signed * minor
            products += len(entries)
            if products > _PRODUCTS_PER_SLICE:
                products = 0
                yield
        minors.update(item for item in larger.items() if item[1])
    return minors


def best_moves(state: State, cells: list[Cell]) -> Sliced[dict[Cell, str]]:
    """The move to make in each of these cells: for the 1-placer with any number, with the best number."""
    numbers: dict[Cell, Number] = {}
    if state.rules.entries == "any" and state.turn == "one":
        numbers = yield from _best_numbers(state, cells)
    return {cell: str(Move(cell, None if numbers.get(cell) == 1 else numbers.get(cell))) for cell in cells}


def _best_numbers(state: State, cells: list[Cell]) -> Sliced[dict[Cell, Number]]:
    """For each cell, a number that wins for the 1-placer if any number does there."""
    constant = determinant(state.matrix)
    reversed_goal = state.rules.goal == "reversed"
    if reversed_goal and not constant:
        return dict.fromkeys(cells, 0)
    numbers: dict[Cell, Number] = {}
    minors = None
    for cell in cells:
        slope = cofactor(state, cell) if constant else 0
        if constant and not reversed_goal:
            numbers[cell] = 1 if constant + slope else 2
        elif slope:
            numbers[cell] = quotient(-constant, slope)
        else:
            minors = minors or (yield from nonzero_minors(whole_rows(state.matrix)[0]))
            numbers[cell] = _harmless_number(state, cell, minors)
        if state.rules.size > 4:
            yield
    return numbers


def _harmless_number(state: State, cell: Cell, minors: dict[tuple[int, int], int]) -> int:
    """The least positive integer that cancels no minor, and so no term of the determinant.

    Writing x turns a minor M through the cell into M ± x·m, where m omits the cell's row and column.
    """
    row, column = 1 << cell.row - 1, 1 << cell.column - 1
    _, scale = whole_rows([state.matrix[cell.row - 1]])
    harmful = set()
    for (rows, columns), minor in minors.items():
        if not (rows & row or columns & column):
            number, remainder = divmod(minors.get((rows | row, columns | column), 0), minor * scale)
            if not remainder:
                harmful.add(abs(number))
    return next(number for number in count(1) if number not in harmful)
