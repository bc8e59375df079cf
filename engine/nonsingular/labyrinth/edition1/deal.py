"""Random boards, matrices and levels."""

from collections.abc import Sequence
from functools import cache

from nonsingular.chance import Chance
from nonsingular.labyrinth.board import SQUARES_A_SIDE, Board, Field, square_of
from nonsingular.labyrinth.level import START, Level, fault_in_matrices
from nonsingular.labyrinth.matrix import IDENTITY, INVERT, SWAP, WHITE, Matrix, invertible_matrices

ITEMS = 6


@cache
def new_squares() -> tuple[Matrix, ...]:
    """The 22 matrices with two white fields and a determinant that is not zero."""
    return tuple(matrix for matrix in invertible_matrices() if matrix.count(WHITE) >= 2)


def random_square(chance: Chance) -> Matrix:
    return chance.choice(new_squares())


def random_matrices(chance: Chance) -> tuple[Matrix, ...]:
    """Invert, swap, and two more, all distinct and none the identity, that generate all of GL(2,3)."""
    while True:
        matrices = (INVERT, SWAP, chance.choice(invertible_matrices()), chance.choice(invertible_matrices()))
        if len({IDENTITY, *matrices}) == 5 and not fault_in_matrices(matrices):
            return matrices


def random_board(chance: Chance, starts: Sequence[Field] = (START,)) -> Board:
    board = Board.of(random_square(chance) for _ in range(SQUARES_A_SIDE**2))
    for start in starts:
        while not board.is_white(start):
            board = board.with_square(square_of(start), random_square(chance))
    return board


def darkest_board(chance: Chance, deals: int, starts: Sequence[Field] = (START,)) -> Board:
    """Of so many random boards, the one with the fewest white fields."""
    return min(
        (random_board(chance, starts) for _ in range(deals)), key=lambda board: board.white.bit_count()
    )


def random_level(chance: Chance) -> Level:
    """A wholly random level. Most of these are too easy: `ladder_level` chooses."""
    matrices, board = random_matrices(chance), random_board(chance)
    items = chance.shuffled(field for field in board.white_fields() if field != START)[:ITEMS]
    return Level(board, matrices, random_square(chance), START, tuple(items))
