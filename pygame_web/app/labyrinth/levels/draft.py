"""A level in the making. Unlike a saved level it may have faults, and is stored all the same."""

from collections.abc import Sequence
from typing import NamedTuple

from nonsingular.labyrinth.board import FIELDS_A_SIDE, Board, Field, corner_of, square_of
from nonsingular.labyrinth.level import MOST_ITEMS, START, Level
from nonsingular.labyrinth.matrix import IDENTITY, INVERT, SWAP, Matrix
from pygame_web.app.shell import Json, Kind, whole
from pygame_web.app.shell.wording import N_, ngettext


class Draft(NamedTuple):
    level: Level
    dealt: bool = False
    """Whether it is the random board that the editor opened on, untouched."""
    replaced: Level | None = None
    """What Random or Clear last swept away, so that Undo still has it after a reload."""

    def data(self) -> Json:
        replaced = self.replaced and _level_data(self.replaced)
        return _level_data(self.level) | {"dealt": self.dealt, "replaced": replaced}

    def words(self) -> str:
        return ngettext("A board with {count} item", "A board with {count} items", len(self.level.items))


def field_of(pair: Sequence[int]) -> Field:
    row, column = pair
    return whole(row, 1, FIELDS_A_SIDE), whole(column, 1, FIELDS_A_SIDE)


def _read_level(data: Json) -> Level:
    *squares, spare, third, fourth = (
        Matrix(*(whole(entry, 0, 2) for entry in each)) for each in data["squares"]
    )
    if len(squares) != FIELDS_A_SIDE**2 // 4 or len(data["items"]) > MOST_ITEMS:
        raise ValueError("not a draft")
    items = tuple(map(field_of, data["items"]))
    return Level(Board.of(squares), (INVERT, SWAP, third, fourth), spare, field_of(data["start"]), items)


def _level_data(level: Level) -> Json:
    return {
        "squares": [*level.board.squares, level.spare, *level.matrices[2:]],
        "start": level.start,
        "items": level.items,
    }


def _read(data: Json) -> Draft:
    return Draft(
        _read_level(data),
        data.get("dealt") is True,
        _read_level(data["replaced"]) if data.get("replaced") else None,
    )


DRAFT = Kind(
    "level-draft",
    N_("Levels in the editor"),
    _read,
    describe=Draft.words,
    is_work=lambda draft: not draft.dealt,
)


def with_entry(matrix: Matrix, corner: int, entry: int) -> Matrix:
    return Matrix(*(entry if index == corner else old for index, old in enumerate(matrix)))


def painted(level: Level, field: Field, entry: int) -> Level:
    square = square_of(field)
    matrix = with_entry(level.board.square(square), corner_of(field), entry)
    return level._replace(board=level.board.with_square(square, matrix))


def cleared(level: Level) -> Level:
    """No items, and nothing white but the start: the identity is the plainest square that is not singular."""
    board = Board.of([IDENTITY] * len(level.board.squares))
    return painted(level._replace(board=board, start=START, items=()), START, 2)
