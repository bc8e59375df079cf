"""The tutorial's set positions. A square is written row by row: "1022" is [[1, 0], [2, 2]]."""

from typing import NamedTuple

from nonsingular.labyrinth.board import SQUARES_A_SIDE, Board, Field, Square, square_at
from nonsingular.labyrinth.edition1.series import Deal
from nonsingular.labyrinth.level import Level
from nonsingular.labyrinth.matrix import IDENTITY, INVERT, SWAP, Matrix
from nonsingular.labyrinth.state import State

_MATRICES = (INVERT, SWAP, Matrix(1, 1, 0, 1), Matrix(1, 0, 2, 1))


class Lesson(NamedTuple):
    """A corridor, which one move at the `blocked` square opens. Every other square is the identity."""

    idea: str
    squares: dict[Square, str]
    start: Field
    item: Field
    blocked: Square

    def level(self) -> Level:
        places = map(square_at, range(SQUARES_A_SIDE**2))
        board = Board.of(Matrix(*map(int, self.squares.get(place, "1001"))) for place in places)
        return Level(board, _MATRICES, IDENTITY, self.start, (self.item,))

    def deal(self) -> Deal:
        return Deal(self.level(), par=1, par_turns=1)

    def is_intact(self, state: State) -> bool:
        """Whether the move that the lesson teaches would still open the way."""
        level = self.level()
        has_means = self.idea != "push" or state.pushes_left[state.player] > 0
        return has_means and (state.board, state.spare) == (level.board, level.spare)


LESSONS = (
    Lesson(
        "invert",
        {(4, 2): "1022", (4, 3): "2011", (4, 4): "0122", (4, 5): "1022"},
        start=(8, 3),
        item=(8, 10),
        blocked=(4, 3),
    ),
    Lesson(
        "swap",
        {(4, 2): "1022", (4, 3): "0122", (4, 4): "2210", (4, 5): "1022"},
        start=(8, 3),
        item=(8, 10),
        blocked=(4, 4),
    ),
    Lesson(
        "sides",
        {(5, 3): "1202", (4, 3): "0212", (3, 3): "2021", (2, 3): "1202"},
        start=(10, 6),
        item=(3, 6),
        blocked=(3, 3),
    ),
    Lesson(
        "product",
        {(3, 2): "2210", (3, 3): "2101", (3, 4): "2201", (3, 5): "2210"},
        start=(5, 3),
        item=(5, 10),
        blocked=(3, 3),
    ),
    Lesson(
        "push",
        {(4, 2): "1022", (4, 3): "0122", (3, 4): "1022", (4, 4): "1001", (4, 5): "0122"},
        start=(8, 3),
        item=(8, 10),
        blocked=(3, 4),
    ),
)


def tutorial_percent(done: int) -> int:
    return 100 * done // len(LESSONS)
