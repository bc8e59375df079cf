"""Who wins with best play, and with which cells. Up to 4×4 all is exact; beyond, None means not proved."""

from typing import NamedTuple

from nonsingular.matrixtoe.advice import effort
from nonsingular.matrixtoe.advice.proofs import proved_cells, proved_winner
from nonsingular.matrixtoe.edition1.searches.endgame import endgame_search
from nonsingular.matrixtoe.edition1.searches.minors import best_moves
from nonsingular.matrixtoe.facts import small_boards
from nonsingular.matrixtoe.masks import bit_of
from nonsingular.matrixtoe.moves import Cell, Move
from nonsingular.matrixtoe.rules import Side, other
from nonsingular.matrixtoe.state import State
from nonsingular.slices import Sliced, finish


class CellValue(NamedTuple):
    """Whether the side to move wins by taking a cell, and the move that does it, with its number."""

    wins: bool | None
    move: str


class Analysis(NamedTuple):
    winner: Side | None
    cells: dict[Cell, CellValue]

    @property
    def winning_cells(self) -> list[Cell] | None:
        """All the cells that win for the side to move, or None if some cell's value is not proved."""
        if any(value.wins is None for value in self.cells.values()):
            return None
        return [cell for cell, value in self.cells.items() if value.wins]


def solve(state: State) -> Analysis:
    """The winner with best play, and the value of every empty cell."""
    return finish(analyse(state))


def analyse(state: State) -> Sliced[Analysis]:
    """`solve`, in slices."""
    side = state.turn
    if side is None:
        return Analysis((yield from winner(state)), {})
    winners = yield from _cell_winners(state)
    moves = yield from best_moves(state, list(winners))
    cells = {cell: CellValue(who and who == side, moves[cell]) for cell, who in winners.items()}
    return Analysis(_best_for(side, list(winners.values())), cells)


def winner(state: State) -> Sliced[Side | None]:
    if outcome := state.outcome():
        return outcome.winner
    if state.rules.size <= small_boards.LARGEST:
        return (yield from small_boards.winner(state))
    if not state.filled:
        # All the cells of an empty board are alike.
        state = state.play(Move(Cell(1, 1)))
    if proved := (yield from proved_winner(state)):
        return proved
    search = yield from endgame_search(state, effort.LIMITS)
    return (yield from search.winner_after([])) if search else None


def _cell_winners(state: State) -> Sliced[dict[Cell, Side | None]]:
    """Who wins after each empty cell is taken, with the best number."""
    if state.rules.size <= small_boards.LARGEST:
        return (yield from small_boards.cell_winners(state))
    if not state.filled:
        return dict.fromkeys(state.empty_cells(), (yield from winner(state)))
    winners = yield from proved_cells(state)
    unproved = [cell for cell, side in winners.items() if side is None]
    if unproved and (search := (yield from endgame_search(state, effort.LIMITS))):
        for cell in unproved:
            winners[cell] = yield from search.winner_after([bit_of(cell, state.rules.size)])
    return winners


def _best_for(side: Side, winners: list[Side | None]) -> Side | None:
    if side in winners:
        return side
    return None if None in winners else other(side)
