"""The covering strategy, for the 1-placer with any number on a large board.

Her numbers hold a non-zero minor. Its *opposite* block is made of the other rows and columns. She keeps that
block empty, shrinks it to 4×4, and wins there. The proof is in docs/solutions.md.
"""

from nonsingular.linear import whole_rows
from nonsingular.matrixtoe.edition1.searches.claims import ClaimSearch
from nonsingular.matrixtoe.edition1.searches.limits import Limits
from nonsingular.matrixtoe.edition1.searches.minors import nonzero_minors
from nonsingular.matrixtoe.edition1.searches.polynomial import expansion
from nonsingular.matrixtoe.masks import bits, block, board_masks, indices
from nonsingular.matrixtoe.moves import Move
from nonsingular.matrixtoe.state import State
from nonsingular.slices import Sliced

_LAST_SIZE = 4

# The masks of its rows and of its columns.
Block = tuple[int, int]


def covering_cells(state: State, limits: Limits) -> Sliced[int]:
    """On her turn, some cells proved to win. On his, all the empty cells if her win is proved, else 0."""
    size = state.rules.size
    every = (1 << size) - 1
    numbers, zeros, empty = board_masks(state.board)
    minors = yield from nonzero_minors(whole_rows(state.matrix)[0])
    # The opposite blocks of all the non-zero minors, by their size.
    opposite: list[list[Block]] = [[] for _ in range(size + 1)]
    for rows, columns in minors:
        opposite[size - rows.bit_count()].append((every ^ rows, every ^ columns))

    # A number in a 1×1 opposite block wins at once, and he can fill only one such cell.
    winning_at_once = empty & sum(block(*one, size) for one in opposite[1])
    if state.turn == "one" and winning_at_once:
        return winning_at_once
    if winning_at_once.bit_count() > 1:
        return empty

    # Search a few 4×4 blocks: the planned one, then those with the most numbers and the fewest zeros.
    promise: dict[Block, int] = {}
    for count, candidate in enumerate(opposite[_LAST_SIZE], 1):
        cells = block(*candidate, size)
        promise[candidate] = 2 * (cells & numbers).bit_count() - (cells & zeros).bit_count()
        if count % 500 == 0:
            yield
    planned = _planned_block(state)
    others = sorted((one for one in promise if one != planned), key=lambda one: -promise[one])
    for candidate in [planned] * (planned in promise) + others[: limits.covering_blocks]:
        budget = None if candidate == planned else limits.covering_work
        if cells := (yield from _winning_in(state, block(*candidate, size), budget, limits)):
            return cells

    # A larger block will do if she can shrink it to an empty one.
    for blocks in opposite[_LAST_SIZE + 1 :]:
        for count, (rows, columns) in enumerate(blocks, 1):
            # One row and one column can cover any two entries, so the block may hold one before his move.
            if state.turn == "zero" and (block(rows, columns, size) & ~empty).bit_count() < 2:
                return empty
            if state.turn == "one" and (cells := _cells_that_cover(rows, columns, empty, size)):
                return cells
            if count % 100 == 0:
                yield
    return 0


def _cells_that_cover(rows: int, columns: int, empty: int, size: int) -> int:
    """The block's empty cells whose row and column together cover all its entries."""
    taken = block(rows, columns, size) & ~empty
    cells = 0
    for row in indices(rows):
        rest = taken & ~(columns << row * size)
        needed = {index % size for index in indices(rest)} if rest.bit_count() < size else None
        if needed is not None and len(needed) < 2:
            cells |= (1 << min(needed) if needed else columns) << row * size
    return cells & empty


def _planned_block(state: State) -> Block:
    """What her first moves leave uncovered. If she has followed the strategy, she wins in this block."""
    size = state.rules.size
    before = state.filled - len(state.moves)
    her_moves = [move for step, move in enumerate(state.moves) if state.rules.placer(before + step) == "one"]
    rows = columns = (1 << size) - 1
    for move in her_moves[: size - _LAST_SIZE]:
        cell = Move.parse(move).cell
        rows &= ~(1 << cell.row - 1)
        columns &= ~(1 << cell.column - 1)
    return rows, columns


def _winning_in(state: State, cells: int, budget: int | None, limits: Limits) -> Sliced[int]:
    """As `covering_cells`, counting only the terms that lie inside one block."""
    size = state.rules.size
    empty = board_masks(state.board)[2]
    narrowed = tuple(
        tuple(entry if cells >> row * size + column & 1 else entry or 0 for column, entry in enumerate(line))
        for row, line in enumerate(state.board)
    )
    terms = [term for term in (yield from expansion(narrowed, limits.expansion_products)) or () if term]
    search = ClaimSearch(state, terms, budget)
    if (yield from search.winner_after([])) != "one":
        return 0
    if state.turn == "zero":
        return empty
    winning = 0
    for cell in bits(cells & empty):
        if (yield from search.winner_after([cell])) == "one":
            winning |= cell
        # One winning cell is enough, and trying all those of an almost empty block would take too long.
        if winning and search.work > limits.covering_work:
            break
    return winning
