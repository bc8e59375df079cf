"""The 4×4 openings, looked up in a table with one entry for each class of symmetric positions."""

from functools import cache

from nonsingular.matrixtoe.rules import Rules, Side
from nonsingular.matrixtoe.state import State
from nonsingular.matrixtoe.symmetry import canonical

MAX_FILLED = 6
# An entry has two flags for each of these: the 1-placer wins on her turn, and on his.
GAMES = (("ones", "standard"), ("ones", "reversed"), ("any", "standard"))
FLAG_BITS = 2 * len(GAMES)


def class_key(ones: int, zeros: int) -> int:
    """The class's least board as a number in base 3, with the digits empty 0, zero 1 and one 2."""
    digits = [2 * (ones >> index & 1) + (zeros >> index & 1) for index in range(16)]
    key = 0
    for row in canonical([tuple(digits[start : start + 4]) for start in range(0, 16, 4)]):
        for digit in row:
            key = 3 * key + digit.numerator
    return key


@cache
def _flags() -> dict[int, int]:
    from nonsingular.matrixtoe.facts.opening_table import ENTRIES

    entries = [int(entry, 36) for entry in ENTRIES.split()]
    return {entry >> FLAG_BITS: entry for entry in entries}


def covers(state: State, depth: int) -> bool:
    """Whether the table has the positions `depth` moves on.

    The table does not say which numbers she wrote, and need not: it takes four of them for two terms to
    cancel, and she has at most three before the sixth entry.
    """
    rules = state.rules
    return rules.size == 4 and (rules.entries, rules.goal) in GAMES and state.filled + depth <= MAX_FILLED


def one_wins(rules: Rules, ones: int, zeros: int, turn: Side) -> bool:
    """Whether the 1-placer wins a position that the table covers, given as masks of its cells."""
    game = GAMES.index((rules.entries, rules.goal))
    return bool(_flags()[class_key(ones, zeros)] >> 2 * game + (turn == "zero") & 1)
