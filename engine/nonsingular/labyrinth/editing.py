"""A draft: a level that is being changed by hand. It may have faults, which `Level.faults` lists."""

from typing import Any

from nonsingular.errors import BadSyntax, GameError
from nonsingular.labyrinth.board import SQUARES_A_SIDE, Board, Field, Square, corner_of, on_board, square_of
from nonsingular.labyrinth.level import MOST_ITEMS, START, Level
from nonsingular.labyrinth.matrix import IDENTITY, INVERT, SWAP, WHITE, Matrix


def draft_data(level: Level) -> dict[str, Any]:
    """A draft has a form of its own, because neither a level file nor a level code can hold a fault."""
    squares = [*level.board.squares, level.spare, *level.matrices[2:]]
    return {"squares": squares, "start": level.start, "items": level.items}


def read_draft(data: dict[str, Any]) -> Level:
    *squares, spare, third, fourth = matrices = [Matrix(*entries) for entries in data["squares"]]
    start, *items = fields = [(row, column) for row, column in (data["start"], *data["items"])]
    if not (
        all(type(number) is int for numbers in (*matrices, *fields) for number in numbers)
        and all(0 <= entry <= WHITE for matrix in matrices for entry in matrix)
        and all(map(on_board, fields))
        and len(squares) == SQUARES_A_SIDE**2
        and len(items) <= MOST_ITEMS
    ):
        raise BadSyntax("not_a_level")
    return Level(Board.of(squares), (INVERT, SWAP, third, fourth), spare, start, tuple(items))


def painted(level: Level, field: Field, entry: int) -> Level:
    square = square_of(field)
    matrix = _with_entry(level.board.square(square), corner_of(field), entry)
    return level._replace(board=level.board.with_square(square, matrix))


def cleared(level: Level) -> Level:
    """No items, and nothing white but the start: the identity is the plainest square that is not singular."""
    board = Board.of([IDENTITY] * len(level.board.squares))
    return painted(level._replace(board=board, start=START, items=()), START, WHITE)


def free_matrices(level: Level) -> dict[str, Matrix]:
    """Those off the board that a level may choose."""
    return {"C": level.matrices[2], "D": level.matrices[3], "spare": level.spare}


def with_matrix_entry(level: Level, name: str, corner: int, entry: int) -> Level:
    free = free_matrices(level)
    free[name] = _with_entry(free[name], corner, entry)
    return level._replace(matrices=(INVERT, SWAP, free["C"], free["D"]), spare=free["spare"])


def with_item(level: Level, field: Field) -> Level:
    if len(level.items) >= MOST_ITEMS:
        raise GameError("too_many_items", most=MOST_ITEMS)
    return level._replace(items=(*level.items, field))


def without_item(level: Level, field: Field) -> Level:
    return level._replace(items=tuple(item for item in level.items if item != field))


def with_item_moved(level: Level, origin: Field, target: Field) -> Level:
    """Onto another item, the two change places, which is how their order is changed."""
    swapped = {origin: target, target: origin}
    return level._replace(items=tuple(swapped.get(item, item) for item in level.items))


def faulty_squares(level: Level) -> list[Square]:
    squares = []
    for fault in level.faults():
        if "square" in fault.data:
            squares.append(fault.data["square"])
        elif "field" in fault.data:
            squares.append(square_of(fault.data["field"]))
    return list(dict.fromkeys(squares))


def _with_entry(matrix: Matrix, corner: int, entry: int) -> Matrix:
    return Matrix(*(entry if index == corner else old for index, old in enumerate(matrix)))
