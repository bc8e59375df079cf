"""What the two exact searches share: a node budget, and recursion that can be cut into slices."""

from collections.abc import Sequence

from nonsingular.matrixtoe.rules import Side
from nonsingular.matrixtoe.state import State
from nonsingular.slices import Sliced


class _SliceOver(Exception):
    pass


class Search:
    """Decides the positions that follow from one state, sharing what it learns between them."""

    work_per_slice = 3000

    def __init__(self, state: State, budget: int | None = None) -> None:
        self.rules = state.rules
        self.filled = state.filled
        self.work = 0
        self._budget = budget
        self._pause = self.work_per_slice

    def winner_after(self, path: Sequence[int]) -> Sliced[Side | None]:
        """Who wins once the cells of `path` (as bits) are taken in turn; None if the budget runs out."""
        sides = [self.rules.placer(self.filled + step) for step in range(len(path) + 1)]
        ones = sum(cell for cell, side in zip(path, sides, strict=False) if side == "one")
        zeros = sum(path) - ones
        while self._budget is None or self.work < self._budget:
            # Plain recursion is much faster than nested generators. A slice ends by unwinding it, and the
            # next one finds its way back through the remembered positions.
            try:
                self.spend(10)
                return "one" if self.one_wins(ones, zeros, sides[-1]) else "zero"
            except _SliceOver:
                self._pause = self.work + self.work_per_slice
                yield
        return None

    def spend(self, work: int) -> None:
        """Count work, in units of about a microsecond.

        This may end the slice, so remember a result before calling it, or the search would never advance.
        """
        self.work += work
        if self.work > self._pause:
            raise _SliceOver

    def one_wins(self, ones: int, zeros: int, turn: Side) -> bool:
        """Whether the 1-placer wins with these further cells taken, and turns alternating from `turn` on."""
        raise NotImplementedError
