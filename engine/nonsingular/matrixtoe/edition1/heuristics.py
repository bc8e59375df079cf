"""Judgement where nothing is proved: how much each empty cell helps the side to move."""

from itertools import combinations

from nonsingular.matrixtoe.edition1.searches.minors import cofactor, goal_reached
from nonsingular.matrixtoe.masks import bits, line_masks
from nonsingular.matrixtoe.moves import Cell, Move
from nonsingular.matrixtoe.state import State
from nonsingular.slices import Sliced

_URGENT = 1 << 64


def cell_scores(state: State) -> Sliced[dict[Cell, int]]:
    if state.rules.entries == "any":
        return (yield from _term_scores(state))
    sign = 1 if state.turn == state.rules.wants_singular else -1
    scores = {}
    for cell in state.empty_cells():
        after = state.play(Move(cell))
        outcome = after.outcome()
        columns = list(zip(*after.board, strict=True))
        danger = _singular_causes(line_masks(after.board)) + _singular_causes(line_masks(columns))
        scores[cell] = sign * (outcome.singular if outcome else danger)
        if len(scores) % 8 == 0:
            yield
    return scores


def _singular_causes(lines: list[tuple[int, int]]) -> int:
    """4ⁿ times the expected number of causes of a zero determinant, if coins filled the empty cells.

    The causes counted are a line of zeros, two equal lines, and two pairs of lines that each sum to all ones.
    """
    size = len(lines)
    total = sum(1 << size + zeros.bit_count() for ones, zeros in lines if not ones)
    opposite = []
    for (a, (a_ones, a_zeros)), (b, (b_ones, b_zeros)) in combinations(enumerate(lines), 2):
        same, different = a_ones & b_ones | a_zeros & b_zeros, a_ones & b_zeros | a_zeros & b_ones
        if not different:
            total += 1 << size + same.bit_count()
        if not same:
            opposite.append((1 << a | 1 << b, different.bit_count()))
    return total + sum(1 << a[1] + b[1] for a, b in combinations(opposite, 2) if not a[0] & b[0])


def _term_scores(state: State) -> Sliced[dict[Cell, int]]:
    """The weight of the live terms through each cell, where each of her numbers doubles a term's weight."""
    size = state.rules.size
    weights = [[1 if entry is None else 2 * bool(entry) for entry in row] for row in state.board]
    above, below = _permanents(weights), _permanents(weights[::-1])
    yield
    every = (1 << size) - 1
    reached = goal_reached(state)
    # With the reversed goal she wins from here by writing zeros. His only hope is that she completes a term
    # by mistake, so he keeps as many alive as he can.
    sign = -1 if reached and state.rules.goal == "reversed" else 1
    through = [[0] * size for _ in range(size)]
    for used in range(every):
        for column in bits(every ^ used):
            through[used.bit_count()][column.bit_length() - 1] += above[used] * below[every ^ used ^ column]
    scores = {}
    for cell in state.empty_cells():
        scores[cell] = sign * through[cell.row - 1][cell.column - 1]
        if not reached and cofactor(state, cell):
            scores[cell] += _URGENT
        if len(scores) % 8 == 0:
            yield
    return scores


def _permanents(weights: list[list[int]]) -> list[int]:
    """For each set of columns, the permanent of those columns in as many top rows."""
    table = [1]
    for columns in range(1, 1 << len(weights)):
        row = weights[columns.bit_count() - 1]
        table.append(sum(row[bit.bit_length() - 1] * table[columns ^ bit] for bit in bits(columns)))
    return table
