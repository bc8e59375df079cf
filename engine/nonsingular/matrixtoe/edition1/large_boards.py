"""What edition 1 knows about boards larger than 4×4, for its perfect opponent and its marks.

None means not proved. The advice may come to prove more; this module must not.
"""

from nonsingular.matrixtoe.edition1.searches.covering import covering_cells
from nonsingular.matrixtoe.edition1.searches.endgame import endgame_search
from nonsingular.matrixtoe.edition1.searches.endings import both_results_seen, only_result
from nonsingular.matrixtoe.edition1.searches.limits import Limits
from nonsingular.matrixtoe.edition1.searches.minors import goal_reached
from nonsingular.matrixtoe.edition1.searches.pairing import pairing_cells, pairing_wins
from nonsingular.matrixtoe.edition1.searches.polynomial import expansion
from nonsingular.matrixtoe.facts.dependence import deficient_block
from nonsingular.matrixtoe.masks import bit_of, cells_of
from nonsingular.matrixtoe.moves import Cell, Move
from nonsingular.matrixtoe.rules import Side
from nonsingular.matrixtoe.state import State
from nonsingular.slices import Sliced

LIMITS = Limits(
    endgame_cells_with_ones=13,
    endgame_cells_with_any=25,
    endgame_terms=300,
    endgame_work=100_000,
    expansion_products=250_000,
    listed_cells=16,
    covering_blocks=4,
    covering_work=15_000,
)


def winner(state: State) -> Sliced[Side | None]:
    if outcome := state.outcome():
        return outcome.winner
    # All the cells of an empty board are alike.
    state = state if state.filled else state.play(Move(Cell(1, 1)))
    known = (yield from _strategist(state)) or (yield from _winner_of_every_ending(state))
    search = None if known else (yield from endgame_search(state, LIMITS))
    return (yield from search.winner_after([])) if search else known


def strategy_cells(state: State) -> Sliced[list[Cell]]:
    """The cells with which the side to move follows a winning strategy."""
    rules = state.rules
    if rules.entries == "ones":
        mask = pairing_cells(state) if state.turn == rules.wants_singular else 0
    elif state.turn == "zero":
        mask = 0
    elif goal_reached(state):
        return state.empty_cells()
    else:
        mask = yield from covering_cells(state, LIMITS)
    return cells_of(mask, rules.size)


def cell_winners(state: State) -> Sliced[dict[Cell, Side | None]]:
    """Who wins after each empty cell is taken, in a position that has no `strategy_cells`."""
    cells, any_number = state.empty_cells(), state.rules.entries == "any"
    known = None
    if any_number and state.turn == "zero":
        # Her strategies hold against every move of his.
        known = yield from _strategist(state)
    known = known or (yield from _winner_of_every_ending(state))
    winners: dict[Cell, Side | None] = dict.fromkeys(cells, known)
    if not (known or any_number) and len(cells) > 1:
        for cell in cells:
            after = state.play(Move(cell))
            winners[cell] = (yield from _strategist(after)) or (yield from _winner_of_every_ending(after))
            yield
    search = (yield from endgame_search(state, LIMITS)) if None in winners.values() else None
    for cell in cells:
        if search and winners[cell] is None:
            winners[cell] = yield from search.winner_after([bit_of(cell, state.rules.size)])
    return winners


def _strategist(state: State) -> Sliced[Side | None]:
    """The side that has a winning strategy from here, if one of the known strategies applies."""
    if state.rules.entries == "ones":
        return state.rules.wants_singular if pairing_wins(state) else None
    return "one" if goal_reached(state) or (yield from covering_cells(state, LIMITS)) else None


def _winner_of_every_ending(state: State) -> Sliced[Side | None]:
    if (yield from both_results_seen(state)):
        return None
    if (yield from deficient_block(state)):
        return state.rules.wants_singular
    polynomial = yield from expansion(state.board, LIMITS.expansion_products)
    singular = (
        None if polynomial is None else (yield from only_result(state, polynomial, LIMITS.listed_cells))
    )
    return None if singular is None else state.rules.winner(singular)
