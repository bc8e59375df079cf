"""Each shipped level shows the idea that its card promises."""

import pytest

from nonsingular.labyrinth import Multiply, Push, State, fewest_multiplications
from nonsingular.labyrinth.edition1.planner import find_par, plan
from nonsingular.labyrinth.levelcode import decode_level
from nonsingular.labyrinth.showcase import SHOWCASE
from nonsingular.slices import finish

LEVELS = {idea: decode_level(code) for idea, code in SHOWCASE.items()}


def par(name):
    return finish(find_par(LEVELS[name]))


def products(name):
    return [move for move in par(name).moves if isinstance(move, Multiply)]


def openings(name, kind):
    """The states after each single move of a kind that opens the way to item 1."""
    start = State.start(LEVELS[name])
    states = [start.play(move) for move in start.legal_moves() if isinstance(move, kind)]
    return [state for state in states if state.next_item in state.reachable()]


def test_there_are_a_dozen():
    assert len(set(LEVELS.values())) == 12


@pytest.mark.parametrize(
    ("name", "used"),
    [
        ("invert", {(0, "left")}),
        ("rows", {(1, "left")}),
        ("columns", {(1, "right")}),
        ("order", {(2, "left"), (2, "right")}),
    ],
)
def test_par_needs_only_the_product_that_the_level_is_about(name, used):
    assert {(move.matrix, move.side) for move in products(name)} == used


def test_order_matters_at_every_gap():
    for wrong in products("order"):
        state = State.start(LEVELS["order"])
        for move in products("order"):
            turned = move._replace(side="left" if move.side == "right" else "right")
            state = state.play(turned if move == wrong else move)
        assert state.items[-1] not in state.reachable()


def test_adding_lines_is_beyond_inverting_and_swapping():
    level = LEVELS["adding"]
    assert {move.matrix for move in products("adding")} == {2, 3}
    assert finish(plan(level, level.matrices[:2])).least_cost() >= 7


def test_a_product_of_three_multiplies_each_square_twice():
    first, second, third, fourth = (move.square for move in products("twice"))
    assert first == second != third == fourth
    assert openings("twice", Multiply) == []


def test_a_clean_sweep_takes_one_turn():
    assert (len(LEVELS["sweep"].items), par("sweep").turns) == (6, 1)


def test_stepping_off_darkens_the_pawns_field():
    assert {state.board.is_white(state.pawn) for state in openings("step_off", Multiply)} == {False}


def test_walking_first_beats_par():
    start = State.start(LEVELS["bridges"])
    fewest = min(len(fewest_multiplications(start._replace(pawns=(field,)))) for field in start.reachable())
    assert fewest < par("bridges").multiplications


@pytest.mark.parametrize(("name", "pawns"), [("conveyor", {(12, 1)}), ("edge", {(12, 11), (2, 1)})])
def test_one_push_beats_three_products(name, pawns):
    assert par(name).multiplications == 3
    assert set() < {state.pawn for state in openings(name, Push)} <= pawns


def test_crossing_a_square_twice_beats_par():
    assert par("crossing").multiplications == 2
    for state in openings("crossing", Multiply) or pytest.fail("no single product opens the way"):
        path = state.board.path(state.pawn, state.next_item)
        assert path.index((8, 6)) - path.index((7, 5)) > 2
