"""The determinant of an unfinished board: a polynomial in the empty cells, of degree 1 in each."""

from operator import add

from nonsingular.linear import whole_rows
from nonsingular.matrixtoe.masks import bits
from nonsingular.matrixtoe.state import Board
from nonsingular.slices import Sliced

# From the mask of a term's cells to its coefficient, which is never 0. The constant term has the mask 0.
Polynomial = dict[int, int]

_PRODUCTS_PER_SLICE = 8000


def expansion(board: Board, most_products: int | None = None) -> Sliced[Polynomial | None]:
    """The determinant up to a constant non-zero factor, or None if it takes too many products.

    Laplace expansion, one row at a time, keeping a polynomial for each set of columns used so far.
    """
    size = len(board)
    whole, _ = whole_rows([entry or 0 for entry in row] for row in board)
    partial: dict[int, Polynomial] = {0: {0: 1}}
    products = pause = 0
    # Taking the fullest rows first keeps the polynomials short for longest.
    for row in sorted(range(size), key=lambda row: board[row].count(None)):
        factors = [
            (column, 1 << row * size + column, 1) if entry is None else (column, 0, whole[row][column])
            for column, entry in enumerate(board[row])
            if entry != 0
        ]
        longer: dict[int, Polynomial] = {}
        for used, polynomial in partial.items():
            terms = [term for term in polynomial.items() if term[1]]
            for column, cell, factor in factors if terms else ():
                if not used >> column & 1:
                    signed = -factor if (used >> column).bit_count() & 1 else factor
                    total = longer.setdefault(used | 1 << column, {})
                    for cells, coefficient in terms:
                        total[cells | cell] = total.get(cells | cell, 0) + signed * coefficient
                    products += len(terms) + 2
            if most_products is not None and products > most_products:
                return None
            if products > pause + _PRODUCTS_PER_SLICE:
                pause = products
                yield
        partial = longer
    return {cells: value for cells, value in partial.get((1 << size) - 1, {}).items() if value}


def values(polynomial: Polynomial, cells: int) -> Sliced[list[int]]:
    """The value at every way to write 0 and 1 in `cells`: bit i of the index is the i-th cell's entry."""
    places = {bit: 1 << place for place, bit in enumerate(bits(cells))}
    table = [0] * (1 << len(places))
    for term, coefficient in polynomial.items():
        table[sum(places[bit] for bit in bits(term))] = coefficient
    # A value is the sum of the terms whose cells all hold 1. Each round adds up over the cell of the index's
    # lowest bit, and moves that bit to the top. After the last round every bit is back in its place.
    for _ in places:
        without = table[::2]
        table = [*without, *map(add, without, table[1::2])]
        if len(table) > _PRODUCTS_PER_SLICE:
            yield
    return table
