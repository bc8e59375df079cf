"""Cheapest paths when each visit to a square is charged on its own.

A visit enters a square at one corner and leaves at one, and its toll is the cost of whitening the corners
between them. This forgets that a square which is visited twice holds one matrix, which `pathfinding`
corrects. A field's *node* is four times its square's index plus its corner.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from nonsingular.labyrinth.board import SQUARES_A_SIDE, Field, corner_of, square_index, square_of
from nonsingular.labyrinth.edition1.recipes import NEVER, Recipes

# The toll of one multiplication. It is so large that a path's tie-breaks add up to less than half of it.
UNIT = 4096
LARGEST_TIE_BREAK = 8
UNREACHED = NEVER * UNIT
NODES = 4 * SQUARES_A_SIDE**2

# For each corner to enter by: (the corner to leave by, the toll, the pattern that must be white).
Tolls = tuple[tuple[tuple[int, int, int], ...], ...]


def node_of(field: Field) -> int:
    return 4 * square_index(square_of(field)) + corner_of(field)


def _neighbours_outside(node: int) -> tuple[int, ...]:
    index, corner = divmod(node, 4)
    row, column = divmod(index, SQUARES_A_SIDE)
    down, right = (1 if corner & 2 else -1), (1 if corner & 1 else -1)
    result = []
    if 0 <= row + down < SQUARES_A_SIDE:
        result.append(4 * (index + down * SQUARES_A_SIDE) + (corner ^ 2))
    if 0 <= column + right < SQUARES_A_SIDE:
        result.append(4 * (index + right) + (corner ^ 1))
    return tuple(result)


_OUTSIDE = [_neighbours_outside(node) for node in range(NODES)]


def neighbours(node: int) -> tuple[int, ...]:
    return (node ^ 1, node ^ 2, *_OUTSIDE[node])


def _bend(costs: Sequence[int], corner: int) -> int:
    """A *bend* is three corners, which join one corner to its opposite. This is the cheaper of the two."""
    return min(15 ^ 1 << (corner ^ 1), 15 ^ 1 << (corner ^ 2), key=costs.__getitem__)


def _tolls(costs: Sequence[int], lone_tolls: dict[int, int]) -> Tolls:
    table = []
    for entry in range(4):
        alone, bend = 1 << entry, _bend(costs, entry)
        across, along = alone | 1 << (entry ^ 1), alone | 1 << (entry ^ 2)
        visits = (
            (entry, min(costs[alone] * UNIT, lone_tolls.get(entry, UNREACHED)), alone),
            (entry ^ 1, costs[across] * UNIT, across),
            (entry ^ 2, costs[along] * UNIT, along),
            (entry ^ 3, costs[bend] * UNIT, bend),
        )
        table.append(tuple(visit for visit in visits if costs[visit[2]] < NEVER))
    return tuple(table)


def _diagonal(corner: int) -> int:
    return 1 << corner | 1 << (corner ^ 3)


@lru_cache(maxsize=256)
def cheap_diagonals(recipes: Recipes) -> tuple[int, ...]:
    """The diagonals, by their top corners, that cost less than their two ends apart and less than a bend."""
    costs = recipes.costs
    return tuple(
        corner
        for corner in (0, 1)
        if costs[_diagonal(corner)]
        < min(costs[_bend(costs, corner)], costs[1 << corner] + costs[1 << (corner ^ 3)])
    )


@lru_cache(maxsize=512)
def tolls_of(recipes: Recipes, shared: tuple[int, ...] = (), share: int = UNIT // 2) -> Tolls:
    """Two visits to the ends of a `shared` diagonal may use one product, so each pays only a share of it."""
    costs = recipes.costs
    return _tolls(costs, {end: costs[_diagonal(top)] * share for top in shared for end in (top, top ^ 3)})


@lru_cache(maxsize=16)
def tolls_of_settled(white: int) -> Tolls:
    """A square that will not change again: its white corners are free and the others closed."""
    return _tolls([0 if pattern & white == pattern else NEVER for pattern in range(16)], {})


class TollMap(NamedTuple):
    """The cheapest toll to stand on each node, and the visit and the step that led there."""

    toll: list[int]
    visit: list[tuple[int, int, int]]
    came_from: list[int]

    def visits_to(self, node: int) -> list[tuple[int, int, int]]:
        """(square index, toll, pattern) for each visit, from the first."""
        result = []
        while node >= 0:
            entry, toll, pattern = self.visit[node]
            result.append((node >> 2, toll, pattern))
            node = self.came_from[entry]
        return result[::-1]


def cheapest_tolls(
    tolls: Sequence[Tolls], tie_breaks: Sequence[int], first_nodes: Iterable[int], goal: int | None
) -> TollMap:
    """Dijkstra's algorithm, as far as the goal or over the whole board."""
    entered = [UNREACHED] * NODES
    stood = [UNREACHED] * (NODES + 1)
    visit = [(0, 0, 0)] * NODES
    came_from = [-1] * NODES
    last = NODES if goal is None else goal
    # A key is the toll with the node in its low eight bits: one integer compares much faster than a pair.
    queue = sorted(first_nodes)
    for node in queue:
        entered[node] = 0
    while queue:
        key = heappop(queue)
        so_far, node = key >> 8, key & 255
        if so_far > entered[node]:
            continue
        if so_far >= stood[last]:
            break
        so_far += tie_breaks[node >> 2]
        first_corner = node & ~3
        for corner, toll, pattern in tolls[node >> 2][node & 3]:
            total, leaving = so_far + toll, first_corner + corner
            if total < stood[leaving]:
                stood[leaving] = total
                visit[leaving] = (node, toll, pattern)
                for beyond in _OUTSIDE[leaving]:
                    if total < entered[beyond]:
                        entered[beyond] = total
                        came_from[beyond] = leaving
                        heappush(queue, total << 8 | beyond)
    return TollMap(stood, visit, came_from)


def worth_two_visits(squares: Sequence[Recipes], index: int, corner: int) -> bool:
    """Whether whitening a diagonal, and joining its ends outside the square, could cost less than a bend.

    The answer must never be a false no. So the ends of other cheap diagonals count as free on the way round,
    since another part of the path may have paid for them.
    """
    tolls = [tolls_of(recipes, cheap_diagonals(recipes), 0) for recipes in squares]
    tolls[index] = tolls_of_settled(0)
    found = cheapest_tolls(tolls, [0] * len(tolls), _OUTSIDE[4 * index + corner], None)
    way_round = min((found.toll[node] for node in _OUTSIDE[4 * index + (corner ^ 3)]), default=UNREACHED)
    costs = squares[index].costs
    return costs[_diagonal(corner)] + way_round // UNIT < costs[_bend(costs, corner)]
