"""Sets of cells, rows or columns as the bits of an int. Cell bits run along the rows from the top left."""

from collections.abc import Iterable, Iterator

from nonsingular.matrixtoe.moves import Cell
from nonsingular.matrixtoe.state import Board


def bits(mask: int) -> Iterator[int]:
    """Each member as a mask of its own, lowest first."""
    while mask:
        low = mask & -mask
        yield low
        mask ^= low


def indices(mask: int) -> list[int]:
    return [bit.bit_length() - 1 for bit in bits(mask)]


def bit_of(cell: Cell, size: int) -> int:
    return 1 << (cell.row - 1) * size + cell.column - 1


def index_of(cell: Cell, size: int) -> int:
    return (cell.row - 1) * size + cell.column - 1


def cell_of(index: int, size: int) -> Cell:
    return Cell(index // size + 1, index % size + 1)


def cells_of(mask: int, size: int) -> list[Cell]:
    return [cell_of(index, size) for index in indices(mask)]


def block(rows: int, columns: int, size: int) -> int:
    """The cells where those rows meet those columns."""
    return sum(columns << row * size for row in indices(rows))


def line_masks(lines: Iterable[Iterable[object]]) -> list[tuple[int, int]]:
    """For each row (or column), the places of its non-zero entries and of its zeros."""
    masks = []
    for line in lines:
        numbers = zeros = 0
        for place, entry in enumerate(line):
            if entry:
                numbers |= 1 << place
            elif entry is not None:
                zeros |= 1 << place
        masks.append((numbers, zeros))
    return masks


def board_masks(board: Board) -> tuple[int, int, int]:
    """The cells that hold a non-zero number, those that hold 0, and the empty ones."""
    [(numbers, zeros)] = line_masks([[entry for row in board for entry in row]])
    return numbers, zeros, (1 << len(board) ** 2) - 1 ^ numbers ^ zeros
