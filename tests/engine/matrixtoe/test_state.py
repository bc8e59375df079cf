from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nonsingular import BadSyntax, GameError, IllegalMove
from nonsingular.matrixtoe import Cell, Move, Rules, State, read_board
from nonsingular.matrixtoe.terms import lines, terms
from tests.engine.refusals import refusal

ANY = State.start(Rules(entries="any"))


@pytest.mark.parametrize(
    ("first", "opening", "order"),
    [("one", 1, "ozoz"), ("zero", 1, "zozo"), ("one", 2, "oozo"), ("zero", 2, "zzoz")],
)
def test_turns_alternate_after_the_starters_opening(first, opening, order):
    game = State.start(Rules(2, first, opening=opening)).play_all(["11", "12", "21", "22"])
    assert "".join(game.rewound(count).turn[0] for count in range(4)) == order
    assert game.turn is None
    for count in range(5):
        left = [game.rewound(count).turns_left(side) for side in ("one", "zero")]
        assert left == [order[count:].count("o"), order[count:].count("z")]


@pytest.mark.parametrize(("goal", "winners"), [("standard", ["one", "zero"]), ("reversed", ["zero", "one"])])
def test_the_determinant_and_the_goal_name_the_winner(goal, winners):
    start = State.start(Rules(2, goal=goal))
    assert start.outcome() is None
    assert start.play_all(["12", "11", "21", "22"]).outcome() == (winners[0], False, -1)
    assert start.play_all(["11", "21", "12", "22"]).outcome() == (winners[1], True, 0)


@given(st.fractions())
def test_a_move_keeps_its_number_through_text_that_is_safe_in_a_link(number):
    text = str(Move(Cell(2, 3), number))
    assert set(text) <= set("0123456789_-")
    assert ANY.play(text).entry(Cell(2, 3)) == number


def test_a_move_has_at_most_1000_characters():
    longest = "11_" + "9" * 997
    assert ANY.play(longest).moves == (longest,)
    assert refusal(BadSyntax, ANY.play, longest + "9")[0] == "bad_move"


def test_a_move_has_one_spelling_in_the_list_of_moves():
    assert ANY.play_all(["11_2_2", "12_0", "13_-2_4"]).moves == ("11", "12", "13_-1_2")


@pytest.mark.parametrize(
    ("state", "move", "kind", "code", "data"),
    [
        (ANY, "1", BadSyntax, "bad_move", {"text": "1"}),
        (ANY, "11_1_0", BadSyntax, "bad_move", {"text": "11_1_0"}),
        (ANY, "11_" + "9" * 5000, BadSyntax, "bad_move", {"text": "11_999999999999999999999"}),
        (ANY, Move(Cell(1, 1), 0.5), BadSyntax, "inexact_number", {"text": "0.5"}),
        (ANY, "14", IllegalMove, "off_board", {"row": 1, "column": 4, "size": 3}),
        (ANY, "41", IllegalMove, "off_board", {"row": 4, "column": 1, "size": 3}),
        (ANY, "10", IllegalMove, "off_board", {"row": 1, "column": 0, "size": 3}),
        (ANY, "01", IllegalMove, "off_board", {"row": 0, "column": 1, "size": 3}),
        (ANY.play("11"), "11", IllegalMove, "cell_taken", {"row": 1, "column": 1}),
        (ANY.play("11"), "12_3", IllegalMove, "wrong_number", {"side": "zero"}),
        (State.start(Rules()), "11_0", IllegalMove, "wrong_number", {"side": "one"}),
        (ANY.play_all(ANY.legal_moves()), "11", IllegalMove, "game_over", {}),
    ],
)
def test_a_refused_move_says_why(state, move, kind, code, data):
    assert refusal(kind, state.play, move) == (code, data)


@given(st.text("0123456789_-", max_size=9) | st.text())
def test_any_text_is_a_move_or_is_refused(text):
    with suppress(BadSyntax, IllegalMove):
        assert ANY.play(text).filled == 1


@pytest.mark.parametrize(
    ("rules", "board", "code", "data"),
    [
        (Rules(9), None, "bad_setting", {"setting": "size", "value": 9, "choices": (2, 3, 4, 5, 6, 7, 8)}),
        (
            Rules(first="coin"),
            None,
            "bad_setting",
            {"setting": "first", "value": "coin", "choices": ("one", "zero")},
        ),
        (Rules(1), None, "bad_setting", {"setting": "size", "value": 1, "choices": (2, 3, 4, 5, 6, 7, 8)}),
        (Rules(opening=True), None, "bad_setting", {"setting": "opening", "value": True, "choices": (1, 2)}),
        (Rules(3), "1 ./. .", "wrong_size", {"size": 3, "rows": 2}),
        (Rules(2), "2 ./. .", "only_ones", {"row": 1, "column": 1, "number": 2}),
        (
            Rules(2),
            "0 ./. .",
            "impossible_counts",
            {
                "ones": 0,
                "zeros": 1,
                "expected_ones": 1,
                "fits": [Rules(2, "zero", "ones", opening=1), Rules(2, "zero", "ones", opening=2)],
            },
        ),
        (
            Rules(2),
            "1 1/. .",
            "impossible_counts",
            {"ones": 2, "zeros": 0, "expected_ones": 1, "fits": [Rules(2, "one", "ones", opening=2)]},
        ),
        (
            Rules(2, entries="any"),
            "2 3/4 .",
            "impossible_counts",
            {"ones": 3, "zeros": 0, "expected_ones": 2, "fits": []},
        ),
    ],
)
def test_an_impossible_start_names_its_cause(rules, board, code, data):
    if code == "impossible_counts":
        data = data | {"rules": rules}
    assert refusal(GameError, State.start, rules, board and read_board(board)) == (code, data)


@pytest.mark.parametrize("board", [[[None, None]], [[None, None], [None]]])
def test_a_board_needs_both_the_rows_and_the_columns_of_its_size(board):
    assert refusal(BadSyntax, State.start, Rules(2), board) == ("wrong_size", {"size": 2, "rows": len(board)})


def test_with_any_number_a_zero_may_be_the_one_placers():
    assert State.start(Rules(2, entries="any"), read_board("0 0/0 .")).turn == "zero"


def test_rewinding_stops_at_the_position_that_was_set_up():
    start = State.start(Rules(entries="any"), read_board("1/2 . .; . 0 .; . . ."))
    game = start.play_all(["13_7", "31"])
    assert (game.rewound(0), game.rewound(1)) == (start, start.play("13_7"))


def test_the_six_terms_add_up_to_the_determinant():
    game = ANY.play_all(["11_2", "12", "22_1_3", "23", "33_5", "32", "13_7", "21", "31_-1"])
    assert [term.sign for term in terms(game)] == [1, 1, 1, -1, -1, -1]
    assert sum(term.value for term in terms(game)) == game.outcome().determinant == Fraction(17, 3)


def test_a_zero_in_the_centre_kills_two_terms_and_closes_four_lines():
    game = ANY.play_all(["11", "22"])
    assert sum(term.alive for term in terms(game)) == 4
    assert [len(lines(game)), sum("one" in line.open_for for line in lines(game))] == [8, 4]
    assert [line.kind for line in lines(game.play_all(["12", "33", "13"])) if line.owner == "one"] == ["row"]
