"""Who wins with best play on a board of up to 4×4."""

from nonsingular.matrixtoe.edition1.searches.endgame import search_of
from nonsingular.matrixtoe.edition1.searches.minors import goal_reached
from nonsingular.matrixtoe.edition1.searches.polynomial import expansion
from nonsingular.matrixtoe.edition1.searches.search import Search
from nonsingular.matrixtoe.facts import openings
from nonsingular.matrixtoe.masks import bit_of, board_masks
from nonsingular.matrixtoe.moves import Cell, Move
from nonsingular.matrixtoe.rules import Side, other
from nonsingular.matrixtoe.state import State
from nonsingular.slices import Sliced

LARGEST = 4


def winner(state: State) -> Sliced[Side | None]:
    """Never None. The type is that of the larger boards, where a winner may be unproved."""
    side = state.turn
    if side is None:
        outcome = state.outcome()
        return outcome.winner if outcome else None
    return side if side in (yield from cell_winners(state)).values() else other(side)


def cell_winners(state: State) -> Sliced[dict[Cell, Side | None]]:
    """Who wins after each empty cell is taken, with the best number."""
    rules, cells = state.rules, state.empty_cells()
    if rules.entries == "any" and goal_reached(state):
        return dict.fromkeys(cells, "one")
    if not state.filled:
        # All the cells of an empty board are alike.
        return dict.fromkeys(cells, (yield from winner(state.play(Move(cells[0])))))
    search = yield from exact_search(state, depth=1)
    winners = {}
    for cell in cells:
        winners[cell] = yield from search.winner_after([bit_of(cell, rules.size)])
    return winners


def exact_search(state: State, depth: int) -> Sliced[Search]:
    """A search that never gives up, for the positions up to `depth` moves on."""
    if openings.covers(state, depth):
        return _TableLookup(state)
    # Only a limit makes an expansion None, and there is none here.
    polynomial = (yield from expansion(state.board)) or {}
    return (yield from search_of(state, polynomial, budget=None))


class _TableLookup(Search):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._ones, self._zeros, _ = board_masks(state.board)

    def one_wins(self, ones: int, zeros: int, turn: Side) -> bool:
        self.work += 40
        return openings.one_wins(self.rules, self._ones | ones, self._zeros | zeros, turn)
