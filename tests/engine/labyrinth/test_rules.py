from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nonsingular import BadSyntax, GameError, IllegalMove
from nonsingular.labyrinth import BadLevel, Board, Matrix, State, parse_move
from nonsingular.labyrinth.board import fields_of
from nonsingular.labyrinth.edition1.series import taken_back_at_cost
from tests.engine.labyrinth.levels import FLOOR, after, corridor
from tests.engine.refusals import refusal

LEVEL = corridor((12, 5), (12, 3), (12, 9), (1, 6))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("C*3,4", "C*3,4"),
        (" c × (3, 4) ", "C*3,4"),
        ("C·S3,4", "C*3,4"),
        ("multiply c left 3 4", "C*3,4"),
        ("3 4 x d", "3,4*D"),
        ("D right 3,4", "3,4*D"),
        ("Go to 12, 10.", "go 12,10"),
        ("move up", "up"),
        ("push row 2 right", "push right 2"),
        ("push column 6 up", "push up 6"),
        ("End turn", "end"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, meant):
    assert str(parse_move(typed)) == meant


@pytest.mark.parametrize(
    "typed",
    ["", "E*1,1", "A*1", "A*-1,2", "go 1,2,3", "push row 2 up", "go # #", "push from the left 2", "end" * 99],
)
def test_other_text_is_bad_syntax(typed):
    assert refusal(BadSyntax, parse_move, typed) == ("unreadable_move", {"text": typed[:60]})


WORDS = [
    "a",
    "D",
    "*",
    ",",
    " ",
    "go",
    "push",
    "row",
    "left",
    "up",
    "end",
    "0",
    "3",
    "12",
    "99",
    "²",
    "#",
    "-",
]


@given(st.text() | st.lists(st.sampled_from(WORDS), max_size=7).map(" ".join))
def test_any_text_is_a_move_or_is_refused(text):
    with suppress(BadSyntax, IllegalMove):
        assert after(LEVEL, text) != State.start(LEVEL)


@pytest.mark.parametrize(
    ("moves", "code", "data"),
    [
        (["A*3,3"] * 5, "no_multiplications_left", {"limit": 4}),
        (["right", "A*3,3"], "already_moved", {}),
        (["right", "push up 3"], "already_moved", {}),
        (["push up 3"] * 2 + ["end", "push up 3"], "no_pushes_left", {}),
        (["push up 3"] + ["A*3,3"] * 4, "no_multiplications_left", {"limit": 4}),
        (["A*1,7"], "no_such_square", {"square": (1, 7)}),
        (["A*7,1"], "no_such_square", {"square": (7, 1)}),
        (["push up 0"], "no_such_line", {"line": 0}),
        (["go 13,1"], "no_such_field", {"field": (13, 1)}),
        (["go 1,13"], "no_such_field", {"field": (1, 13)}),
        (["go 0,1"], "no_such_field", {"field": (0, 1)}),
        (["down"], "edge", {"direction": "down"}),
        (["left"], "edge", {"direction": "left"}),
        (["up"], "not_white", {"field": (11, 1), "entry": 1}),
        (["go 11,2"], "not_white", {"field": (11, 2), "entry": 0}),
        (["go 12,1"], "already_there", {"field": (12, 1)}),
        (["go 1,1"], "no_path", {"field": (1, 1), "can_multiply": True}),
        (["A*3,3"] * 3 + ["go 1,1"], "no_path", {"field": (1, 1), "can_multiply": True}),
        (["right", "go 1,1"], "no_path", {"field": (1, 1), "can_multiply": False}),
    ],
)
def test_a_refused_move_says_why(moves, code, data):
    state = after(LEVEL, *moves[:-1])
    assert refusal(IllegalMove, state.play, moves[-1]) == (code, data)


def test_a_multiplication_changes_one_square_from_the_chosen_side():
    assert after(LEVEL, "C*6,2").board == LEVEL.board.with_square((6, 2), Matrix(0, 2, 2, 2))
    assert after(LEVEL, "6,2*C").board == LEVEL.board.with_square((6, 2), Matrix(1, 1, 2, 1))


def test_ending_the_turn_brings_four_new_multiplications():
    state = after(LEVEL, "A*3,3", "right", "end")
    assert (state.turn, state.phase, state.multiplications_left, state.multiplications) == (
        2,
        "multiply",
        4,
        1,
    )


def test_only_the_next_item_is_collected_also_in_passing_and_others_do_not_block():
    assert len(after(LEVEL, "go 12,12").collectors) == 1
    assert len(after(LEVEL, "go 12,12", "go 12,1").collectors) == 2
    assert len(after(corridor((12, 2), (12, 4), (1, 1)), "go 12,12").collectors) == 2


def test_the_game_ends_on_the_last_item():
    state = after(corridor((12, 4)), "go 12,12")
    assert (state.pawn, state.outcome().reason, state.legal_moves()) == ((12, 4), "collected", [])
    assert refusal(IllegalMove, state.play, "end") == ("game_over", {})


def test_a_pawn_may_step_off_a_field_that_is_not_white_but_not_back():
    state = after(LEVEL, "right", "end", "B*6,1")
    assert not state.board.is_white(state.pawn)
    assert state.pawn not in state.reachable()
    assert refusal(IllegalMove, after, state, "right", "left") == (
        "not_white",
        {"field": (12, 2), "entry": 0},
    )


def test_an_item_is_out_of_reach_until_its_field_is_white_again():
    assert refusal(IllegalMove, after, LEVEL, "A*6,3", "go 12,5") == (
        "not_white",
        {"field": (12, 5), "entry": 1},
    )
    assert after(LEVEL, "A*6,3", "A*6,3", "go 12,5").collectors == (0,)


@pytest.mark.parametrize("move", ["end", "right", "go 12,5"])
def test_a_pawn_on_the_next_item_collects_it_by_moving_or_ending_the_turn_if_on_white(move):
    state = State.start(LEVEL)._replace(pawns=((12, 5),))
    assert after(state, move).collectors == (0,)
    assert after(state, "A*6,3", "end").collectors == ()
    assert after(state, "A*6,3", "left").collectors == ()


def test_a_push_slides_the_spare_in_and_pawns_and_items_ride_round():
    state = after(LEVEL, "push left 6")
    assert (state.board.square((6, 6)), state.spare) == (LEVEL.spare, FLOOR)
    assert (state.pawn, state.items) == ((12, 11), ((12, 3), (12, 1), (12, 7), (1, 6)))
    assert (state.multiplications_left, state.pushes_left) == (3, (1,))
    state = after(LEVEL, "push down 3")
    assert (state.board.square((1, 3)), state.board.square((2, 3))) == (
        LEVEL.spare,
        LEVEL.board.square((1, 3)),
    )
    assert state.items == ((2, 5), (12, 3), (12, 9), (3, 6))


@pytest.mark.parametrize(("there", "back"), [("up", "down"), ("left", "right")])
def test_the_opposite_push_undoes_a_push(there, back):
    state = after(LEVEL, f"push {there} 1", f"push {back} 1")
    assert (state.board, state.spare, state.items, state.pawn) == (
        LEVEL.board,
        LEVEL.spare,
        LEVEL.items,
        (12, 1),
    )


def test_a_squares_fields_come_in_the_order_of_a_matrixs_entries():
    assert fields_of((3, 5)) == [(5, 9), (5, 10), (6, 9), (6, 10)]


def test_of_equally_short_walks_the_pawn_takes_the_upper_one():
    """A walk collects in passing, so released results depend on this choice."""
    board = Board.from_rows(["2" * 12] * 12)
    assert board.path((1, 1), (3, 3)) == [(1, 1), (1, 2), (1, 3), (2, 3), (3, 3)]
    assert board.path((3, 1), (1, 3)) == [(3, 1), (2, 1), (1, 1), (1, 2), (1, 3)]


def test_the_bordering_squares_lie_one_step_beyond_the_reachable_area():
    assert after(LEVEL, "A*6,2").bordering_squares() == [(6, 1), (6, 2)]


def test_a_party_starts_in_the_corners_and_takes_turns_of_two_multiplications():
    state = State.start(LEVEL, players=4, starter=3, pushes=1)
    assert (state.pawns, state.multiplications_left) == (((12, 1), (1, 1), (1, 12), (12, 12)), 2)
    state = after(state, "push left 3", "end")
    assert (state.player, state.pushes_left) == (0, (1, 1, 1, 0))


def test_an_item_is_worth_its_number_and_ties_are_shared():
    state = after(State.start(corridor((12, 2), (12, 3), (1, 4)), players=2), "go 12,3", "end", "go 1,4")
    assert (state.scores(), state.outcome()) == ([3, 3], ("collected", (0, 1)))


def test_pawns_do_not_block_each_other():
    assert after(State.start(LEVEL, players=4), "go 12,12").pawns.count((12, 12)) == 2


@pytest.mark.parametrize(
    ("players", "pawns"), [(1, ((12, 1),)), (2, ((12, 1), (1, 12))), (3, ((12, 1), (1, 1), (1, 12)))]
)
def test_two_players_start_in_opposite_corners_and_three_clockwise(players, pawns):
    assert State.start(LEVEL, players=players).pawns == pawns


def test_a_party_needs_its_corners_white_and_free_of_items():
    crowded = corridor((12, 5), (1, 12))
    assert refusal(BadLevel, State.start, crowded, players=2) == (
        "item_on_start",
        {"item": 2, "field": (1, 12)},
    )
    dark = LEVEL._replace(board=LEVEL.board.with_square((1, 6), FLOOR))
    assert refusal(BadLevel, State.start, dark, players=2) == ("start_not_white", {"field": (1, 12)})


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_party_ends_after_five_rounds_without_an_item(players):
    start = State.start(LEVEL, players=players)
    for state, winners in ((start, tuple(range(players))), (after(start, "go 12,5", "end"), (0,))):
        state = after(state, *["end"] * (5 * players - 1))
        assert state.outcome() is None
        assert state.play("end").outcome() == ("idle", winners)


def test_a_game_alone_never_ends_for_want_of_an_item():
    assert after(LEVEL, *["end"] * 50).outcome() is None


def test_a_multiplication_that_an_expert_takes_back_is_still_spent():
    earlier = after(LEVEL, "A*3,3", "end", "B*2,2")
    state = taken_back_at_cost(after(earlier, "C*1,1", "D*4,4"), earlier)
    assert state == earlier._replace(multiplications=4, multiplications_left=1)
    assert taken_back_at_cost(after(earlier, "right"), earlier) == earlier


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [("players", 1, 4), ("starter", 0, 0), ("pushes", 0, 9), ("multiplications", 2, 4)],
)
def test_a_setting_out_of_range_is_named(name, least, most):
    assert State.start(LEVEL, **{name: least}).turn == State.start(LEVEL, **{name: most}).turn == 1
    for value in (least - 1, most + 1):
        data = {"name": name, "value": value, "least": least, "most": most}
        assert refusal(GameError, State.start, LEVEL, **{name: value}) == ("bad_setting", data)
