"""The pairing strategy, for the *strategist*: the side that wants a singular matrix of zeros and ones.

If two pairs of columns (or rows) each sum to the all-ones vector, the matrix is singular. Every choice of
lines is checked against the board itself, so nothing has to be remembered between moves.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from nonsingular.matrixtoe.masks import block, board_masks
from nonsingular.matrixtoe.state import State


class Pairing(NamedTuple):
    """Masks of cells: all those of the paired lines, and then their empty ones by what the partner holds.

    The partner is the opponent's for `to_answer`, the strategist's for `opened`, and empty for `untouched`.
    """

    lines: int
    to_answer: int
    opened: int
    untouched: int


def _pairings(state: State) -> Iterator[Pairing]:
    """The choices of four lines in which no two partners are equal."""
    size = state.rules.size
    ones, zeros, empty = board_masks(state.board)
    mine, theirs = (ones, zeros) if state.rules.wants_singular == "one" else (zeros, ones)
    every = (1 << size) - 1
    for first_line, step in ((block(every, 1, size), 1), (every, size)):
        pairs = []
        for low, high in combinations(range(size), 2):
            line, gap = first_line << low * step, (high - low) * step
            if line & (mine & mine >> gap | theirs & theirs >> gap):
                continue
            # The empty cells whose partners are the opponent's, the strategist's, and empty.
            beside = [
                empty & ((cells & line) << gap | cells >> gap & line) for cells in (theirs, mine, empty)
            ]
            if beside[0].bit_count() < 2 and beside[1].bit_count() < 2:
                pairs.append((line | line << gap, *beside))
        for a, b in combinations(pairs, 2):
            if not a[0] & b[0]:
                yield Pairing(a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3])


def _can_keep_pairs_split(opened: int, spare: int) -> bool:
    """With the opponent to move, whether the strategist can avoid taking both cells of a pair.

    `opened` counts the pairs that the strategist has begun, and `spare` the empty cells outside all pairs.
    """
    return opened == 0 or (opened == 1 and spare % 2 == 0)


def pairing_cells(state: State) -> int:
    """On the strategist's turn, the cells after which some pairing holds."""
    empty = board_masks(state.board)[2]
    cells = 0
    for lines, to_answer, opened, untouched in _pairings(state):
        spare = empty & ~lines
        counts = opened.bit_count(), spare.bit_count()
        if to_answer:
            if to_answer.bit_count() == 1 and _can_keep_pairs_split(*counts):
                cells |= to_answer
            continue
        if _can_keep_pairs_split(counts[0], counts[1] - 1):
            cells |= spare
        if _can_keep_pairs_split(counts[0] + 1, counts[1]):
            cells |= untouched
    return cells


def pairing_wins(state: State) -> bool:
    """Whether a pairing proves a win here. From now on the turns must alternate."""
    if state.turn == state.rules.wants_singular:
        return bool(pairing_cells(state))
    empty = board_masks(state.board)[2]
    return any(
        not to_answer and _can_keep_pairs_split(opened.bit_count(), (empty & ~lines).bit_count())
        for lines, to_answer, opened, _ in _pairings(state)
    )
