"""How hard the advice tries on a large board. Higher limits prove more, and keep a player waiting longer."""

from nonsingular.matrixtoe.edition1.searches.limits import Limits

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
