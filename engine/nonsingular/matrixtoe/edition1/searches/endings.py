"""Whether a game's result is the same in all its endings, however well or badly they are played."""

from nonsingular.chance import Chance
from nonsingular.linear import Number, determinant
from nonsingular.matrixtoe.edition1.searches.polynomial import Polynomial, values
from nonsingular.matrixtoe.state import State
from nonsingular.slices import Sliced

_SAMPLES = 12


def both_results_seen(state: State) -> Sliced[bool]:
    """Whether a few random endings show that both results can happen. In most positions they do."""
    chance = Chance("endings")
    cells, her_turns = state.empty_cells(), state.turns_left("one")
    any_number = state.rules.entries == "any"
    seen: set[Number] = set()
    for _ in range(_SAMPLES):
        matrix = state.matrix
        for row, column in chance.shuffled(cells)[:her_turns]:
            matrix[row - 1][column - 1] = 1 + chance.below(9) if any_number else 1
        # With any number, a determinant that she can change is one that she can make zero.
        value = determinant(matrix)
        seen.add(value if any_number else value != 0)
        if len(seen) > 1:
            return True
        if state.rules.size > 4:
            yield
    return False


def only_result(state: State, polynomial: Polynomial, most_cells: int) -> Sliced[bool | None]:
    """True if every ending is singular, and False if none is, given how many turns each side has left.

    None if there are endings of both kinds, or if more than `most_cells` cells would have to be listed.
    """
    her_turns = state.turns_left("one")
    if state.rules.entries == "any":
        return None if any(0 < term.bit_count() <= her_turns for term in polynomial) else 0 not in polynomial
    cells = 0
    for term in polynomial:
        cells |= term
    if cells.bit_count() > most_cells:
        return None
    # She must take those of the cells that his turns cannot fill.
    fewest = cells.bit_count() - state.turns_left("zero")
    results = set()
    for filling, value in enumerate((yield from values(polynomial, cells)), 1):
        if fewest <= (filling - 1).bit_count() <= her_turns:
            results.add(value == 0)
            if len(results) > 1:
                return None
        if filling % 16384 == 0:
            yield
    return results.pop()
