from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nonsingular import BadSyntax, IllegalMove
from nonsingular.matrixtoe import Cell, Move, Rules, State, notation
from nonsingular.matrixtoe.reading.moves import read_entry, read_move
from nonsingular.matrixtoe.rules import CHOICES
from nonsingular.matrixtoe.state import with_either_starter


def boards(entries):
    return st.integers(2, 4).flatmap(
        lambda size: st.tuples(*[st.tuples(*[st.none() | entries] * size)] * size)
    )


@given(boards(st.integers(0, 1)) | boards(st.integers() | st.fractions()))
def test_a_spelt_board_is_read_back_exactly(board):
    if any(entry is not None for row in board for entry in row):
        assert notation.text_board(notation.board_text(board)) == board
    else:
        assert notation.board_text(board) == ""


def test_boards_and_moves_keep_the_spelling_that_stored_links_have():
    assert notation.board_text(((1, None), (None, 0))) == "1_/_0"
    assert notation.board_text(((Fraction(-1, 2), None), (None, 0))) == "-1/2 _;_ 0"
    state = State.start(Rules(entries="any")).play_all(notation.split_moves("11_1, 22.13_-2_4."))
    assert notation.moves_text(state) == "11.22.13_-1_2"


def test_spelt_rules_are_read_back_and_a_coin_leaves_the_default_starter():
    for rules in map(Rules._make, product(*CHOICES.values())):
        texts = notation.rules_texts(rules)
        assert notation.rules_from(texts) == rules
        assert notation.rules_from(texts | {"first": "coin"}) == rules._replace(first="one")


@pytest.mark.parametrize(
    ("board", "asked", "starter"),
    [("10/__", "zero", "zero"), ("1_/__", "zero", "one"), ("0_/__", "one", "zero")],
)
def test_the_starter_gives_way_only_to_one_who_can_reach_the_board(board, asked, starter):
    assert with_either_starter(Rules(2, asked), notation.text_board(board)).rules.first == starter


def test_a_board_that_neither_starter_reaches_is_refused():
    with pytest.raises(IllegalMove, match="impossible_counts"):
        with_either_starter(Rules(2), notation.text_board("11/__"))


def test_a_game_knows_the_cell_and_the_placer_of_each_move():
    start = State.start(Rules(opening=2), notation.text_board("1__/___/___"))
    state = start.play_all(["33", "12", "21"])
    assert state.played_cells() == [(3, 3), (1, 2), (2, 1)]
    assert [state.mover(index) for index in (0, 1, 2, -2)] == ["one", "zero", "one", "zero"]
    assert (start.last_cell, state.last_cell) == (None, (2, 1))


def test_a_typed_move_needs_a_number_only_from_a_placer_who_chooses_one():
    start = State.start(Rules(entries="any"))
    assert read_move("r2c3 = -0.5", start) == Move(Cell(2, 3), Fraction(-1, 2))
    assert read_move("2 3", start.play("11")) == Move(Cell(2, 3))
    with pytest.raises(BadSyntax) as caught:
        read_move("2 3", start)
    assert (caught.value.code, caught.value.data) == ("not_a_move", {"text": "2 3", "needs_number": True})


def test_a_long_number_is_taken_only_if_it_cancels_the_determinant_and_has_room():
    board = ((1, 0, 0), (0, 7654321, 1), (0, None, 7654321))
    state, cell, number = State.start(Rules(entries="any", goal="reversed"), board), Cell(3, 2), 7654321**2
    assert read_entry(str(number), state, cell, room=14) == number
    standard = State.start(Rules(entries="any"), board)
    for arguments in ((state, cell, 13), (standard, cell)):
        with pytest.raises(BadSyntax, match="too_many_digits"):
            read_entry(str(number), *arguments)
    with pytest.raises(BadSyntax, match="too_many_digits"):
        read_entry(str(number + 1), state, cell)
