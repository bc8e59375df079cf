"""A game as an immutable value: its rules, its board and the moves that led there."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from nonsingular.errors import BadSyntax, IllegalMove
from nonsingular.linear import Number, determinant, quotient
from nonsingular.matrixtoe.moves import Cell, Move
from nonsingular.matrixtoe.rules import SIDES, Rules, Side, check, other

Board = tuple[tuple[Number | None, ...], ...]


class Outcome(NamedTuple):
    """Who won, and the reason."""

    winner: Side
    singular: bool
    determinant: Number


class State(NamedTuple):
    """Make one with `State.start`. An empty cell of `board` is None."""

    rules: Rules
    board: Board
    moves: tuple[str, ...] = ()

    @classmethod
    def start(cls, rules: Rules, board: Sequence[Sequence[Number | None]] | None = None) -> "State":
        """The empty board, or a set-up position that a game under these rules could reach."""
        check(rules)
        if board is None:
            return cls(rules, resized((), rules.size))
        if len(board) != rules.size or any(len(row) != rules.size for row in board):
            raise BadSyntax("wrong_size", size=rules.size, rows=len(board))
        state = cls(rules, tuple(tuple(None if x is None else _exact(x) for x in row) for row in board))
        _check_reachable(state)
        return state

    @property
    def filled(self) -> int:
        return sum(entry is not None for row in self.board for entry in row)

    @property
    def turn(self) -> Side | None:
        """The side to move, or None when the board is full."""
        filled = self.filled
        return self.rules.placer(filled) if filled < self.rules.size**2 else None

    @property
    def chooses_number(self) -> bool:
        """Whether the side to move picks a number as well as a cell."""
        return self.rules.entries == "any" and self.turn == "one"

    @property
    def matrix(self) -> list[list[Number]]:
        """The board with 0 in its empty cells."""
        return [[entry or 0 for entry in row] for row in self.board]

    def turns_left(self, side: Side) -> int:
        return self.rules.turns(side, self.rules.size**2) - self.rules.turns(side, self.filled)

    def entry(self, cell: Cell) -> Number | None:
        return self.board[cell[0] - 1][cell[1] - 1]

    def empty_cells(self) -> list[Cell]:
        return [
            Cell(row, column)
            for row, entries in enumerate(self.board, 1)
            for column, entry in enumerate(entries, 1)
            if entry is None
        ]

    def played_cells(self) -> list[Cell]:
        """The cell of each move, in order."""
        return [Move.parse(move).cell for move in self.moves]

    @property
    def last_cell(self) -> Cell | None:
        return Move.parse(self.moves[-1]).cell if self.moves else None

    def mover(self, index: int) -> Side:
        """Who made `moves[index]`."""
        return self.rules.placer(self.filled - len(self.moves) + range(len(self.moves))[index])

    def legal_moves(self) -> list[str]:
        """One move for each empty cell. With any number, the 1-placer may add a number to each."""
        return [str(Move(cell)) for cell in self.empty_cells()]

    def play(self, move: str | Move) -> "State":
        cell, number = Move.parse(move) if isinstance(move, str) else move
        row, column = cell
        side = self.turn
        if side is None:
            raise IllegalMove("game_over")
        if not (1 <= row <= self.rules.size and 1 <= column <= self.rules.size):
            raise IllegalMove("off_board", row=row, column=column, size=self.rules.size)
        if self.entry(cell) is not None:
            raise IllegalMove("cell_taken", row=row, column=column)
        own = 1 if side == "one" else 0
        entry = own if number is None else _exact(number)
        if entry != own and (side == "zero" or self.rules.entries == "ones"):
            raise IllegalMove("wrong_number", side=side)
        text = str(Move(cell, None if entry == own else entry))
        return State(self.rules, _written(self.board, cell, entry), (*self.moves, text))

    def play_all(self, moves: Iterable[str | Move]) -> "State":
        state = self
        for move in moves:
            state = state.play(move)
        return state

    def rewound(self, count: int) -> "State":
        """The same game after only its first `count` moves; 0 gives the position it began from."""
        board = self.board
        for move in self.moves[count:]:
            board = _written(board, Move.parse(move).cell, None)
        return State(self.rules, board, self.moves[:count])

    def outcome(self) -> Outcome | None:
        """None until the board is full."""
        if self.turn is not None:
            return None
        value = determinant(self.matrix)
        return Outcome(self.rules.winner(value == 0), value == 0, value)

    def __str__(self) -> str:
        """The board, in a form that `read_board` takes back."""
        texts = [["." if entry is None else str(entry) for entry in row] for row in self.board]
        width = max(len(text) for row in texts for text in row)
        return "\n".join(" ".join(text.rjust(width) for text in row) for row in texts)


def resized(board: Board, size: int) -> Board:
    """The board's top left corner, filled up with empty cells."""
    blank: tuple[Number | None, ...] = (None,) * size
    return tuple((row + blank)[:size] for row in (board + (blank,) * size)[:size])


def with_either_starter(rules: Rules, board: Board) -> State:
    """A set-up position. The starter in `rules` gives way if only the other one can have reached it."""
    try:
        return State.start(rules, board)
    except IllegalMove as error:
        swapped = rules._replace(first=other(rules.first))
        if swapped not in error.data.get("fits", ()):
            raise
        return State.start(swapped, board)


def _exact(number: object) -> Number:
    if not isinstance(number, int | Fraction):
        raise BadSyntax("inexact_number", text=repr(number)[:24])
    return quotient(number)


def _written(board: Board, cell: Cell, entry: Number | None) -> Board:
    row, column = cell[0] - 1, cell[1] - 1
    return (*board[:row], (*board[row][:column], entry, *board[row][column + 1 :]), *board[row + 1 :])


def _check_reachable(state: State) -> None:
    rules, filled = state.rules, state.filled
    if rules.entries == "ones":
        for row, entries in enumerate(state.board, 1):
            for column, entry in enumerate(entries, 1):
                if entry not in (None, 0, 1):
                    raise IllegalMove("only_ones", row=row, column=column, number=entry)
    ones = sum(bool(entry) for row in state.board for entry in row)

    def fits(candidate: Rules) -> bool:
        # With any number, some of the zeros may be the 1-placer's.
        her_turns = candidate.turns("one", filled)
        return ones == her_turns if rules.entries == "ones" else ones <= her_turns

    if not fits(rules):
        others = [rules._replace(first=first, opening=opening) for opening in (1, 2) for first in SIDES]
        raise IllegalMove(
            "impossible_counts",
            rules=rules,
            ones=ones,
            zeros=filled - ones,
            expected_ones=rules.turns("one", filled),
            fits=list(filter(fits, others)),
        )
