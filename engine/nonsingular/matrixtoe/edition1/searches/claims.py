"""The exact search when the 1-placer may write any number.

She wins exactly when she can claim every cell of one term of the determinant (see docs/solutions.md), so
only the terms' cells matter: a Maker-Breaker game.
"""

from collections.abc import Iterable

from nonsingular.matrixtoe.edition1.searches.search import Search
from nonsingular.matrixtoe.rules import Side
from nonsingular.matrixtoe.state import State

# The cells that she still needs for each live term.
Terms = frozenset[int]

# A probability of 1, scaled so that a term of eight cells still has a whole number.
_CERTAIN = 1 << 8


def _winning_cell(terms: Terms) -> int:
    """A cell that is a term by itself, or 0 if there is none."""
    return min([term for term in terms if term & term - 1 == 0], default=0)


def _shortest(terms: Iterable[int]) -> Terms:
    """A term that contains another adds nothing to her chances."""
    kept: list[int] = []
    for term in sorted(terms, key=int.bit_count):
        if all(shorter & term != shorter for shorter in kept):
            kept.append(term)
    return frozenset(kept)


def _claimed(terms: Terms, cell: int) -> Terms:
    shortened = [term ^ cell for term in terms if term & cell]
    rest = [term for term in terms if not term & cell]
    for shorter in shortened:
        rest = [term for term in rest if term & shorter != shorter]
    return frozenset(shortened + rest)


def _weights(terms: Terms) -> dict[int, int]:
    """For each cell, the summed chance of the terms through it if coins decided the cells."""
    weights: dict[int, int] = {}
    for term in terms:
        weight = _CERTAIN >> term.bit_count()
        while term:
            cell = term & -term
            weights[cell] = weights.get(cell, 0) + weight
            term ^= cell
    return weights


def _potential(terms: Terms) -> int:
    """The expected number of terms that she would complete if coins decided the cells."""
    return sum([_CERTAIN >> term.bit_count() for term in terms])


class ClaimSearch(Search):
    """`_claim` is her turn and `_block` is his. Each returns the cells that her win uses, or 0 if he wins."""

    def __init__(self, state: State, terms: Iterable[int], budget: int | None = None) -> None:
        super().__init__(state, budget)
        self._terms = _shortest(terms)
        self._her_turn: dict[Terms, int] = {}
        self._his_turn: dict[Terms, int] = {}

    def one_wins(self, ones: int, zeros: int, turn: Side) -> bool:
        terms = _shortest(term & ~ones for term in self._terms if not term & zeros)
        return 0 in terms or bool(self._claim(terms) if turn == "one" else self._block(terms))

    def _claim(self, terms: Terms) -> int:
        if terms in self._her_turn:
            return self._her_turn[terms]
        used = _winning_cell(terms)
        # Erdős and Selfridge: below a potential of 1/2, blocking greedily stops every term.
        if not used and 2 * _potential(terms) >= _CERTAIN:
            weights = _weights(terms)
            for cell in sorted(weights, key=lambda cell: (-weights[cell], cell)):
                if rest := self._block(_claimed(terms, cell)):
                    used = rest | cell
                    break
        self._her_turn[terms] = used
        self.spend(4 + 3 * len(terms))
        return used

    def _block(self, terms: Terms) -> int:
        if terms in self._his_turn:
            return self._his_turn[terms]
        used = 0
        if _potential(terms) >= _CERTAIN:
            weights = _weights(terms)
            used = _winning_cell(terms)
            # To stop a win of hers, his zero must be in one of its cells. As a mask, −1 is every cell.
            worth_trying = used or -1
            for cell in sorted(weights, key=lambda cell: (-weights[cell], cell)):
                if cell & worth_trying:
                    win = self._claim(frozenset([term for term in terms if not term & cell]))
                    if not win:
                        used = 0
                        break
                    used |= win
                    worth_trying &= win
        self._his_turn[terms] = used
        self.spend(4 + 3 * len(terms))
        return used
