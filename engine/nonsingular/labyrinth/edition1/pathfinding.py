"""The fewest multiplications that open a path, by branch and bound.

A shortest white path visits a square once, or twice by its diagonal corners: any other two corners are
neighbours and would give a short cut. `tolls` prices each visit on its own, which gives a path and a lower
bound. If the path really costs no more than the bound, it is a best one. If not, some square on it was
charged too little, and the search tries in turn each pattern that this square could end with.
"""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from nonsingular.chance import Chance
from nonsingular.labyrinth.board import SQUARES_A_SIDE, Board, Field, square_at
from nonsingular.labyrinth.edition1.recipes import NEVER, Product, Recipes, cookbook
from nonsingular.labyrinth.edition1.tolls import (
    LARGEST_TIE_BREAK,
    UNIT,
    UNREACHED,
    cheap_diagonals,
    cheapest_tolls,
    neighbours,
    node_of,
    tolls_of,
    tolls_of_settled,
    worth_two_visits,
)
from nonsingular.labyrinth.matrix import WHITE, Matrix
from nonsingular.labyrinth.moves import Multiply
from nonsingular.slices import Sliced

_SQUARES = SQUARES_A_SIDE**2


class Route(NamedTuple):
    """Multiplications, in the order in which the path meets their squares, and the board after them."""

    multiplications: tuple[Multiply, ...]
    board: Board


def find_route(
    board: Board, matrices: tuple[Matrix, ...], origin: Field, target: Field, *, exact: bool, chance: Chance
) -> Sliced[Route | None]:
    """`cheapest_route`, with ties broken by chance. The edition's levels and players all use this one."""
    if board.joins(origin, target):
        return Route((), board)
    bits = chance.bits() << 64 | chance.bits()
    tie_breaks = [1 + (bits >> 3 * index) % LARGEST_TIE_BREAK for index in range(_SQUARES)]

    def whitest(products: list[Product]) -> Product:
        # A spare white field costs nothing now and may save a multiplication later.
        return max(chance.shuffled(products), key=lambda product: product[0].count(WHITE))

    return (
        yield from cheapest_route(
            board, matrices, origin, target, exact=exact, tie_breaks=tie_breaks, choose=whitest
        )
    )


def cheapest_route(
    board: Board,
    matrices: tuple[Matrix, ...],
    origin: Field,
    target: Field,
    *,
    exact: bool,
    tie_breaks: Sequence[int],
    choose: Callable[[list[Product]], Product],
) -> Sliced[Route | None]:
    """None if these matrices can open no path.

    Without `exact` the search is quicker, and misses routes on which one product serves two visits.
    `tie_breaks` has a weight from 1 to `LARGEST_TIE_BREAK` for each square: of equally cheap paths, a light
    one is preferred. `choose` picks among the equally cheap products that open one square.
    """
    book = cookbook(matrices)
    squares = [book[matrix] for matrix in board.squares]
    first_nodes = _first_nodes(origin, target)
    patterns = yield from _cheapest_patterns(squares, first_nodes, node_of(target), exact, tie_breaks)
    if patterns is None:
        return None
    moves: list[Multiply] = []
    for index, pattern in patterns.items():
        if squares[index].costs[pattern]:
            matrix, recipe = choose(squares[index].products[pattern])
            moves += [Multiply(factor, side, square_at(index)) for factor, side in recipe]
            board = board.with_square(square_at(index), matrix)
    return Route(tuple(moves), board)


def estimated_costs(
    board: Board, matrices: tuple[Matrix, ...], origin: Field, fields: list[Field]
) -> list[int]:
    """About how many multiplications each field is away, from one pass over the board."""
    book = cookbook(matrices)
    tolls = [tolls_of(book[matrix]) for matrix in board.squares]
    found = cheapest_tolls(tolls, (1,) * _SQUARES, neighbours(node_of(origin)), None)
    return [found.toll[node_of(field)] // UNIT for field in fields]


def _first_nodes(origin: Field, target: Field) -> tuple[int, ...]:
    # A pawn may step off a field of any colour, but collects only on white.
    return (node_of(origin),) if origin == target else neighbours(node_of(origin))


def _cheapest_patterns(
    squares: list[Recipes], first_nodes: tuple[int, ...], goal: int, exact: bool, tie_breaks: Sequence[int]
) -> Sliced[dict[int, int] | None]:
    """The pattern that a cheapest path needs in each square that it visits."""
    open_tolls = [tolls_of(recipes, cheap_diagonals(recipes) if exact else ()) for recipes in squares]
    unchecked = {index for index, recipes in enumerate(squares) if exact and cheap_diagonals(recipes)}
    best, best_cost = None, NEVER
    # A branch is its lower bound, minus its depth (so that the deepest of equals comes first), and the
    # squares whose patterns it has settled.
    branches: list[tuple[int, int, tuple[tuple[int, int], ...]]] = [(0, 0, ())]
    while branches and branches[0][0] < best_cost:
        _, depth, settled = heappop(branches)
        spent = sum(squares[index].costs[pattern] for index, pattern in settled)
        if spent >= best_cost:
            continue
        tolls = open_tolls.copy()
        for index, pattern in settled:
            tolls[index] = tolls_of_settled(pattern)
        found = cheapest_tolls(tolls, tie_breaks, first_nodes, goal)
        yield
        if found.toll[goal] >= UNREACHED:
            continue
        patterns: dict[int, int] = {}
        paid: dict[int, int] = {}
        for index, toll, pattern in found.visits_to(goal):
            patterns[index] = patterns.get(index, 0) | pattern
            paid[index] = paid.get(index, 0) + toll
        if (cost := sum(squares[index].costs[pattern] for index, pattern in patterns.items())) < best_cost:
            best, best_cost = patterns, cost
        bound = spent + (sum(paid.values()) + UNIT - 1) // UNIT
        if bound >= best_cost:
            continue
        undercharged = [
            index
            for index, pattern in patterns.items()
            if tolls[index] is open_tolls[index] and squares[index].costs[pattern] * UNIT > paid[index]
        ]
        if to_check := [index for index in undercharged if index in unchecked]:
            # Few cheap diagonals can really be visited at both ends. The others lose their discount before
            # any branching, or a board of equal squares would make thousands of branches.
            for index in to_check:
                unchecked.remove(index)
                usable = tuple(
                    top for top in cheap_diagonals(squares[index]) if worth_two_visits(squares, index, top)
                )
                open_tolls[index] = tolls_of(squares[index], usable)
                yield
            heappush(branches, (bound, depth, settled))
        else:
            for pattern in squares[undercharged[0]].fullest_patterns():
                heappush(branches, (bound, depth - 1, (*settled, (undercharged[0], pattern))))
    return best
