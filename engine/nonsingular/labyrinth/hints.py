"""A hint: a cheapest way to the next item, to be shown a step at a time.

No level, computer move or mark depends on this module, so it is free to improve. It borrows the edition's
path search, but makes its own choices among equally cheap ways.
"""

from collections.abc import Sequence
from typing import NamedTuple

from nonsingular.labyrinth.board import SQUARES_A_SIDE, Field
from nonsingular.labyrinth.edition1.pathfinding import Route, cheapest_route
from nonsingular.labyrinth.edition1.recipes import Product
from nonsingular.labyrinth.matrix import WHITE
from nonsingular.labyrinth.moves import EndTurn, Move, Multiply
from nonsingular.labyrinth.state import State
from nonsingular.slices import Sliced, finish

# Every square weighs the same, so of equally cheap paths a hint takes one through the fewest squares.
_TIE_BREAKS = (1,) * SQUARES_A_SIDE**2


class Hint(NamedTuple):
    """`path` is the walk to the next item, once the multiplications, if any, have been made."""

    multiplications: tuple[Multiply, ...]
    path: tuple[Field, ...]
    end_turn_first: bool

    def after(self, move: Move, state: State) -> "Hint | None":
        """What is left of the hint once `move` has led to `state`. None if the move strays from it."""
        if isinstance(move, EndTurn) and self.path[-1:] == (state.next_item,) and len(state.pawns) == 1:
            return _hint(self.multiplications, self.path, state)
        if isinstance(move, Multiply) and self.multiplications[:1] == (move,):
            return _hint(self.multiplications[1:], self.path, state)
        return None


def find_hint(state: State) -> Sliced[Hint]:
    multiplications, board = yield from _route_to_next_item(state)
    path = board.path(state.pawn, state.next_item) if state.next_item else None
    return _hint(multiplications, tuple(path or ()), state)


def followed_hint(states: Sequence[State], moves: Sequence[Move], found: dict[State, Hint]) -> Sliced[Hint]:
    """The hint for the last of `states`, between which `moves` were made. `found` saves searching again.

    Routes can tie, so it keeps to the one that the moves have followed for longest.
    """
    for state in found.keys() - set(states):
        del found[state]
    for index, state in enumerate(states):
        if state not in found:
            found[state] = yield from find_hint(state)
        hint: Hint | None = found[state]
        for move, after in zip(moves[index:], states[index + 1 :], strict=True):
            hint = hint and hint.after(move, after)
        if hint:
            return hint
    raise ValueError("there is no state to find a hint for")


def fewest_multiplications(state: State) -> tuple[Multiply, ...]:
    """A shortest list of multiplications after which the pawn can walk to the next item.

    It uses no push and no step in between, and ignores the turn's limit.
    """
    return finish(_route_to_next_item(state)).multiplications


def _route_to_next_item(state: State) -> Sliced[Route]:
    board, item = state.board, state.next_item
    if item is None or board.joins(state.pawn, item):
        return Route((), board)
    route = yield from cheapest_route(
        board, state.matrices, state.pawn, item, exact=True, tie_breaks=_TIE_BREAKS, choose=_whitest
    )
    # Only the matrices of an unchecked level can fail to open a path.
    return route or Route((), board)


def _whitest(products: list[Product]) -> Product:
    """A spare white field costs nothing now and may save a multiplication later."""
    return max(products, key=lambda product: product[0].count(WHITE))


def _hint(multiplications: tuple[Multiply, ...], path: tuple[Field, ...], state: State) -> Hint:
    return Hint(multiplications, path, bool(multiplications) and not state.multiplications_left)
