"""The tutorial's set positions. A square is written row by row: "1022" is [[1, 0], [2, 2]]."""

from typing import NamedTuple

from nonsingular.labyrinth.board import SQUARES_A_SIDE, Board, Field, Square, square_at
from nonsingular.labyrinth.level import Level
from nonsingular.labyrinth.matrix import IDENTITY, INVERT, SWAP, Matrix
from pygame_web.app.shell.wording import N_

_MATRICES = (INVERT, SWAP, Matrix(1, 1, 0, 1), Matrix(1, 0, 2, 1))


class Lesson(NamedTuple):
    title: str
    task: str
    moral: str
    squares: dict[Square, str]
    start: Field
    item: Field
    blocked: Square
    walk_first: bool = False
    """The coach asks for a walk before the product, so that the turn has to be ended."""

    def level(self) -> Level:
        places = map(square_at, range(SQUARES_A_SIDE**2))
        board = Board.of(Matrix(*map(int, self.squares.get(place, "1001"))) for place in places)
        return Level(board, _MATRICES, IDENTITY, self.start, (self.item,))


LESSONS = (
    Lesson(
        N_("Invert"),
        N_("The pawn walks on white alone. Choose matrix A and the marked square, then press Multiply Left."),
        N_("A doubles every entry. Modulo 3 that turns black (1) into white (2), and white into black."),
        {(4, 2): "1022", (4, 3): "2011", (4, 4): "0122", (4, 5): "1022"},
        start=(8, 3),
        item=(8, 10),
        blocked=(4, 3),
    ),
    Lesson(
        N_("Swap"),
        N_("The white row is in the wrong place. Choose B and the marked square, then press Multiply Left."),
        N_("From the left, B swaps the two rows of a square."),
        {(4, 2): "1022", (4, 3): "0122", (4, 4): "2210", (4, 5): "1022"},
        start=(8, 3),
        item=(8, 10),
        blocked=(4, 4),
        walk_first=True,
    ),
    Lesson(
        N_("Left against right"),
        N_(
            "Now the columns must swap. Choose B and the marked square, and compare Multiply Left with Right."
        ),
        N_("B·S and S·B differ: from the left a matrix works on rows, and from the right on columns."),
        {(5, 3): "1202", (4, 3): "0212", (3, 3): "2021", (2, 3): "1202"},
        start=(10, 6),
        item=(3, 6),
        blocked=(3, 3),
    ),
    Lesson(
        N_("A general product"),
        N_("From the left, C adds the second row to the first. Try it on the marked square: 1 + 1 is white."),
        N_("Each entry of a product is a row times a column, modulo 3. C and D are new in every game."),
        {(3, 2): "2210", (3, 3): "2101", (3, 4): "2201", (3, 5): "2210"},
        start=(5, 3),
        item=(5, 10),
        blocked=(3, 3),
    ),
    Lesson(
        N_("Push"),
        N_("The missing piece lies one square up. Press Push, choose the marked square, and push it down."),
        N_("A push slides the spare square into a row or column. It counts as a multiplication."),
        {(4, 2): "1022", (4, 3): "0122", (3, 4): "1022", (4, 4): "1001", (4, 5): "0122"},
        start=(8, 3),
        item=(8, 10),
        blocked=(3, 4),
    ),
)
