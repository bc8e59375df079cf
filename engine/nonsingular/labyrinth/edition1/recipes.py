"""The cheapest ways to whiten corners of one square.

A *pattern* is a set of a square's corners, as four bits in reading order. No recipe whitens all four,
since that matrix is singular.
"""

from functools import lru_cache

from nonsingular.labyrinth.matrix import SIDES, Matrix, Side

# The cost of what cannot be done.
NEVER = 1000
PATTERNS = range(16)

# The multiplications to make on a square: for each, which of the four matrices and from which side.
Recipe = tuple[tuple[int, Side], ...]
# What a square becomes, and how.
Product = tuple[Matrix, Recipe]

_SUBSETS = [[part for part in PATTERNS if part & pattern == part] for pattern in PATTERNS]


def white_pattern(matrix: Matrix) -> int:
    a, b, c, d = matrix
    return a >> 1 | b >> 1 << 1 | c >> 1 << 2 | d >> 1 << 3


class Recipes:
    """For each pattern, the fewest multiplications that make it white, and the matrices that they give."""

    __slots__ = ("costs", "products")

    def __init__(self) -> None:
        self.costs = [NEVER] * len(PATTERNS)
        self.products: list[list[Product]] = [[] for _ in PATTERNS]

    def fullest_patterns(self) -> list[int]:
        """The patterns to which no corner can be added for the same cost."""
        return [
            pattern
            for pattern, cost in enumerate(self.costs)
            if cost < NEVER
            and all(
                self.costs[pattern | 1 << corner] > cost for corner in range(4) if not pattern >> corner & 1
            )
        ]


class Cookbook(dict[Matrix, Recipes]):
    """The recipes for every square, from one set of matrices, worked out when first looked up."""

    def __init__(self, matrices: tuple[Matrix, ...]) -> None:
        # −I commutes with everything, so one side of it is enough.
        self._factors = [
            (index, side, matrix)
            for index, matrix in enumerate(matrices)
            for side in (SIDES[:1] if index == 0 else SIDES)
        ]
        self._one_step: dict[Matrix, list[Matrix]] = {}

    def __missing__(self, square: Matrix) -> Recipes:
        recipes = self[square] = Recipes()
        costs, products = recipes.costs, recipes.products
        # Breadth first: a ring holds the products that take the same number of multiplications.
        ring: list[Product] = [(square, ())]
        seen = {square}
        while ring:
            for made in ring:
                cost = len(made[1])
                for pattern in _SUBSETS[white_pattern(made[0])]:
                    if cost <= costs[pattern]:
                        costs[pattern] = cost
                        products[pattern].append(made)
            # The search is over once every pattern but the all-white one has a cost.
            ring = self._next_ring(ring, seen) if costs.count(NEVER) > 1 else []
        return recipes

    def _next_ring(self, ring: list[Product], seen: set[Matrix]) -> list[Product]:
        further: list[Product] = []
        for square, recipe in ring:
            if square not in self._one_step:
                self._one_step[square] = [matrix.times(square, side) for _, side, matrix in self._factors]
            for (index, side, _), product in zip(self._factors, self._one_step[square], strict=True):
                if product not in seen:
                    seen.add(product)
                    further.append((product, (*recipe, (index, side))))
        return further


@lru_cache(maxsize=8)
def cookbook(matrices: tuple[Matrix, ...]) -> Cookbook:
    return Cookbook(matrices)
