"""Par: the best of several complete solutions. It can be beaten, so it is no lower bound."""

from collections.abc import Sequence
from typing import NamedTuple

from nonsingular.chance import Chance
from nonsingular.labyrinth.board import Board, Field
from nonsingular.labyrinth.edition1.pathfinding import estimated_costs, find_route
from nonsingular.labyrinth.edition1.recipes import NEVER
from nonsingular.labyrinth.level import Level
from nonsingular.labyrinth.matrix import Matrix
from nonsingular.labyrinth.moves import EndTurn, Move, Multiply, Walk
from nonsingular.labyrinth.state import State
from nonsingular.slices import Sliced

ATTEMPTS = 8

# The multiplications that open the way to one item, and where that item lies.
Leg = tuple[tuple[Multiply, ...], Field]


class Solution(NamedTuple):
    """Moves that collect every item under the real rules. `multiplications` is the level's par."""

    moves: tuple[Move, ...]
    multiplications: int
    turns: int


class Planner:
    """Several attempts side by side. Each takes a cheapest route to one item after another, breaking ties
    in its own way. They advance together so that a level's maker can see what the next item would cost.
    """

    def __init__(
        self, board: Board, matrices: tuple[Matrix, ...], start: Field, attempts: int = ATTEMPTS
    ) -> None:
        self._matrices = matrices
        self._pawn = start
        self._chance = Chance("par")
        self._attempts: list[tuple[Board, tuple[Leg, ...]]] = [(board, ())] * attempts

    def advance(self, item: Field) -> Sliced[None]:
        """Take every attempt on to this item. Those that find no route drop out."""
        survivors = []
        for board, legs in self._attempts:
            route = yield from find_route(
                board, self._matrices, self._pawn, item, exact=False, chance=self._chance
            )
            if route is not None:
                survivors.append((route.board, (*legs, (route.multiplications, item))))
        self._attempts, self._pawn = survivors, item

    def forecast(self, fields: list[Field]) -> Sliced[list[int]]:
        """About what the best attempt would have cost in all, if the next item lay on each of these."""
        totals = [NEVER] * len(fields)
        for board, spent in dict.fromkeys((board, cost(legs)) for board, legs in self._attempts):
            costs = estimated_costs(board, self._matrices, self._pawn, fields)
            totals = [min(total, spent + more) for total, more in zip(totals, costs, strict=True)]
            yield
        return totals

    def best(self) -> tuple[Leg, ...]:
        return min((legs for _, legs in self._attempts), key=cost)

    def least_cost(self) -> int:
        return min((cost(legs) for _, legs in self._attempts), default=NEVER)


def plan(level: Level, matrices: tuple[Matrix, ...]) -> Sliced[Planner]:
    planner = Planner(level.board, matrices, level.start)
    for item in level.items:
        yield from planner.advance(item)
    return planner


def find_par(level: Level) -> Sliced[Solution]:
    """The same level always gets the same solution."""
    planner = yield from plan(level.checked(), level.matrices)
    return replayed(level, planner.best())


def cost(legs: Sequence[Leg]) -> int:
    return sum(len(multiplications) for multiplications, _ in legs)


def replayed(level: Level, legs: Sequence[Leg]) -> Solution:
    """Split the legs into turns and play them, so that the solution is known to be legal."""
    state = State.start(level, pushes=0)
    moves: list[Move] = []
    while legs:
        count = _legs_at_once(state, legs)
        now, legs = legs[:count], legs[count:]
        multiplications: list[Move] = [move for leg, _ in now for move in leg]
        for move in multiplications + [Walk(item) for _, item in now]:
            if isinstance(move, Multiply) and not state.multiplications_left:
                moves.append(EndTurn())
                state = state.play(EndTurn())
            moves.append(move)
            state = state.play(move)
    return Solution(tuple(moves), state.multiplications, state.turn)


def _legs_at_once(state: State, legs: Sequence[Leg]) -> int:
    """How many legs can have all their multiplications made before the first step of any."""
    board, count = state.board, 1
    stops = [state.pawn, *(item for _, item in legs)]
    for number, (multiplications, _) in enumerate(legs, 1):
        if cost(legs[:number]) > state.multiplications_a_turn:
            break
        for matrix, side, square in multiplications:
            board = board.with_square(square, state.matrices[matrix].times(board.square(square), side))
        if all(board.joins(stops[index], stops[index + 1]) for index in range(number)):
            count = number
    return count
