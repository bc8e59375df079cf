"""A level, and what makes one playable."""

from typing import Any, NamedTuple

from nonsingular.errors import GameError
from nonsingular.labyrinth.board import Board, Field, on_board, square_at
from nonsingular.labyrinth.matrix import GROUP_ORDER, INVERT, SWAP, Matrix, generated_by
from nonsingular.labyrinth.moves import MATRIX_NAMES

FORMAT = 1
START = (12, 1)
MOST_ITEMS = 18


class BadLevel(GameError):
    """A level that can be read but not played."""


class Level(NamedTuple):
    board: Board
    matrices: tuple[Matrix, ...]
    spare: Matrix
    start: Field
    items: tuple[Field, ...]

    @staticmethod
    def from_json(text: str) -> "Level":
        """Read and check a level file."""
        from nonsingular.labyrinth.levelfile import read_json

        return Level.from_data(read_json(text))

    @staticmethod
    def from_data(data: object) -> "Level":
        """Read and check what `json.loads` makes of a level file."""
        from nonsingular.labyrinth.levelfile import read_parts

        return Level(*read_parts(data, newest_format=FORMAT)).checked()

    def to_data(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "board": self.board.rows(),
            "matrices": [matrix.rows() for matrix in self.matrices],
            "spare": self.spare.rows(),
            "start": list(self.start),
            "items": [list(item) for item in self.items],
        }

    def checked(self) -> "Level":
        """This level, if it has no fault. Such a level can always be solved."""
        for fault in self.faults():
            raise fault
        return self

    def faults(self) -> list[BadLevel]:
        """Every reason why this level cannot be played."""
        faults = [
            BadLevel("singular_square", square=square_at(index), matrix=matrix.rows())
            for index, matrix in enumerate(self.board.squares)
            if not matrix.determinant()
        ]
        if not self.spare.determinant():
            faults.append(BadLevel("singular_spare", matrix=self.spare.rows()))
        if fault := fault_in_matrices(self.matrices):
            faults.append(fault)
        if not on_board(self.start):
            faults.append(BadLevel("start_off_board", field=self.start))
        elif not self.board.is_white(self.start):
            faults.append(BadLevel("start_not_white", field=self.start))
        if not 1 <= len(self.items) <= MOST_ITEMS:
            return [*faults, BadLevel("item_count", count=len(self.items), most=MOST_ITEMS)]
        for number, field in enumerate(self.items, 1):
            if not on_board(field):
                faults.append(BadLevel("item_off_board", item=number, field=field))
            elif field == self.start:
                faults.append(BadLevel("item_on_start", item=number, field=field))
            elif (first := self.items.index(field) + 1) < number:
                faults.append(BadLevel("items_share_field", item=number, other=first, field=field))
            elif not self.board.is_white(field):
                faults.append(BadLevel("item_not_white", item=number, field=field))
        return faults


def fault_in_matrices(matrices: tuple[Matrix, ...]) -> BadLevel | None:
    if len(matrices) != len(MATRIX_NAMES) or matrices[:2] != (INVERT, SWAP):
        return BadLevel("fixed_matrices")
    for name, matrix in zip(MATRIX_NAMES, matrices, strict=True):
        if not matrix.determinant():
            return BadLevel("singular_matrix", name=name, matrix=matrix.rows())
    if (order := len(generated_by(matrices))) < GROUP_ORDER:
        return BadLevel("subgroup", order=order)
    return None
