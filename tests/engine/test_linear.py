from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import gcd, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nonsingular.linear import determinant, rank, relations, row_reduction

ENTRIES = st.sampled_from([0, 0, 0, 1, 1, -1, 2, Fraction(1, 3), Fraction(-5, 2), 10**12 - 1])
MATRICES = st.integers(1, 5).flatmap(
    lambda n: st.lists(st.lists(ENTRIES, min_size=n, max_size=n), min_size=n, max_size=n)
)


def leibniz(matrix):
    return sum(
        (-1) ** sum(a > b for a, b in combinations(order, 2)) * prod(map(list.__getitem__, matrix, order))
        for order in permutations(range(len(matrix)))
    )


def binary_matrices(size):
    return product(product((0, 1), repeat=size), repeat=size)


@given(MATRICES)
def test_the_determinant_is_the_sum_of_its_signed_terms(matrix):
    assert determinant(matrix) == leibniz(matrix)


def test_a_determinant_too_small_for_floating_point_is_still_not_zero():
    big = 10**12
    assert determinant([[big - 1, big - 2], [big - 2, big - 3]]) == -1


def test_only_a_square_matrix_has_a_determinant():
    with pytest.raises(ValueError):
        determinant([[1, 2, 3], [4, 5, 6]])


@pytest.mark.parametrize(("size", "count"), [(1, 1), (2, 10), (3, 338), (4, 42976)])
def test_singular_binary_matrices_are_counted_as_in_oeis_a046747(size, count):
    assert sum(determinant(matrix) == 0 for matrix in binary_matrices(size)) == count


@pytest.mark.parametrize(("size", "counts"), [(3, [1, 49, 288, 174]), (4, [1, 225, 6750, 36000, 22560])])
def test_binary_matrices_by_rank_are_counted_as_in_oeis_a064230(size, counts):
    assert Counter(map(rank, binary_matrices(size))) == dict(enumerate(counts))


@given(MATRICES)
def test_each_step_of_a_reduction_does_what_it_says_and_the_last_is_in_echelon_form(matrix):
    rows, sign = [list(row) for row in matrix], 1
    for step in row_reduction(matrix):
        row, other = step.row - 1, step.other - 1
        if step.kind == "swap":
            rows[row], rows[other], sign = rows[other], rows[row], -sign
        else:
            rows[row] = [a + step.factor * b for a, b in zip(rows[row], rows[other], strict=True)]
        assert [list(line) for line in step.matrix] == rows
    leads = [next(place for place, x in enumerate(row) if x) for row in rows[: rank(matrix)]]
    assert leads == sorted(set(leads))
    assert not any(any(row) for row in rows[len(leads) :])
    assert sign * prod(row[place] for place, row in enumerate(rows)) == leibniz(matrix)


@given(MATRICES)
def test_a_matrix_has_true_relations_on_both_axes_exactly_when_it_is_singular(matrix):
    found = relations(matrix)
    assert {each.axis for each in found} == (set() if leibniz(matrix) else {"row", "column"})
    for axis, coefficients in found:
        assert gcd(*coefficients) == 1
        for across in matrix if axis == "column" else zip(*matrix, strict=True):
            assert sum(k * x for k, x in zip(coefficients, across, strict=True)) == 0


@pytest.mark.parametrize(
    ("matrix", "words"),
    [
        ([[1, 2], [0, 0]], "R2 = 0"),
        ([[1, 2, 1], [3, 5, 3], [7, 4, 7]], "C1 = C3"),
        ([[1, Fraction(1, 2)], [6, 3]], "C1 = 2C2"),
        ([[1, 0, 0, 1], [0, 1, 0, 1], [1, 0, 1, 0], [1, 7, 3, 5]], "C1 + C2 = C3 + C4"),
        ([[1, 0, 2, 2], [0, 1, 3, 3], [5, 7, 31, 31], [2, 9, 31, 31]], "C3 = C4"),
    ],
)
def test_the_simplest_relation_comes_first(matrix, words):
    assert str(relations(matrix)[0]) == words
