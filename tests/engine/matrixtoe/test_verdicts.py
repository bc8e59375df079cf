from itertools import combinations, product

import pytest

from nonsingular.chance import Chance
from nonsingular.linear import determinant
from nonsingular.matrixtoe import Rules, State, read_board
from nonsingular.matrixtoe.advice.mistakes import review
from nonsingular.matrixtoe.advice.verdicts import early_verdict
from nonsingular.matrixtoe.terms import terms
from nonsingular.slices import finish


def verdict_on(text, **settings):
    board = read_board(text)
    return finish(early_verdict(State.start(Rules(len(board), **settings), board)))


@pytest.mark.parametrize(
    ("board", "settings", "reason", "rows", "columns"),
    [
        ("1 1 ./0 0 0/1 . .", {}, "zero_line", (2,), ()),
        ("1 1 0/. . 0/1 . 0", {}, "zero_line", (), (3,)),
        ("0 0 1/0 0 1/1 1 .", {}, "zero_block", (1, 2), (1, 2)),
        ("1 0 1 0/. . . ./1 0 1 0/. . . .", {}, "equal_lines", (1, 3), ()),
        ("1 0 2 0/. . . ./2 0 4 0/. . . .", {"entries": "any"}, "dependent_lines", (1, 3), ()),
        ("1 1 0 ./1 1 0 ./1 1 0 ./0 0 . .", {}, "equal_lines", (), (1, 2)),
        ("1 1 0 ./1 1 0 ./1 1 0 ./. 0 . .", {"opening": 2}, "dependent_block", (1, 2, 3), (1, 2, 3)),
        ("1 . ./0 1 ./0 0 1", {}, "fixed_determinant", (), ()),
        ("1 0/1 .", {}, "every_filling", (), ()),
    ],
)
def test_a_settled_game_gives_its_plainest_reason(board, settings, reason, rows, columns):
    verdict = verdict_on(board, **settings)
    assert (verdict.reason, verdict.rows, verdict.columns) == (reason, rows, columns)


def test_a_completed_pairing_is_named_with_its_relation_and_cells():
    verdict = verdict_on("1 0 1 0 ./0 1 1 0 ./1 0 0 1 ./0 1 0 1 ./0 1 0 1 .", goal="reversed")
    assert (verdict.winner, str(verdict.relation)) == ("one", "C1 + C2 = C3 + C4")
    assert set(verdict.cells) == set(product(range(1, 6), range(1, 5)))


def test_a_triangle_fixes_the_determinant_of_a_large_board_with_many_cells_empty():
    board = [[2 if row == column else 0 if row > column else None for column in range(8)] for row in range(8)]
    verdict = finish(early_verdict(State.start(Rules(8, entries="any"), board)))
    assert (verdict.reason, verdict.determinant, verdict.winner) == ("fixed_determinant", 256, "one")


@pytest.mark.parametrize("size", [4, 5, 8])
def test_a_verdict_comes_exactly_when_all_endings_agree(size):
    chance, start, settled = Chance("endings"), State.start(Rules(size)), 0
    for _ in range(60):
        state = start.play_all(chance.shuffled(start.legal_moves())[: -2 - chance.below(5)])
        results = set()
        for ones in combinations(state.empty_cells(), state.turns_left("one")):
            matrix = state.matrix
            for row, column in ones:
                matrix[row - 1][column - 1] = 1
            results.add(determinant(matrix) == 0)
        verdict = finish(early_verdict(state))
        assert results == ({verdict.singular} if verdict else {True, False})
        settled += verdict is not None
    assert 0 < settled < 60


@pytest.mark.parametrize(
    ("size", "count"), [(1, 1), (2, 9), (3, 265), pytest.param(4, 27713, marks=pytest.mark.long)]
)
def test_binary_matrices_with_no_live_term_are_counted_as_in_oeis_a088672(size, count):
    boards = product(product((0, 1), repeat=size), repeat=size)
    assert sum(not any(term.alive for term in terms(State(Rules(size), board))) for board in boards) == count


def test_a_review_finds_the_move_that_threw_the_win_away():
    found = finish(review(State.start(Rules(2)).play_all(["11", "12", "22", "21"])))
    assert found.winners == ["zero", "zero", "one", "one", "one"]
    assert found.mistakes == [found.decisive] == [(1, "zero", "12", ["22"])]


def test_of_two_mistakes_the_last_decides():
    found = finish(review(State.start(Rules(2)).play_all(["11", "12", "21", "22"])))
    assert [mistake.side for mistake in found.mistakes] == ["zero", "one"]
    assert found.decisive.position == 2


def test_a_review_blames_the_number_when_the_cell_was_right():
    start = State.start(Rules(3, "one", "any", "reversed"), read_board("2 0 0/0 5 3/0 7 ."))
    assert finish(review(start.play("33_4"))).decisive.better == ["33_21_5"]


def test_a_review_of_a_large_game_blames_no_move_in_an_unproved_stretch():
    start = State.start(Rules(6))
    game = start.play_all(Chance("careless").shuffled(start.legal_moves()))
    found = finish(review(game))
    assert not found.complete
    assert (found.winners[0], found.winners[-1]) == ("zero", game.outcome().winner)
    assert all(None not in found.winners[each.position : each.position + 2] for each in found.mistakes)


def test_a_review_names_the_losers_last_proved_win_where_the_next_position_is_not_proved():
    moves = "51 35 23 42 11 13 25 24 54 34 15 21 33 14 22 53 44 31 45 55 12 32 41 52 43"
    game = State.start(Rules(5, opening=2)).play_all(moves.split())
    found = finish(review(game))
    position, side, move, better = found.last_proved_win
    assert (side, move, game.outcome().winner) == ("zero", game.moves[position], "one")
    assert found.winners[position : position + 2] == ["zero", None]
    assert "zero" not in found.winners[position + 1 :]
    assert better
    assert move not in better


def test_a_proved_mistake_is_not_named_again_as_the_last_proved_win():
    assert finish(review(State.start(Rules(2)).play_all(["11", "12", "22", "21"]))).last_proved_win is None
