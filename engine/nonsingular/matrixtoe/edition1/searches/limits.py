"""How hard the searches try on a board larger than 4×4."""

from typing import NamedTuple


class Limits(NamedTuple):
    """What cannot be settled within these is not proved. Work is counted as in `Search.spend`."""

    # The most empty cells for an endgame search, with zeros and ones and with any number.
    endgame_cells_with_ones: int
    endgame_cells_with_any: int
    endgame_terms: int
    endgame_work: int
    # The most multiplications in expanding the determinant as a polynomial.
    expansion_products: int
    # The most cells for which every ending is listed.
    listed_cells: int
    # How many 4×4 blocks the covering strategy tries besides its planned one, and the work for each.
    covering_blocks: int
    covering_work: int
