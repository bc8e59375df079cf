"""The board: 12×12 fields in 6×6 squares. Rows and columns of both count from 1 at the top left.

A set of fields is an integer with 13 bits a row, so that a flood spreads in all directions in a few
operations. The thirteenth bit is never set, which keeps one row from running into the next.
"""

from collections.abc import Iterable
from typing import NamedTuple

from nonsingular.errors import IllegalMove
from nonsingular.labyrinth.matrix import WHITE, Matrix

Field = tuple[int, int]
Square = tuple[int, int]

FIELDS_A_SIDE = 12
SQUARES_A_SIDE = 6
DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}

_STRIDE = FIELDS_A_SIDE + 1
_ALL = sum((2**FIELDS_A_SIDE - 1) << row * _STRIDE for row in range(FIELDS_A_SIDE))
_WHOLE_SQUARE = 0b11 | 0b11 << _STRIDE


def on_board(field: Field) -> bool:
    return 1 <= field[0] <= FIELDS_A_SIDE and 1 <= field[1] <= FIELDS_A_SIDE


def checked_field(field: Field) -> Field:
    if not on_board(field):
        raise IllegalMove("no_such_field", field=field)
    return field


def checked_square(square: Square) -> Square:
    if not (1 <= square[0] <= SQUARES_A_SIDE and 1 <= square[1] <= SQUARES_A_SIDE):
        raise IllegalMove("no_such_square", square=square)
    return square


def square_of(field: Field) -> Square:
    return (field[0] + 1) // 2, (field[1] + 1) // 2


def fields_of(square: Square) -> list[Field]:
    """A square's fields, in the order of a matrix's entries."""
    row, column = 2 * square[0], 2 * square[1]
    return [(row - 1, column - 1), (row - 1, column), (row, column - 1), (row, column)]


def square_index(square: Square) -> int:
    return (square[0] - 1) * SQUARES_A_SIDE + square[1] - 1


def square_at(index: int) -> Square:
    return index // SQUARES_A_SIDE + 1, index % SQUARES_A_SIDE + 1


def corner_of(field: Field) -> int:
    """Which entry of its square's matrix a field is: 0 to 3, in reading order."""
    return (field[0] - 1) % 2 * 2 + (field[1] - 1) % 2


def _bit(field: Field) -> int:
    return 1 << (field[0] - 1) * _STRIDE + field[1] - 1


def _field(bit: int) -> Field:
    row, column = divmod(bit.bit_length() - 1, _STRIDE)
    return row + 1, column + 1


def _fields(bits: int) -> list[Field]:
    result = []
    while bits:
        lowest = bits & -bits
        result.append(_field(lowest))
        bits ^= lowest
    return result


def _with_neighbours(bits: int) -> int:
    return (bits | bits << 1 | bits >> 1 | bits << _STRIDE | bits >> _STRIDE) & _ALL


def _offset(index: int) -> int:
    return 2 * (index // SQUARES_A_SIDE * _STRIDE + index % SQUARES_A_SIDE)


def _white_bits(matrix: Matrix, index: int) -> int:
    a, b, c, d = matrix
    return (a >> 1 | b >> 1 << 1 | c >> 1 << _STRIDE | d >> 1 << _STRIDE + 1) << _offset(index)


class Board(NamedTuple):
    """The 36 squares in reading order. Make one with `Board.of` or `Board.from_rows`."""

    squares: tuple[Matrix, ...]
    white: int

    @classmethod
    def of(cls, squares: Iterable[Matrix]) -> "Board":
        kept = tuple(squares)
        return cls(kept, sum(_white_bits(matrix, index) for index, matrix in enumerate(kept)))

    @classmethod
    def from_rows(cls, rows: Iterable[str]) -> "Board":
        """From twelve rows of twelve digits."""
        digits = [[int(digit) for digit in row] for row in rows]
        starts = range(0, FIELDS_A_SIDE, 2)
        return cls.of(
            Matrix(*digits[r][c : c + 2], *digits[r + 1][c : c + 2]) for r in starts for c in starts
        )

    def rows(self) -> list[str]:
        result = []
        for first in range(0, len(self.squares), SQUARES_A_SIDE):
            band = self.squares[first : first + SQUARES_A_SIDE]
            result += ["".join(f"{m.a}{m.b}" for m in band), "".join(f"{m.c}{m.d}" for m in band)]
        return result

    def square(self, square: Square) -> Matrix:
        return self.squares[square_index(square)]

    def entry(self, field: Field) -> int:
        return self.square(square_of(field))[corner_of(field)]

    def is_white(self, field: Field) -> bool:
        return self.entry(field) == WHITE

    def white_fields(self) -> list[Field]:
        return _fields(self.white)

    def with_square(self, square: Square, matrix: Matrix) -> "Board":
        index = square_index(square)
        white = self.white & ~(_WHOLE_SQUARE << _offset(index)) | _white_bits(matrix, index)
        return Board((*self.squares[:index], matrix, *self.squares[index + 1 :]), white)

    def reachable(self, origin: Field) -> list[Field]:
        """The white fields that a pawn can walk to, in reading order. Its own need not be white."""
        return _fields(self._flood(origin) & self.white)

    def joins(self, origin: Field, target: Field) -> bool:
        return bool(self._flood(origin) & self.white & _bit(target))

    def open_directions(self, origin: Field) -> list[str]:
        """Those in which the next field is white."""
        beside = {way: (origin[0] + down, origin[1] + right) for way, (down, right) in DIRECTIONS.items()}
        return [way for way, field in beside.items() if on_board(field) and self.is_white(field)]

    def bordering_squares(self, origin: Field) -> list[Square]:
        """The squares with a field that is one step beyond all that a pawn can reach."""
        area = self._flood(origin)
        return sorted({square_of(field) for field in _fields(_with_neighbours(area) & ~area)})

    def path(self, origin: Field, target: Field) -> list[Field] | None:
        """A shortest walk over white, with both its ends, or None if there is none.

        A walk collects the items on its way, so the choice among equally short ones is part of the rules.
        """
        goal = _bit(target) & self.white
        rings = [_bit(origin)]
        unseen = self.white & ~rings[0]
        while not rings[-1] & goal:
            if not (ring := _with_neighbours(rings[-1]) & unseen):
                return None
            unseen ^= ring
            rings.append(ring)
        walk = [goal]
        for ring in reversed(rings[:-1]):
            options = _with_neighbours(walk[-1]) & ring
            walk.append(options & -options)
        return [_field(bit) for bit in reversed(walk)]

    def _flood(self, origin: Field) -> int:
        area = _bit(origin)
        allowed = self.white | area
        while (grown := _with_neighbours(area) & allowed) != area:
            area = grown
        return area
