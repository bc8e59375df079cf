"""Whether a board is singular whatever fills its empty cells."""

from collections.abc import Iterator
from typing import NamedTuple

from nonsingular.linear import rank
from nonsingular.matrixtoe.masks import indices, line_masks
from nonsingular.matrixtoe.state import State
from nonsingular.slices import Sliced


class FilledBlock(NamedTuple):
    """`rows` and `columns` are masks."""

    rows: int
    columns: int
    rank: int


def deficient_block(state: State) -> Sliced[FilledBlock | None]:
    """A filled block whose rank is too low for the whole matrix to reach full rank, if there is one.

    Each row or column outside the block adds at most 1 to its rank. A line of zeros, a large block of zeros
    and dependent full lines all lie within such a block.
    """
    size, matrix = state.rules.size, state.matrix
    blocks = large_blocks([numbers | zeros for numbers, zeros in line_masks(state.board)])
    for rows, columns in sorted(blocks, key=lambda one: one[0].bit_count() * one[1].bit_count()):
        own = rank([[matrix[row][column] for column in indices(columns)] for row in indices(rows)])
        if own < rows.bit_count() + columns.bit_count() - size:
            return FilledBlock(rows, columns, own)
        if size > 4:
            yield
    return None


def large_blocks(marked: list[int]) -> Iterator[tuple[int, int]]:
    """The maximal blocks of marked cells whose height and width add up to more than the board's size.

    `marked` has a mask of columns for each row, and a block is a mask of rows and one of columns.
    """
    size = len(marked)
    shared = {(1 << size) - 1}
    for columns in marked:
        shared |= {columns & earlier for earlier in shared}
    for columns in sorted(shared, key=lambda columns: (-columns.bit_count(), columns)):
        rows = sum(1 << row for row in range(size) if marked[row] & columns == columns)
        if rows.bit_count() + columns.bit_count() > size:
            yield rows, columns
