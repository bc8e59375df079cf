"""Choosing the search that plays a position out to its end."""

from nonsingular.matrixtoe.edition1.searches.claims import ClaimSearch
from nonsingular.matrixtoe.edition1.searches.fillings import FillingSearch
from nonsingular.matrixtoe.edition1.searches.limits import Limits
from nonsingular.matrixtoe.edition1.searches.polynomial import Polynomial, expansion, values
from nonsingular.matrixtoe.edition1.searches.search import Search
from nonsingular.matrixtoe.masks import board_masks
from nonsingular.matrixtoe.state import State
from nonsingular.slices import Sliced


def endgame_search(state: State, limits: Limits) -> Sliced[Search | None]:
    """None if the position is too open for these limits."""
    ones_only = state.rules.entries == "ones"
    most_cells = limits.endgame_cells_with_ones if ones_only else limits.endgame_cells_with_any
    if len(state.empty_cells()) > most_cells:
        return None
    polynomial = yield from expansion(state.board, limits.expansion_products)
    if polynomial is None or (
        not ones_only and len(_terms_to_claim(state, polynomial)) > limits.endgame_terms
    ):
        return None
    return (yield from search_of(state, polynomial, limits.endgame_work))


def search_of(state: State, polynomial: Polynomial, budget: int | None) -> Sliced[Search]:
    """The search that fits the rules, given the board's determinant as a polynomial."""
    if state.rules.entries == "any":
        return ClaimSearch(state, _terms_to_claim(state, polynomial), budget)
    empty = board_masks(state.board)[2]
    return FillingSearch(state, (yield from values(polynomial, empty)), budget)


def _terms_to_claim(state: State, polynomial: Polynomial) -> list[int]:
    if state.rules.goal == "standard":
        return list(polynomial)
    # She wants 0. With no constant term she has it already, which a term of no cells stands for. Otherwise
    # she needs some other term, to cancel the constant one.
    return [term for term in polynomial if term] if 0 in polynomial else [0]
