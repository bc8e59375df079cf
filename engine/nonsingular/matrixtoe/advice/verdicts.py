"""Results that no longer depend on the remaining moves, and why."""

from typing import Literal, NamedTuple

from nonsingular.linear import Number, Relation, determinant, null_vectors, simplicity
from nonsingular.matrixtoe.advice import effort
from nonsingular.matrixtoe.edition1.searches.endings import both_results_seen, only_result
from nonsingular.matrixtoe.edition1.searches.polynomial import expansion
from nonsingular.matrixtoe.facts.dependence import deficient_block, large_blocks
from nonsingular.matrixtoe.masks import block, cells_of, indices, line_masks
from nonsingular.matrixtoe.moves import Cell
from nonsingular.matrixtoe.rules import Side
from nonsingular.matrixtoe.state import State
from nonsingular.slices import Sliced

Reason = Literal[
    "zero_line",
    "zero_block",
    "equal_lines",
    "dependent_lines",
    "dependent_block",
    "fixed_determinant",
    "every_filling",
]


class EarlyVerdict(NamedTuple):
    """`cells`, `rows` and `columns` are the ones that the reason speaks of."""

    winner: Side
    singular: bool
    reason: Reason
    cells: tuple[Cell, ...] = ()
    rows: tuple[int, ...] = ()
    columns: tuple[int, ...] = ()
    relation: Relation | None = None
    determinant: Number | None = None
    rank: int | None = None


def early_verdict(state: State) -> Sliced[EarlyVerdict | None]:
    """The result if no moves, good or bad, can change it; None otherwise, and on a full board."""
    if state.turn is None or (yield from both_results_seen(state)):
        return None
    found = _zero_block(state) or _dependent_lines(state) or (yield from _dependent_block(state))
    if found:
        return found
    polynomial = yield from expansion(state.board, effort.LIMITS.expansion_products)
    if polynomial is None:
        return None
    if list(polynomial) == [0]:
        winner = state.rules.winner(singular=False)
        return EarlyVerdict(winner, False, "fixed_determinant", determinant=determinant(state.matrix))
    singular = yield from only_result(state, polynomial, effort.LIMITS.listed_cells)
    if singular is None:
        return None
    return EarlyVerdict(state.rules.winner(singular), singular, "every_filling", tuple(state.empty_cells()))


def _singular(state: State, reason: Reason, rows: int, columns: int) -> EarlyVerdict:
    """A verdict about a block. Whole lines are named by their rows alone, or their columns alone."""
    size = state.rules.size
    cells = tuple(cells_of(block(rows, columns, size), size))
    named = [
        () if mask.bit_count() == size else tuple(index + 1 for index in indices(mask))
        for mask in (rows, columns)
    ]
    return EarlyVerdict(state.rules.wants_singular, True, reason, cells, named[0], named[1], determinant=0)


def _zero_block(state: State) -> EarlyVerdict | None:
    """Frobenius and König: such a block puts a zero in every term."""
    size = state.rules.size
    every = (1 << size) - 1
    blocks = list(large_blocks([zeros for _, zeros in line_masks(state.board)]))
    for rows, columns in blocks:
        if columns == every:
            return _singular(state, "zero_line", rows & -rows, every)
        if rows == every:
            return _singular(state, "zero_line", every, columns & -columns)
    return _singular(state, "zero_block", *blocks[0]) if blocks else None


def _dependent_lines(state: State) -> EarlyVerdict | None:
    size = state.rules.size
    found = []
    for axis in ("row", "column"):
        lines = state.board if axis == "row" else tuple(zip(*state.board, strict=True))
        full = [index for index, line in enumerate(lines) if None not in line]
        side_by_side = [[lines[index][place] or 0 for index in full] for place in range(size)]
        for vector in null_vectors(side_by_side):
            times = dict(zip(full, vector, strict=True))
            coefficients = tuple(times.get(index, 0) for index in range(size))
            found.append(Relation("row" if axis == "row" else "column", coefficients))
    if not found:
        return None
    relation = min(found, key=simplicity)
    equal = sorted(filter(None, relation.coefficients)) == [-1, 1]
    chosen, every = sum(1 << line - 1 for line in relation.lines), (1 << size) - 1
    where = (chosen, every) if relation.axis == "row" else (every, chosen)
    return _singular(state, "equal_lines" if equal else "dependent_lines", *where)._replace(relation=relation)


def _dependent_block(state: State) -> Sliced[EarlyVerdict | None]:
    found = yield from deficient_block(state)
    return found and _singular(state, "dependent_block", found.rows, found.columns)._replace(rank=found.rank)
