"""The exact search when the entries are 0 and 1.

Every way to fill the empty cells is one bit of a long integer, so a move discards half of them with one AND.
"""

from functools import cache

from nonsingular.matrixtoe.edition1.searches.search import Search
from nonsingular.matrixtoe.masks import bits, board_masks
from nonsingular.matrixtoe.rules import Side
from nonsingular.matrixtoe.state import State


@cache
def _fillings_with_one_at(count: int) -> tuple[int, ...]:
    """For each of `count` cells, the fillings that write 1 there."""
    if count == 0:
        return ()
    half = 1 << count - 1
    return (*(mask | mask << half for mask in _fillings_with_one_at(count - 1)), (1 << half) - 1 << half)


@cache
def _fillings_with_ones(count: int, ones: int) -> int:
    """The fillings of `count` cells that write exactly so many ones."""
    if count == 0 or ones < 0:
        return int(ones == 0)
    return _fillings_with_ones(count - 1, ones) | _fillings_with_ones(count - 1, ones - 1) << (1 << count - 1)


class FillingSearch(Search):
    def __init__(self, state: State, determinants: list[int], budget: int | None = None) -> None:
        super().__init__(state, budget)
        rules = state.rules
        self._empty = board_masks(state.board)[2]
        count = self._empty.bit_count()
        self._with_one = dict(zip(bits(self._empty), _fillings_with_one_at(count), strict=True))
        self._legal = _fillings_with_ones(count, state.turns_left("one"))
        nonsingular = int("".join(["1" if value else "0" for value in reversed(determinants)]), 2)
        self._her_wins = self._legal & (nonsingular if rules.goal == "standard" else ~nonsingular)
        self._known: dict[tuple[int, int], bool] = {}
        self._cost = 2 + (1 << count) // 3000

    def one_wins(self, ones: int, zeros: int, turn: Side) -> bool:
        left = self._legal
        for cell in bits(ones | zeros):
            left &= self._with_one[cell] if cell & ones else ~self._with_one[cell]
        her_wins = left & self._her_wins
        if turn == "one":
            return self._mover_wins(her_wins, left ^ her_wins, ones, self._empty ^ ones ^ zeros, True)
        return not self._mover_wins(left ^ her_wins, her_wins, ones, self._empty ^ ones ^ zeros, False)

    def _mover_wins(self, good: int, bad: int, ones: int, empty: int, writes_one: bool) -> bool:
        """`good` and `bad` are the fillings still possible that the mover would win and lose."""
        if not (good and bad):
            return not bad
        known = self._known.get((ones, empty))
        if known is not None:
            return known
        options = []
        for cell, with_one in self._with_one.items():
            if cell & empty:
                losses = bad & with_one if writes_one else bad ^ bad & with_one
                options.append((losses.bit_count(), cell, losses))
        options.sort()
        wins = False
        for _, cell, losses in options:
            kept = good & self._with_one[cell]
            after = (kept, ones | cell) if writes_one else (good ^ kept, ones)
            if not self._mover_wins(losses, after[0], after[1], empty ^ cell, not writes_one):
                wins = True
                break
        self._known[ones, empty] = wins
        self.spend(self._cost * len(options) // 2 + 2)
        return wins
