"""Makes the 4×4 opening table by solving all 3¹⁶ boards with numpy.

python -m pygame_web.tools.opening_table > engine/nonsingular/matrixtoe/facts/opening_table.py
"""

import sys
import textwrap
from collections.abc import Iterator
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from nonsingular.matrixtoe.facts.openings import FLAG_BITS, MAX_FILLED, class_key
from nonsingular.matrixtoe.masks import bits, indices

Flags = NDArray[np.uint8]

CELLS = 16
HER_TURN = 0b010101


def final_flags() -> Flags:
    """For each full board, the games that the 1-placer has won, in the order of `openings.GAMES`."""
    entries = (np.arange(1 << CELLS)[:, None] >> np.arange(CELLS) & 1).reshape(-1, 4, 4)
    determinant = permanent = np.zeros(1 << CELLS, dtype=np.int64)
    for columns in permutations(range(4)):
        term = entries[:, range(4), columns].prod(axis=1)
        inversions = sum(left > right for place, left in enumerate(columns) for right in columns[place:])
        determinant, permanent = determinant + (-1) ** inversions * term, permanent + term
    # Numbers that never cancel win exactly when she holds a whole term.
    flags: Flags = (np.where(determinant, 0b11, 0b1100) | np.where(permanent, 0b110000, 0)).astype(np.uint8)
    return flags


def solved_layers() -> Iterator[tuple[NDArray[np.int64], Flags]]:
    """From 15 filled cells down to none: the sets of filled cells, and each set's flags for every filling."""
    masks = np.arange(1 << CELLS)
    present = masks[:, None] >> np.arange(CELLS) & 1
    counts, before = present.sum(axis=1), present.cumsum(axis=1) - present
    later_sets, later = masks[-1:], final_flags()[None, :]
    for filled in reversed(range(CELLS)):
        sets = masks[counts == filled]
        hers = np.zeros((len(sets), 1 << filled), dtype=np.uint8)
        his = np.full_like(hers, 0xFF)
        fillings = np.arange(1 << filled)
        for place in range(filled + 1):
            # The new cell's entry becomes bit `place` of the filling.
            with_zero = fillings >> place << place + 1 | fillings & (1 << place) - 1
            after_one, after_zero = later.take(with_zero | 1 << place, axis=1), later.take(with_zero, axis=1)
            for cell in range(place, CELLS - filled + place):
                chosen = np.flatnonzero((present[sets, cell] == 0) & (before[sets, cell] == place))
                children = np.searchsorted(later_sets, sets[chosen] | 1 << cell)
                hers[chosen] |= after_one[children]
                his[chosen] &= after_zero[children]
        later_sets, later = sets, (hers >> 1 & HER_TURN | (his & HER_TURN) << 1).astype(np.uint8)
        yield later_sets, later


def entries() -> list[int]:
    """One for each class of symmetric boards: its key, followed by its flags."""
    found = {}
    for sets, flags in solved_layers():
        if int(sets[0]).bit_count() > MAX_FILLED:
            continue
        # One set of filled cells from each class of sets is enough to meet every class of boards.
        samples = {class_key(int(cells), 0): row for row, cells in enumerate(sets)}
        for row in samples.values():
            cells = list(bits(int(sets[row])))
            for filling, value in enumerate(flags[row]):
                ones = sum(cells[place] for place in indices(filling))
                found[class_key(ones, sum(cells) - ones)] = int(value)
    return sorted(key << FLAG_BITS | value for key, value in found.items())


def source() -> str:
    words = " ".join(np.base_repr(entry, 36).lower() for entry in entries())
    summary = "Made by `python -m pygame_web.tools.opening_table`, and read by `openings`. Do not edit."
    return f'"""{summary}"""\n\nENTRIES = """\n{textwrap.fill(words, 110)}\n"""\n'


if __name__ == "__main__":
    sys.stdout.write(source())
