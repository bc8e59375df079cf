import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nonsingular.chance import Chance
from nonsingular.labyrinth import Board, Level, Matrix, Multiply, State, Walk, fewest_multiplications
from nonsingular.labyrinth.board import fields_of, square_at, square_of
from nonsingular.labyrinth.edition1.deal import new_squares, random_level, random_matrices
from nonsingular.labyrinth.edition1.ladder import puzzle
from nonsingular.labyrinth.edition1.pathfinding import estimated_costs, find_route
from nonsingular.labyrinth.hints import find_hint
from nonsingular.labyrinth.levelcode import decode_level
from nonsingular.labyrinth.matrix import IDENTITY, INVERT, SWAP, invertible_matrices
from nonsingular.slices import finish
from tests.engine.labyrinth.levels import MATRICES, REFERENCE, after, corridor


def opens(state, multiplications):
    unlimited = state._replace(multiplications_left=len(multiplications))
    return after(unlimited, *multiplications).board.joins(state.pawn, state.next_item)


def test_the_search_agrees_with_every_reference_case():
    for case in REFERENCE:
        state = State.start(Level.from_data(case["level"]))
        found = fewest_multiplications(state)
        assert len(found) == case["multiplications"]
        assert opens(state, found)


def whites_within(matrices, square, most):
    """For each set of white corners, the cost of a cheapest matrix that has it, and that matrix."""
    found, ring = {}, {square}
    for cost in range(most + 1):
        for matrix in sorted(ring):
            found.setdefault(tuple(entry == 2 for entry in matrix), (cost, matrix))
        ring = {product for m in matrices for s in ring for product in (m @ s, s @ m)}
    return [option for option in found.values() if option[0]]


def brute_force_opens(state, budget):
    """Try every change to every square that the pawn's area touches: a path must meet one of them first."""
    options = {matrix: whites_within(state.matrices, matrix, budget) for matrix in set(state.board.squares)}
    tried = set()

    def search(board, changed, budget):
        if board.joins(state.pawn, state.next_item):
            return True
        if not budget or (board.white, budget) in tried:
            return False
        tried.add((board.white, budget))
        touched = {*board.bordering_squares(state.pawn), *map(square_of, board.reachable(state.pawn))}
        return any(
            search(board.with_square(square, matrix), changed | {square}, budget - cost)
            for square in touched - changed
            for cost, matrix in options[board.square(square)]
            if cost <= budget
        )

    return search(state.board, frozenset(), budget)


# Paths cross a square twice mostly where diagonals are cheap, so these get more than their share.
DIAGONALS = (IDENTITY, INVERT, SWAP, INVERT @ SWAP, Matrix(2, 1, 0, 2), Matrix(1, 2, 0, 1))


def position(seed):
    chance = Chance(str(seed))
    pool = chance.choice([invertible_matrices(), new_squares(), new_squares() + DIAGONALS * 3])
    pawn, item = ((1 + chance.below(12), 1 + chance.below(12)) for _ in range(2))
    state = State.start(random_level(chance))
    return state._replace(
        board=Board.of(chance.choice(pool) for _ in range(36)), pawns=(pawn,), items=(item,)
    )


def check_against_brute_force(state, deepest):
    found = fewest_multiplications(state)
    assert opens(state, found)
    assert not found or not brute_force_opens(state, min(len(found) - 1, deepest))
    assert len(found) > deepest or brute_force_opens(state, len(found))


@given(st.integers(0, 10**9))
@settings(max_examples=120)
def test_no_fewer_multiplications_open_a_path_by_brute_force(seed):
    check_against_brute_force(position(seed), deepest=2)


@pytest.mark.long
def test_no_fewer_multiplications_open_a_path_by_deeper_brute_force():
    for seed in range(1500):
        check_against_brute_force(position(seed), deepest=3)


def excess_of_pricing_visits_apart(state):
    check_against_brute_force(state, deepest=3)
    [estimate] = estimated_costs(state.board, state.matrices, state.pawn, [state.next_item])
    return estimate - len(fewest_multiplications(state))


@pytest.mark.parametrize("seed", [130, 250, 348, 411])
def test_a_square_that_is_visited_twice_holds_only_one_matrix(seed):
    assert excess_of_pricing_visits_apart(position(seed)) == -1


def test_one_product_can_serve_both_visits_to_a_square():
    """The only short route crosses square 4, 3 by both ends of a diagonal. Other squares are then shaken."""
    start = State.start(decode_level("1quuJhRAxffxAprSwLxYWnsSyLcBbxbLeAUWRVtpnbmmfj"))
    assert list(map(str, fewest_multiplications(start))) == ["A*4,3"]
    chance, excesses = Chance("shake"), []
    for _ in range(60):
        board = start.board
        for _ in range(5):
            board = board.with_square(square_at(chance.below(36)), chance.choice(invertible_matrices()))
        excesses.append(excess_of_pricing_visits_apart(start._replace(board=board)))
    assert excesses.count(1) >= 10


def test_a_board_of_equal_squares_takes_few_slices():
    chance = Chance("equal")
    for matrix in invertible_matrices():
        search = find_route(
            Board.of([matrix] * 36), random_matrices(chance), (12, 1), (1, 12), exact=True, chance=chance
        )
        assert sum(1 for _ in search) < 300


def test_inverting_and_swapping_alone_cannot_join_two_corners_of_the_identity():
    assert (
        finish(
            find_route(
                Board.of([IDENTITY] * 36), MATRICES[:2], (12, 1), (1, 12), exact=True, chance=Chance("")
            )
        )
        is None
    )


def test_a_pawn_on_its_item_needs_only_its_own_field_white():
    state = after(State.start(corridor((12, 5)))._replace(pawns=((12, 5),)), "A*6,3")
    [move] = fewest_multiplications(state)
    assert state.pawn in fields_of(move.square)


def test_following_hints_finishes_a_level():
    state = State.start(puzzle("hints", 3).level)
    for _ in range(60):
        hint = finish(find_hint(state))
        if state.outcome():
            break
        assert (hint.path[0], hint.path[-1]) == (state.pawn, state.next_item)
        move = hint.multiplications[0] if hint.multiplications else Walk(hint.path[-1])
        state = state.play("end" if hint.end_turn_first else move)
        if isinstance(move, Multiply) and not hint.end_turn_first:
            assert len(fewest_multiplications(state)) == len(hint.multiplications) - 1
    assert state.outcome()
    assert hint == ((), (), False)
