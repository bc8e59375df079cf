from nonsingular.matrixtoe import Rules, State, read_board
from nonsingular.matrixtoe.advice.game_tree import branches
from nonsingular.slices import finish


def merged(state):
    return [(branch.cells, branch.winner, branch.settled) for branch in finish(branches(state))]


def test_moves_that_differ_only_by_symmetry_are_one_branch():
    start = State.start(Rules(2))
    assert merged(start) == [(start.empty_cells(), "zero", False)]
    assert merged(start.play("11")) == [([(1, 2), (2, 1)], "one", False), ([(2, 2)], "zero", True)]


def test_a_branch_is_settled_once_no_move_can_change_its_result():
    state = State.start(Rules(2, "zero")).play_all(["11", "22"])
    assert merged(state) == [([(1, 2), (2, 1)], "zero", True)]
    assert merged(state.play_all(["12", "21"])) == []


def test_a_negative_entry_is_not_taken_for_an_empty_cell():
    state = State.start(Rules(entries="any"), read_board("-1 . .;. . .;. . ."))
    assert [len(cells) for cells, _winner, _settled in merged(state)] == [4, 4]
