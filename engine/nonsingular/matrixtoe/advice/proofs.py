"""What can be proved about a large board without searching it to the end."""

from nonsingular.matrixtoe.advice import effort
from nonsingular.matrixtoe.advice.verdicts import early_verdict
from nonsingular.matrixtoe.edition1.searches.covering import covering_cells
from nonsingular.matrixtoe.edition1.searches.minors import goal_reached
from nonsingular.matrixtoe.edition1.searches.pairing import pairing_wins
from nonsingular.matrixtoe.masks import cells_of
from nonsingular.matrixtoe.moves import Cell, Move
from nonsingular.matrixtoe.rules import Side
from nonsingular.matrixtoe.state import State
from nonsingular.slices import Sliced


def proved_winner(state: State) -> Sliced[Side | None]:
    """The winner with best play, for a board that is neither empty nor full. The quickest proofs go first."""
    if state.rules.entries == "ones":
        if pairing_wins(state):
            return state.rules.wants_singular
    elif goal_reached(state) or (yield from covering_cells(state, effort.LIMITS)):
        return "one"
    verdict = yield from early_verdict(state)
    return verdict.winner if verdict else None


def proved_cells(state: State) -> Sliced[dict[Cell, Side | None]]:
    """Who is proved to win after each empty cell is taken, with the best number."""
    rules, cells = state.rules, state.empty_cells()
    if rules.entries == "any" and goal_reached(state):
        return dict.fromkeys(cells, "one")
    if verdict := (yield from early_verdict(state)):
        return dict.fromkeys(cells, verdict.winner)
    if rules.entries == "any":
        winning = cells_of((yield from covering_cells(state, effort.LIMITS)), rules.size)
        return {cell: "one" if cell in winning else None for cell in cells}
    winners: dict[Cell, Side | None] = {}
    for cell in cells:
        after = state.play(Move(cell))
        winners[cell] = (yield from proved_winner(after)) if after.turn else None
        yield
    return winners
